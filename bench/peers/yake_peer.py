"""YAKE (Campos et al., 2020), by its authors' package."""

from stopwordsiso import stopwords
from yake import KeywordExtractor

# A low line that counts as a letter: YAKE throws out a word with two underscores.
JOINER = "\u02cd"
ASCII_MARKS = str.maketrans("。！？，、；：“”《》（）", '.!?,,;:""""()')


def extract(
    texts: list[str], language: str, top: int, *, segmented: bool = False, **options
) -> list[list[str]]:
    """`segmented` makes YAKE read Vietnamese words, not syllables. `options` are YAKE's own."""
    if language == "zh":
        return extract_chinese(texts, top, **options)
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


def extract_chinese(texts: list[str], top: int, **options) -> list[list[str]]:
    """YAKE needs spaces and ASCII marks, and takes any word under three letters for a stop word."""
    import jieba

    def padded(word: str) -> str:
        return word + JOINER if len(word) == 2 and word.isalpha() else word

    stops = set(map(padded, stopwords("zh")))
    extractor = KeywordExtractor(lan="zh", top=top, stopwords=stops, **options)
    spaced = (" ".join(map(padded, jieba.cut(text.translate(ASCII_MARKS)))) for text in texts)
    lists = map(extractor.extract_keywords, spaced)
    return [[phrase.replace(JOINER, "").replace(" ", "") for phrase, _ in each] for each in lists]
