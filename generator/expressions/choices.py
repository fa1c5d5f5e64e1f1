"""A question's choices, from the columns that `part.columns` gives for them."""

import re
from string import ascii_uppercase
from typing import Any

from generator.expressions.chance import Chance
from generator.expressions.printing import bare_text
from generator.expressions.vocabulary import entries
from generator.sources.values import Text, find_key, folded, is_scalar, placed_like
from generator.tables.words import bare


def choices(chance: Chance, card: Any, roles: Any, number: int) -> list[dict[str, Any]]:
    """Each one's `label` and `text`, and whether it `is_right`."""
    answer = next((card.get(key, "") for key in roles["answer"]), "")
    keys = [key for key in roles["choices"] or roles["wrong"] if card.get(key, "") != ""]
    texts = [card[key] for key in keys]
    labels = [roles["labels"][key] for key in keys if key in roles["labels"]]
    if len(roles["choices"] or roles["wrong"]) == 1 and texts:
        is_labelled = isinstance(texts[0], dict)
        labels = list(texts[0]) if is_labelled and not roles["wrong"] else labels
        texts = list(texts[0].values() if is_labelled else entries(texts[0]))
    marks = [isinstance(text, dict) and any(map(_says_yes, text.values())) for text in texts]
    texts = [_words_of(text) if isinstance(text, dict) else text for text in texts]
    if roles["wrong"] and texts:
        # Over each run of cards, the right answer takes every position once.
        run, turn = divmod(number - 1, len(texts) + 1)
        texts.insert(chance.shuffle(range(len(texts) + 1), "choices", run)[turn], answer)
    labels = labels or [ascii_uppercase[n] if n < 26 else str(n + 1) for n in range(len(texts))]
    texts = _without_labels(texts, labels)
    said = folded(bare_text(answer)) if is_scalar(answer) else None
    by_text = marks if any(marks) else [is_scalar(t) and folded(t) == said for t in texts]
    by_label = [folded(label) == said and not roles["wrong"] for label in labels]
    if pointers := roles.get("pointers"):
        # The column as a whole has shown that it says which choice is right.
        places = [roles["choices"].index(key) for key in keys] if keys[1:] else range(len(texts))
        by_text = by_label = [pointers[n : n + 1] == [bare(bare_text(answer))] for n in places]
    # "2" may be the second choice or the choice that says 2. Then the answer prints as typed.
    is_clear = not (any(by_text) and any(by_label)) or by_text == by_label
    return [
        {"label": label, "text": text, "is_right": is_clear and (one or other)}
        for label, text, one, other in zip(labels, texts, by_text, by_label, strict=False)
    ]


def _without_labels(texts: list[Any], labels: list[str]) -> list[Any]:
    """Choices that were all typed with their letters, as "a. Lima" is, would show them twice."""
    found = [
        re.match(rf"(?i)\(?{re.escape(label)}[.)] +(?=\S)", text)
        if type(text) in (str, Text)
        else None
        for label, text in zip(labels, texts, strict=False)
    ]
    rests = [placed_like(Text(each.string[each.end() :]), each.string) for each in found if each]
    return rests if len(rests) == len(texts) > 1 else texts


def _says_yes(value: Any) -> bool:
    return is_scalar(value) and folded(value) in ("true", "yes")


def _words_of(choice: dict[str, Any]) -> Any:
    """Only the choice's text, since its other keys may give the answer away."""
    key = find_key(choice, ["text", "answer", "option", "choice", "label", "name", "value"])
    return choice[key] if key else next(iter(choice.values()), "")
