"""Trains Annif's backends on an archive, and writes each one's first five tags for some texts.

Usage: annif_peer.py REQUEST.json REPLY.json
The request is {language, backends, archive: [{text, tags}], texts}.
"""

import configparser
import json
import re
import sys
import tempfile
import time
from functools import lru_cache
from pathlib import Path

from annif.analyzer import register_analyzer
from annif.analyzer.analyzer import Analyzer
from annif.corpus import Document, DocumentList, SubjectSet
from annif.registry import AnnifRegistry
from annif.vocab import VocabFileTSV
from nltk.stem import SnowballStemmer

TOP = 5
BATCH = 32
# MLLM fits a few weights, and is by far the slowest to train.
MOST_FOR_MLLM = 400


@lru_cache(maxsize=None)
def stem(word):
    return SnowballStemmer("english").stem(word)


class Words(Analyzer):
    """Annif's snowball or simple analyzer, without the NLTK data that they download.

    It keeps words of two letters, as many Vietnamese syllables are.
    """

    name = "words"

    def __init__(self, language):
        self._normalize_word = stem if language == "en" else str.lower

    def tokenize_sentences(self, text):
        return re.split(r"(?<=[.!?])\s+|\n+", text)

    def tokenize_words(self, text, filter=True):
        return list(map(self._normalize_word, re.findall(r"\w{2,}" if filter else r"\w+", text)))


def projects(language):
    bonsai = {"backend": "omikuji", "cluster_balanced": False, "cluster_k": 100, "max_depth": 3}
    return {
        "tfidf": {"backend": "tfidf"},
        "parabel": {"backend": "omikuji", "min_df": 2},
        # A Vietnamese word is often two syllables.
        "bonsai": {**bonsai, "min_df": 2, "ngram": 2 if language == "vi" else 1},
        "mllm": {"backend": "mllm"},
        "mllm+bonsai": {"backend": "ensemble", "sources": "mllm,bonsai"},
        "3mllm+bonsai": {"backend": "ensemble", "sources": "mllm:3,bonsai:1"},
        "mllm+3bonsai": {"backend": "ensemble", "sources": "mllm:1,bonsai:3"},
    }


def run(folder, language, backends, archive, texts):
    settings = projects(language)
    config = configparser.ConfigParser()
    config["DEFAULT"] = {"language": language, "vocab": "house", "analyzer": f"words({language})"}
    config.read_dict(settings)
    with open(folder / "projects.cfg", "w") as file:
        config.write(file)
    registry = AnnifRegistry(str(folder / "projects.cfg"), str(folder), False)

    labels = list(dict.fromkeys(tag for article in archive for tag in article["tags"]))
    lines = (f"<urn:tag:{number}>\t{label}\n" for number, label in enumerate(labels))
    (folder / "tags.tsv").write_text("".join(lines), encoding="utf8")
    registry.get_vocab("house").load_vocabulary(VocabFileTSV(str(folder / "tags.tsv"), language))
    numbers = {label: number for number, label in enumerate(labels)}
    documents = [Document(a["text"], SubjectSet([numbers[t] for t in a["tags"]])) for a in archive]

    @lru_cache(maxsize=None)
    def trained(name):
        project = registry.get_project(name)
        if "sources" in settings[name]:
            for source in settings[name]["sources"].split(","):
                trained(source.split(":")[0])
        else:
            some = documents[-MOST_FOR_MLLM:] if name == "mllm" else documents
            project.train(DocumentList(some), jobs=1)
        return project

    def suggest(project):
        for start in range(0, len(texts), BATCH):
            batch = [Document(text) for text in texts[start : start + BATCH]]
            for result in project.suggest(batch).filter(limit=TOP):
                yield [labels[suggestion.subject_id] for suggestion in result]

    lists = {}
    for name in backends:
        lists[name] = list(suggest(trained(name)))
        print(f"{name}: {time.process_time():.0f} s of processor time so far", file=sys.stderr)
    return lists


register_analyzer(Words)
with tempfile.TemporaryDirectory() as scratch:
    request = json.loads(Path(sys.argv[1]).read_text(encoding="utf8"))
    Path(sys.argv[2]).write_text(json.dumps(run(Path(scratch), **request)))
