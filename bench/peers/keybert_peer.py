"""KeyBERT (Grootendorst, 2020), by its author's package, over noun phrases."""

from collections import Counter, defaultdict
from functools import partial

import numpy as np
import torch
from keybert import KeyBERT
from keybert.backend import BaseEmbedder
from sentence_transformers import SentenceTransformer
from sklearn.feature_extraction.text import CountVectorizer

from words import noun_ngrams, noun_phrases

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
BATCH_TOKENS = 1024
CANDIDATES = {
    "noun phrases": noun_phrases,
    "nouns": partial(noun_ngrams, max_words=1),
    "noun 1-2-grams": partial(noun_ngrams, max_words=2),
}


class CachingEmbedder(BaseEmbedder):
    """Embeds each distinct text once, in bfloat16 where the processor is faster at it."""

    def __init__(self) -> None:
        super().__init__(SentenceTransformer(MODEL, device="cpu"))
        if torch.cpu.get_capabilities().get("avx512_bf16"):
            self.embedding_model.bfloat16()
        self.known: dict[str, np.ndarray] = {}

    def embed(self, documents: list[str], verbose: bool = False) -> np.ndarray:
        model = self.embedding_model
        by_length = defaultdict(list)  # so that no time goes into padding
        for text in dict.fromkeys(documents):
            if text not in self.known:
                by_length[len(model.tokenizer.encode(text, truncation=True))].append(text)
        for length, texts in by_length.items():
            self.known.update(zip(texts, model.encode(texts, batch_size=BATCH_TOKENS // length)))
        return np.stack([self.known[text] for text in documents])


keybert = KeyBERT(CachingEmbedder())


def extract(
    texts: list[str],
    language: str,
    top: int,
    *,
    candidates: str,
    lowercase: bool,
    min_count: int,
    title_seed: bool,
    diversity: float,
    remember: bool = True,
) -> list[list[str]]:
    """A candidate must occur `min_count` times, unless that leaves fewer than `top` of them.

    Without `remember`, no embedding is kept from an earlier call, as in the package itself.
    """
    if not remember:
        keybert.model.known.clear()

    def candidates_of(text: str) -> list[str]:
        found = CANDIDATES[candidates](text, language)
        counts = Counter(map(str.lower, found))
        spelling = {phrase.lower(): phrase for phrase in found}
        frequent = [key for key, count in counts.items() if count >= min_count]
        keys = frequent if len(frequent) >= top else list(counts)
        return keys if lowercase else [spelling[key] for key in keys]

    titles = [text.partition("\n")[0] for text in texts]
    if title_seed:
        keybert.model.embed(titles)  # in batches: KeyBERT asks for them one by one
    lists = keybert.extract_keywords(
        texts,
        vectorizer=CountVectorizer(analyzer=candidates_of),
        top_n=top,
        seed_keywords=[[title] for title in titles] if title_seed else None,
        use_mmr=diversity > 0,
        diversity=diversity,
    )
    if len(texts) == 1:  # KeyBERT unwraps a single result
        lists = [lists]
    return [[phrase for phrase, _ in phrases] for phrases in lists]
