"""Words and noun phrases, from pyvi for Vietnamese and TextBlob's Pattern tagger for English."""

import re
from functools import cache

from pyvi import ViPosTagger, ViTokenizer
from textblob.en import tag as tag_english

# Each word is one letter: N a noun, A an adjective, - anything else.
NOUN_PHRASE = {"en": re.compile("A*N+"), "vi": re.compile("N+A?")}
WORD_CLASSES = {
    "en": {"NN": "N", "NNS": "N", "NNP": "N", "NNPS": "N", "JJ": "A"},
    "vi": {"N": "N", "Np": "N", "Ny": "N", "A": "A"},
}


@cache
def segment_vietnamese(text: str) -> str:
    """Puts spaces between words and underscores between the syllables of a word."""
    return "\n".join(map(ViTokenizer.tokenize, text.splitlines()))


@cache
def tag(text: str, language: str) -> tuple[list[str], str]:
    """The text's words, and the class of each."""
    if language == "vi":
        tagged = zip(*ViPosTagger.postagging_tokens(segment_vietnamese(text).split()))
    else:
        tagged = tag_english(text.replace("’", "'"))
    words, classes = [], ""
    for word, pos in tagged:
        words.append(word.replace("_", " "))
        # Both taggers take stray marks and the remains of contractions for nouns.
        is_word = len(word) > 1 and word[0].isalnum()
        classes += WORD_CLASSES[language].get(pos, "-") if is_word else "-"
    return words, classes


def noun_phrases(text: str, language: str) -> list[str]:
    """Every occurrence of a whole noun phrase."""
    words, classes = tag(text, language)
    return [" ".join(words[slice(*run.span())]) for run in NOUN_PHRASE[language].finditer(classes)]


def noun_ngrams(text: str, language: str, max_words: int) -> list[str]:
    """Every occurrence of a short noun phrase, those inside longer ones too."""
    words, classes = tag(text, language)
    return [
        " ".join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, min(start + max_words, len(words)) + 1)
        if NOUN_PHRASE[language].fullmatch(classes, start, end)
    ]
