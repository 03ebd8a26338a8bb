"""Runs a peer: `python serve.py yake|keybert`.

Each line in is a request, {"language", "settings", "articles", "top"}. Each line out holds one list
of phrases for each of its articles, best first. The process lives on, so models load only once.
"""

import importlib
import json
import sys
import unicodedata


def text_of(article: dict) -> str:
    """The fields as paragraphs, each closed so that no phrase runs from one into the next."""
    fields = "\n".join(article.get(field, "") for field in ("title", "lead", "body"))
    paragraphs = filter(None, map(str.strip, unicodedata.normalize("NFC", fields).splitlines()))
    return "\n".join(line if line[-1] in ".!?" else f"{line}." for line in paragraphs)


def main() -> None:
    peer = importlib.import_module(f"{sys.argv[1]}_peer")
    for line in sys.stdin:
        request = json.loads(line)
        texts = [text_of(article) for article in request["articles"]]
        lists = peer.extract(texts, request["language"], request["top"], **request["settings"])
        print(json.dumps(lists), flush=True)


if __name__ == "__main__":
    main()
