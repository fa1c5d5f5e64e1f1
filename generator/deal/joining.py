"""A deal carried on after students have joined or left, so that nobody else moves."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from generator.deal.classes import Class
from generator.deal.roster import Entry
from generator.kit.models.kit import ClassRules
from generator.sources.values import folded

ClassRow = dict[str, Any]


class Continued(NamedTuple):
    # As in a class list. A newcomer who takes nobody's place has no seat yet.
    rows: list[ClassRow]
    # What has happened, in sentences.
    news: list[str]


def continued(rules: ClassRules, before: Sequence[ClassRow], now: Sequence[Class]) -> Continued:
    """`before` has the rows of the class lists that were printed."""
    result = Continued([], [])
    is_one = len(now) == 1 and len({row.get("Class") for row in before}) == 1
    for entries, name in now:
        rows = [dict(row) for row in before if is_one or row.get("Class", "") == name.title]
        title = rows[0].get("Class", "") if rows else name.title
        news: list[str] = []
        own = _continue_class(rules, rows, entries, news)
        result.rows.extend(row | {"Class": title} if title else row for row in own)
        result.news.extend(f"{title}: {each}" if now[1:] else each for each in news)
    return result


def _continue_class(
    rules: ClassRules, rows: list[ClassRow], entries: Sequence[Entry], news: list[str]
) -> Iterator[ClassRow]:
    assert rules.list_
    vacant, newcomers, group = list(rows), [], rules.list_.group
    for entry in entries:
        if row := next((row for row in vacant if folded(row["Name"]) == folded(entry.name)), None):
            vacant = [each for each in vacant if each is not row]
            row |= {flag.capitalize(): "yes" for flag in sorted(entry.flags)}
        else:
            newcomers.append(_cells(rules, entry))
    for row in vacant:
        # A class list has each group's leader first.
        table = [each for each in rows if each.get(group) == row.get(group)]
        heir = next((each for each in table if all(each is not gone for gone in vacant)), None)
        if newcomers:
            news.append(f"{newcomers[0]['Name']} takes the place of {row['Name']}.")
            row |= dict.fromkeys(map(str.capitalize, rules.flags), "") | newcomers.pop(0)
            continue
        news.append(f"{row['Name']} leaves.")
        if rules.split and rules.split.leaders and table[0] is row and heir:
            heir |= {step.field.capitalize(): row[step.field.capitalize()] for step in rules.assign}
            news.append(f"{heir['Name']} now leads that table, and keeps their seat.")
        row["Name"] = None
    news += [f"{row['Name']} joins." for row in newcomers]
    return (row for row in (*rows, *newcomers) if row["Name"] is not None)


def _cells(rules: ClassRules, entry: Entry) -> ClassRow:
    """What the list says of a newcomer."""
    assert rules.list_
    seat = {rules.list_.group: entry.group, rules.list_.region: entry.region}
    cells = {field.capitalize(): choice for field, choice in entry.pins.items()} | seat
    cells |= {flag.capitalize(): "yes" for flag in sorted(entry.flags)}
    return {"Name": str(entry.name)} | {key: cell for key, cell in cells.items() if cell != ""}
