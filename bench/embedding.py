"""embedding.py CORES ROUNDS FILE: how long sentence-transformers takes over each list of texts, and its first vectors."""
import json
import statistics
import sys
import time

import torch
from sentence_transformers import SentenceTransformer

cores, rounds, path = sys.argv[1:]
torch.set_num_threads(int(cores))
model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")


def timed(texts, batch_size):
    wall, cpu = time.perf_counter(), time.process_time()
    model.encode(texts, batch_size=batch_size)
    return time.perf_counter() - wall, time.process_time() - cpu


results = []
with open(path, encoding="utf-8") as file:
    for texts in json.load(file):
        vectors = model.encode(texts[:50], normalize_embeddings=True).tolist()
        # It gets whichever batch size suits it best.
        wall, cpu = min(statistics.median_low(timed(texts, size) for _ in range(int(rounds))) for size in (8, 32, 128))
        results.append({"wall": wall, "cpu": cpu, "vectors": vectors})
print(json.dumps(results))
