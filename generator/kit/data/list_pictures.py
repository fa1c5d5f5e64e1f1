"""Pictures that were added to a list, each given to the row that it is named after."""

from collections.abc import Sequence
from pathlib import PurePath

from generator.problems import Problem, Problems, quoted
from generator.sources.values import Items, Text, placed_like
from generator.tables.words import bare

PICTURE = "picture"


def give_pictures(records: Items, names: Sequence[str], problems: Problems) -> None:
    """cat.png goes to "Cat", or else to "the cat". A row's own Picture cell comes first."""
    files, used = {bare(PurePath(name).stem): name for name in names}, set[str]()
    for record in records:
        typed = str(record.get(PICTURE, ""))
        texts = [str(value) for key, value in record.items() if key != PICTURE]
        forms = (
            [PurePath(typed).stem, typed]
            if typed
            else [*texts, *(text.partition(" ")[2] for text in texts if text.count(" ") == 1)]
        )
        if name := next((files[bare(form)] for form in forms if bare(form) in files), None):
            record[PICTURE] = placed_like(Text(name), record)
            used.add(name)
    for name in (name for name in names if name not in used):
        message = f"the picture {quoted(name)} is for no word in the list, so it is not printed"
        hint = "Name the file after its word, or type its name in a column called Picture."
        problems.add(Problem("unused-picture", message, hint, None, "warning"))
