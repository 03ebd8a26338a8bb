"""YAKE (Campos et al., 2020), by its authors' package."""

from stopwordsiso import stopwords
from yake import KeywordExtractor

# A low line that counts as a letter: YAKE throws out a word with two underscores.
JOINER = "\u02cd"


def extract(
    texts: list[str], language: str, top: int, *, segmented: bool = False, **options
) -> list[list[str]]:
    """`segmented` makes YAKE read Vietnamese words, not syllables. `options` are YAKE's own."""
    if language == "vi":  # YAKE has no list of its own
        options["stopwords"] = {word.replace(" ", JOINER) for word in stopwords("vi")}
    if segmented:
        from words import segment_vietnamese  # slow to load, which would count against YAKE

        texts = [segment_vietnamese(text).replace("_", JOINER) for text in texts]
    extractor = KeywordExtractor(lan=language, top=top, **options)
    return [
        [phrase.replace(JOINER, " ") for phrase, _ in extractor.extract_keywords(text)]
        for text in texts
    ]
