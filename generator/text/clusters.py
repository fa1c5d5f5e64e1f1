"""The characters that must be drawn in one font: a letter with its marks, or a whole emoji."""

import unicodedata
from collections.abc import Iterator

_JOINER = "\u200d"
_FLAG_LETTERS, _SKIN_TONES = range(0x1F1E6, 0x1F200), range(0x1F3FB, 0x1F400)
_TAGS, _KOREAN_ENDINGS = range(0xE0020, 0xE0080), range(0x1160, 0x1200)
# The joiners, the Thai and Lao vowel AM, and the voicing marks of narrow kana.
_OTHER_MARKS = "\u200c\u200d\u0e33\u0eb3\uff9e\uff9f"


def clusters(text: str) -> Iterator[str]:
    cluster = ""
    for character in text:
        if cluster and not _goes_on(cluster, character):
            yield cluster
            cluster = ""
        cluster += character
    if cluster:
        yield cluster


def _goes_on(cluster: str, character: str) -> bool:
    code, category = ord(character), unicodedata.category(character)
    if code in _FLAG_LETTERS:
        return len(cluster) == 1 and ord(cluster) in _FLAG_LETTERS
    is_mark = category[0] == "M" or character in _OTHER_MARKS
    # An emoji that is newer than this Python has no category yet.
    is_joined = cluster.endswith(_JOINER) and category in ("So", "Sm", "Cn")
    return (
        is_mark or is_joined or any(code in each for each in (_SKIN_TONES, _TAGS, _KOREAN_ENDINGS))
    )
