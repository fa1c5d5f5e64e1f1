"""Each file in rosters/ and words/ has a .reading beside it, which says how it must be read."""

from pathlib import Path

import pytest

from generator.kit.data.lists import list_request, roster_request
from generator.kit.files.folders import bundled_kits
from generator.kit.opening import open_kit
from generator.options import Options
from generator.problems import Problems
from generator.tables.reader import read
from generator.tables.records import as_table, open_table

HERE = Path(__file__).parent
INPUTS = sorted(path for path in HERE.glob("[rw]*/*") if path.suffix != ".reading")


def reading_of(path):
    problems = Problems()
    if path.parent.name == "rosters":
        kit = open_kit(bundled_kits()["sheep-game"], Options(roster=path), problems)
        request = roster_request(kit, kit.spec.class_)
    else:
        kit = open_kit(bundled_kits()["word-games"], Options(data={"words": path}), problems)
        request = list_request(kit, "words", kit.spec.data["words"])
    return read(as_table(open_table(path, request, problems), path), request)


def described(reading):
    roles = sorted(reading.roles.items())
    lines = ["columns: " + ", ".join(f"{number} {role}" for number, role in roles)]
    for row in reading.table.rows:
        printed = reading.names.get(row) or " | ".join(row.text(number) for number, _ in roles)
        what = "(header)" if row is reading.header else printed
        what = f"({reading.passed_over[row]})" if row in reading.passed_over else what
        doubts = (doubt.problem for doubt in reading.doubts if doubt.row is row)
        lines.append(f"{row.line}: {what}" + "".join(f" [{p.severity} {p.code}]" for p in doubts))
    return "\n".join([*lines, ""])


@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.name)
def test_a_file_is_read_as_its_reading_says(path):
    expected = path.with_suffix(".reading").read_text(encoding="utf-8")
    assert described(reading_of(path)) == expected
