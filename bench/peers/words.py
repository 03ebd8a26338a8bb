"""Words and noun phrases: by pyvi (Vietnamese), TextBlob's Pattern tagger (English) and jieba."""

import re
from functools import cache

from jieba import posseg
from pyvi import ViPosTagger, ViTokenizer
from textblob.en import tag as tag_english

# Each word is one letter: N a noun, A an adjective, - anything else.
NOUN_PHRASE = {"en": re.compile("A*N+"), "vi": re.compile("N+A?"), "zh": re.compile("N+")}
WORD_CLASSES = {
    "en": {"NN": "N", "NNS": "N", "NNP": "N", "NNPS": "N", "JJ": "A"},
    "vi": {"N": "N", "Np": "N", "Ny": "N", "A": "A"},
    "zh": dict.fromkeys(["n", "nr", "nrfg", "nrt", "ns", "nt", "nz", "vn", "j", "l", "eng"], "N"),
}
SPACE = {"en": " ", "vi": " ", "zh": ""}


@cache
def segment_vietnamese(text: str) -> str:
    """Puts spaces between words and underscores between the syllables of a word."""
    return "\n".join(map(ViTokenizer.tokenize, text.splitlines()))


@cache
def tag(text: str, language: str) -> tuple[list[str], str]:
    """The text's words, and the class of each."""
    if language == "vi":
        tagged = zip(*ViPosTagger.postagging_tokens(segment_vietnamese(text).split()))
    elif language == "zh":
        tagged = posseg.cut(text)
    else:
        tagged = tag_english(text.replace("’", "'"))
    words, classes = [], ""
    for word, pos in tagged:
        words.append(word.replace("_", " "))
        # The taggers take stray marks and the remains of contractions for nouns.
        is_word = len(word) > 1 and word[0].isalnum()
        classes += WORD_CLASSES[language].get(pos, "-") if is_word else "-"
    return words, classes


def noun_phrases(text: str, language: str) -> list[str]:
    """Every occurrence of a whole noun phrase."""
    words, classes = tag(text, language)
    runs = NOUN_PHRASE[language].finditer(classes)
    return [SPACE[language].join(words[slice(*run.span())]) for run in runs]


def noun_ngrams(text: str, language: str, max_words: int) -> list[str]:
    """Every occurrence of a short noun phrase, those inside longer ones too."""
    words, classes = tag(text, language)
    return [
        SPACE[language].join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, min(start + max_words, len(words)) + 1)
        if NOUN_PHRASE[language].fullmatch(classes, start, end)
    ]
