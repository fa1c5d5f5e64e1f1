"""What each column of a deck is for, so that a plain card can place it, alike on every card."""

import re
from collections.abc import Collection, Sequence
from itertools import accumulate, chain, islice
from string import ascii_uppercase
from typing import Any

from generator.sources.files import ART_SUFFIXES
from generator.sources.values import Unreadable, folded_name, is_question, leaves
from generator.tables.choices import CHOICES, lettered, pointers
from generator.tables.header import LANGUAGES
from generator.tables.words import WORDS, bare, bare_set, forms

ROLES = ("title", "picture", "body", "choices", "wrong", "answer", "stats", "footer", "back")
_WORDS = WORDS["cards"]
_TITLES, _ANSWERS = ([bare(word) for word in _WORDS[name]] for name in ("title", "answer"))
_WRONG, _REFERENCES = bare_set(_WORDS["wrong"]), bare_set(_WORDS["footer"])
# Letters and digits in a long run, as no word has.
_CODE = re.compile(r"(?=\S*\d)(?=\S*[A-Za-z])[!-~]{9,}")
_SAMPLE, _SHORT_VALUE, _SHORT_NAME, _FOOTER_ROOM = 300, 9, 11, 90


def card_roles(records: Sequence[Any], unprinted: Collection[str]) -> dict[str, Any]:
    """By role, the columns' names. A question's front has its title, picture and choices alone."""
    records = [record for record in records if isinstance(record, dict)]
    left = [
        k for k in dict.fromkeys(chain.from_iterable(records)) if folded_name(k) not in unprinted
    ]
    names = {key: getattr(key, "role", "") or forms(str(key))[1] for key in left}
    texts = {
        key: list(filter(None, (_text(r.get(key, "")) for r in records[:_SAMPLE]))) for key in left
    }
    roles = {role: [key for key in left if getattr(key, "role", "") == role] for role in ROLES}
    left = [key for key in left if getattr(key, "role", "") not in ROLES]

    def give(role: str, keys: Sequence[str]) -> None:
        roles[role] += keys
        left[:] = [key for key in left if key not in keys]

    give("picture", [key for key in left if _are_pictures(names[key], texts[key])])
    codes = [
        k
        for k in left
        if names[k] not in _TITLES and texts[k] and all(map(_CODE.fullmatch, texts[k]))
    ]
    references = [key for key in left if names[key] in _REFERENCES or key in codes]
    # What the foot has no room for stays in the body.
    widths = accumulate(len(key) + max(map(len, texts[key]), default=0) + 4 for key in references)
    references = [
        key for key, width in zip(references, widths, strict=True) if width <= _FOOTER_ROOM
    ]
    lists = [key for key in left if names[key] in ("choices", "options")]
    lists += [key for key in left if names[key] in CHOICES and _holds(records, key, list)]
    asked = _questions(left, names, texts)
    by_letter = [] if roles["choices"] else lettered({key: names[key] for key in left})
    # In any language, choices are columns that differ by a letter, beside one that asks.
    asking = [k for k in left if 2 * sum(map(is_question, texts[k])) > len(records[:_SAMPLE])]
    if asking and not (by_letter or roles["choices"]):
        by_letter = lettered(
            {key: names[key] for key in left},
            {name[:-1] for name in names.values() if name.endswith("a")} - _WRONG,
        )
    # Under a header that is not known, as "Frage" is not, questions show by their marks.
    is_unnamed = not {*names.values()} & {*_TITLES, "back"}
    asked = asked or asking[: bool(by_letter or (is_unnamed and asking[:1] == left[:1]))]
    give(
        "choices",
        []
        if roles["choices"]
        else by_letter or lists[: bool(set(names.values()) & {*_ANSWERS, "question"})],
    )
    labels = {"labels": {key: names[key][-1].upper() for key in by_letter}}
    by_name = [key for name in _TITLES for key in left if names[key] == name]
    tongues = [key for key in left if names[key] in LANGUAGES]
    # A word and its translation are the two sides, whatever category they are in.
    is_bilingual = len(tongues) > 1 and all(names[key] in _TITLES[-2:] for key in by_name)
    by_name = tongues if is_bilingual else by_name
    has_questions = bool(roles["choices"] or roles["wrong"] or roles["answer"] or asked)
    has_questions |= any(names[key] in _ANSWERS[:4] for key in left)
    others = [key for key in left if key not in references] or left * (not roles["picture"])
    give("title", (asked or by_name or others)[: not roles["title"]])
    if has_questions:
        give(
            "answer",
            [key for name in _ANSWERS for key in left if names[key] == name][: not roles["answer"]],
        )
        # In JSON, each choice may say whether it is the right one.
        roles["answer"] = roles["answer"] or [
            k for k in roles["choices"] if _holds(records, k, dict)
        ]
        wrong = [key for key in left if re.sub(r"\d$", "", names[key]) in _WRONG]
        give("wrong", wrong if roles["answer"] and not roles["choices"] else [])
        roles["back"] = [*roles["answer"], *roles["back"], *left]
        named = _pointers(records, roles, labels["labels"])
        return roles | labels | {"is_question": True, "pointers": named}
    give("footer", [key for key in references if key in left])
    if roles["back"] or is_bilingual or {"front", "back"} <= {*names.values()}:
        give("back", sorted(left, key=lambda key: names[key] != "back" and key not in tongues))
        roles["answer"] = roles["back"][:1]
    is_short = [
        k for k in left if len(k) <= _SHORT_NAME and all(len(t) <= _SHORT_VALUE for t in texts[k])
    ]
    give("stats", is_short if len(left) > 2 else [])
    give("body", list(left))
    return roles | labels | {"is_question": False}


def _questions(keys: list[str], names: dict[str, str], texts: dict[str, list[str]]) -> list[str]:
    """The column called Question, unless it only numbers those of another, as "Question #" does."""
    alike = [key for key in keys if names[key].startswith("question")]
    exact = [key for key in alike if names[key] == "question"]
    if exact and all(map(str.isdecimal, texts[exact[0]])):
        return [max(alike, key=lambda key: len("".join(texts[key])))]
    return exact


def _holds(records: list[Any], key: str, kind: type) -> bool:
    """Whether the column holds such values, or lists of them."""
    values = [record.get(key) for record in records[:_SAMPLE]]
    items = (item for value in values if isinstance(value, list) for item in value)
    return any(isinstance(value, kind) for value in chain(values, items))


def _text(value: Any) -> str:
    return "" if isinstance(value, Unreadable) else ", ".join(map(str, islice(leaves(value), 20)))


def _are_pictures(name: str, texts: list[str]) -> bool:
    """Names of files, or emoji under a header that calls them pictures."""
    files = sum(text.lower().endswith(ART_SUFFIXES) and "://" not in text for text in texts)
    is_emoji = name in _WORDS["picture"] and not any(sign.isalpha() for sign in "".join(texts))
    # Emoji may stand among the files.
    with_words = sum(any(map(str.isalnum, text)) for text in texts)
    return 2 * files > with_words or (is_emoji and bool(texts))


def _pointers(records: list[Any], roles: dict[str, Any], labels: dict[str, str]) -> list[str]:
    rows = []
    for record in records[:_SAMPLE] if roles["answer"] and roles["choices"] else ():
        own = [record.get(key, "") for key in roles["choices"]]
        own = own[0] if isinstance(own[0], list) else own
        rows.append((_text(record.get(roles["answer"][0], "")), list(map(_text, own))))
    most = max((len(own) for _, own in rows), default=0)
    return pointers([*labels.values()] or ascii_uppercase[:most], [row for row in rows if row[0]])
