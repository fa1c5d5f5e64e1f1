"""Pictures that were added to a list, each given to the row that it is named after."""

from collections.abc import Sequence
from pathlib import PurePath

from generator.problems import Problem, Problems, quoted
from generator.sources.values import Items, Record, Text, folded_name, placed_like
from generator.tables.words import bare

PICTURE = "picture"


def give_pictures(records: Items, names: Sequence[str], problems: Problems) -> None:
    """cat.png goes to "Cat", or else to "the cat". A row's own Picture cell comes first."""
    used, waiting = set[str](), {n: _forms(record) for n, record in enumerate(records)}
    # Accents are passed over only for a file that no row spells as it does: "papa" is not "papá".
    for key in (folded_name, bare):
        files = {key(PurePath(name).stem): name for name in names if name not in used}
        for index, forms in list(waiting.items()):
            if name := next((files[key(form)] for form in forms if key(form) in files), None):
                records[index][PICTURE] = placed_like(Text(name), records[index])
                used.add(name)
                del waiting[index]
    for name in (name for name in names if name not in used):
        message = f"the picture {quoted(name)} is for no word in the list, so it is not printed"
        hint = "Name the file after its word, or type its name in a column called Picture."
        problems.add(Problem("unused-picture", message, hint, None, "warning"))


def _forms(record: Record) -> list[str]:
    if typed := str(record.get(PICTURE, "")):
        return [PurePath(typed).stem, typed]
    texts = [str(value) for key, value in record.items() if key != PICTURE]
    return [*texts, *(text.partition(" ")[2] for text in texts if text.count(" ") == 1)]
