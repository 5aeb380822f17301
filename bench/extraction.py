"""extraction.py PEER FILE: a peer's ten best keyphrases for each record of a JSON Lines file, and then its CPU seconds."""
import json
import sys
import time

peer, path = sys.argv[1:]
if peer == "yake":
    import yake

    extract = yake.KeywordExtractor(lan="en", n=3, top=10).extract_keywords
else:
    import yake_rust

    extractor = yake_rust.Yake(language="en", ngrams=3)

    def extract(text):
        return extractor.get_n_best(text, n=10)


with open(path, encoding="utf-8") as lines:
    for record in map(json.loads, lines):
        best = extract(f"{record.get('title', '')}\n\n{record['text']}".strip())
        print(json.dumps({"id": record["id"], "keywords": [{"term": term} for term, _ in best]}))
print(time.process_time(), file=sys.stderr)
