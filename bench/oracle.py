"""Times kl-mm in the dense reference: oracle.py SELECTION.py CASE.json.gz RUNS. Prints what oracle.ts reads.

The span is the one that oracle-run.ts times: from counts and each document's term numbers to the list.
"""

import gzip
import json
import re
import resource
import runpy
import sys
import time
from pathlib import Path

import numpy as np
from scipy import sparse


def peak_megabytes() -> float:
    # On Linux, ru_maxrss starts from the size of the parent process.
    if sys.platform == "linux":
        return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def main(reference_path: str, case_path: str, runs: str) -> None:
    reference = runpy.run_path(reference_path)
    with gzip.open(case_path, "rt", encoding="utf-8") as file:
        case = json.load(file)
    domain = reference["Domain"](case["target"], case["context"])
    column = {term: i for i, term in enumerate(domain.terms)}
    units = [[column[term] for term in set(document)] for document in case["target"]]
    starts, terms = np.cumsum([0, *map(len, units)]), np.array([term for unit in units for term in unit])

    seconds = []
    for _ in range(int(runs)):
        start = time.perf_counter()
        # The reference's `together`, less its pass over the strings.
        present = sparse.csr_array((np.ones(len(terms), np.int32), terms, starts))
        domain.together = (present.T @ present).toarray()
        ranking = reference["kl_mm"](domain, case["lambda"], case["k"])
        seconds.append(time.perf_counter() - start)
        del domain.together, domain.information

    keywords = [domain.terms[term] for term, _ in ranking]
    json.dump({"seconds": seconds, "megabytes": peak_megabytes(), "keywords": keywords}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
