"""Prints what Annif finds in the vocabulary that it has loaded or, given a path, in a corpus."""

import json
import sys

from annif.cli_util import open_doc_path
from annif.vocab import AnnifVocabulary

language, *corpus = sys.argv[1:]
subjects = AnnifVocabulary("v", "data").subjects

if corpus:
    documents = open_doc_path(corpus[0], subjects, language).documents
    found = [
        {"text": document.text, "subjects": [subjects[number].uri for number in document.subject_set]}
        for document in documents
    ]
else:
    found = {subject.uri: subject.labels[language] for _, subject in subjects.active}
print(json.dumps(found))
