"""The peers of the vocabulary benchmark. Each command prints JSON."""

import gzip
import json
import logging
import re
import resource
import sys
import time
from collections import Counter
from logging.handlers import BufferingHandler
from pathlib import Path
from urllib.parse import quote

import rdflib
import skosify
from rdflib.compare import IsomorphicGraph
from rdflib.store import Store

SYNTAXES = {".ttl": "turtle", ".rdf": "xml", ".nt": "nt", ".jsonld": "json-ld"}
FORBIDDEN = re.compile(r'[\x00-\x20<>"{}|\\^`]')


def content(path: str) -> bytes:
    data = Path(path).read_bytes()
    return gzip.decompress(data) if path.endswith(".gz") else data


def syntax(path: str) -> str:
    return SYNTAXES[Path(path.removesuffix(".gz")).suffix]


def parse(path: str) -> dict:
    data = content(path)
    start = time.perf_counter()
    graph = rdflib.Graph().parse(data=data, format=syntax(path))
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {"seconds": seconds, "megabytes": peak / 1e6, "triples": len(graph)}


def encoded(term: rdflib.term.Node) -> rdflib.term.Node:
    if type(term) is rdflib.URIRef and FORBIDDEN.search(term):
        return rdflib.URIRef(FORBIDDEN.sub(lambda found: quote(found[0]), term))
    if type(term) is rdflib.Literal and term.language and not term.language.islower():
        return rdflib.Literal(str(term), lang=term.language.lower())
    return term


class Triples(Store):
    """Takes what rdflib parses. Triples without a blank node compare as a set, and need none of its indexes."""

    context_aware = graph_aware = True

    def __init__(self, path: str, base: str) -> None:
        super().__init__()
        self.ground: set = set()
        self.blank = rdflib.Graph()
        rdflib.Graph(self).parse(data=content(path), format=syntax(path), publicID=base)

    def add(self, triple: tuple, context: rdflib.Graph, quoted: bool = False) -> None:
        has_blank = rdflib.BNode in map(type, triple)
        (self.blank if has_blank else self.ground).add(tuple(map(encoded, triple)))

    def add_graph(self, graph: rdflib.Graph) -> None:
        pass

    def clusters(self) -> Counter:
        """rdflib's digest of each group of joined blank nodes. It would take minutes over all of them at once."""
        digests, left = Counter(), {node for node in self.blank.all_nodes() if type(node) is rdflib.BNode}
        while left:
            cluster, reached = IsomorphicGraph(), [left.pop()]
            for node in reached:
                for triple in [*self.blank.triples((node, None, None)), *self.blank.triples((None, None, node))]:
                    cluster.add(triple)
                    reached += left.intersection(triple)
                    left.difference_update(triple)
            digests[cluster.graph_digest()] += 1
        return digests


def differing(base: str, original: str, *exports: str) -> list[str]:
    # Otherwise "01" and "1" would be one integer, which could hide a change.
    rdflib.NORMALIZE_LITERALS = False
    logging.getLogger("rdflib").setLevel(logging.ERROR)
    expected = Triples(original, base)
    assert expected.ground
    clusters = expected.clusters()

    def is_same(found: Triples) -> bool:
        return found.ground == expected.ground and found.clusters() == clusters

    return [path for path in exports if not is_same(Triples(path, base))]


def faults(path: str) -> list[str]:
    """Skosify's warnings, and the concepts that it would make top concepts, unless they are deprecated."""
    records = BufferingHandler(sys.maxsize)
    logging.basicConfig(level=logging.INFO, handlers=[records])
    # With a default language, it reports untagged labels too.
    graph = skosify.skosify(path, default_language="en")

    def is_loose(record: logging.LogRecord) -> bool:
        return record.msg.startswith("Marking loose") and not graph.value(record.args[0], rdflib.OWL.deprecated)

    return [record.getMessage() for record in records.buffer if record.levelno >= logging.WARNING or is_loose(record)]


if __name__ == "__main__":
    command = {"parse": parse, "differing": differing, "faults": faults}[sys.argv[1]]
    print(json.dumps(command(*sys.argv[2:])))
