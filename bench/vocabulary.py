"""The peers of the vocabulary benchmark. Each command prints JSON."""

import gzip
import json
import logging
import re
import resource
import sys
import time
from pathlib import Path
from urllib.parse import quote

import rdflib
import skosify
from rdflib.compare import isomorphic

SYNTAXES = {".ttl": "turtle", ".rdf": "xml", ".nt": "nt", ".jsonld": "json-ld"}
FORBIDDEN = re.compile(r'[\x00-\x20<>"{}|\\^`]')


def content(path: str) -> bytes:
    data = Path(path).read_bytes()
    return gzip.decompress(data) if path.endswith(".gz") else data


def load(path: str, data: bytes, base: str | None = None) -> rdflib.Graph:
    syntax = SYNTAXES[Path(path.removesuffix(".gz")).suffix]
    return rdflib.Graph().parse(data=data, format=syntax, publicID=base)


def parse(path: str) -> dict:
    data = content(path)
    start = time.perf_counter()
    graph = load(path, data)
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {"seconds": seconds, "megabytes": peak / 1e6, "triples": len(graph)}


def encoded(term: rdflib.term.Node) -> rdflib.term.Node:
    if isinstance(term, rdflib.URIRef) and FORBIDDEN.search(term):
        return rdflib.URIRef(FORBIDDEN.sub(lambda found: quote(found[0]), term))
    if isinstance(term, rdflib.Literal) and term.language and not term.language.islower():
        return rdflib.Literal(str(term), lang=term.language.lower())
    return term


def parts(path: str, base: str) -> tuple[set, rdflib.Graph]:
    """The triples without a blank node, which compare as a set, and the others."""
    ground, blank = set(), rdflib.Graph()
    for triple in load(path, content(path), base):
        has_blank = any(isinstance(term, rdflib.BNode) for term in triple)
        (blank if has_blank else ground).add(tuple(map(encoded, triple)))
    return ground, blank


def differing(base: str, original: str, *exports: str) -> list[str]:
    # Otherwise "01" and "1" would be one integer, which could hide a change.
    rdflib.NORMALIZE_LITERALS = False
    logging.getLogger("rdflib").setLevel(logging.ERROR)
    ground, blank = parts(original, base)

    def is_same(path: str) -> bool:
        other_ground, other_blank = parts(path, base)
        return ground == other_ground and isomorphic(blank, other_blank)

    return [path for path in exports if not is_same(path)]


def faults(path: str) -> list[str]:
    """Skosify's warnings, and the concepts that it finds with no parent and not marked as top concepts."""
    found: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.levelno >= logging.WARNING or "loose concept " in record.getMessage():
                found.append(record.getMessage())

    logging.basicConfig(level=logging.INFO, handlers=[Collector()])
    # With a default language, it reports untagged labels too.
    skosify.skosify(path, default_language="en")
    return found


if __name__ == "__main__":
    command = {"parse": parse, "differing": differing, "faults": faults}[sys.argv[1]]
    print(json.dumps(command(*sys.argv[2:])))
