"""Runs one of jieba's extractors: `python jieba_peer.py tfidf|textrank`.

Reads a JSON list of texts. Writes {"phrases": a list for each, "seconds": processor time for all}.
"""

import json
import logging
import sys
import time

import jieba
import jieba.analyse

EXTRACTORS = {"tfidf": jieba.analyse.extract_tags, "textrank": jieba.analyse.textrank}


def main() -> None:
    jieba.setLogLevel(logging.WARNING)
    extract = EXTRACTORS[sys.argv[1]]
    texts = json.load(sys.stdin)
    extract(texts[0])  # loads the dictionary
    start = time.process_time()
    phrases = [extract(text, topK=10) for text in texts]
    json.dump({"phrases": phrases, "seconds": time.process_time() - start}, sys.stdout)


if __name__ == "__main__":
    main()
