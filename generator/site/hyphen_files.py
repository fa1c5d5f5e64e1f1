"""The rules for hyphens that a site's kits may ask for. Each language's has its own licence."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from generator.kit.loaded import Kit
from generator.site.archives import Files
from generator.site.fetching import Runtime
from generator.site.languages import languages_of
from generator.text.hyphens import rules_file


def hyphen_files(runtime: Runtime, kits: Iterable[Kit]) -> tuple[Files, Files]:
    """The rules, by where they must lie, and the notes that give their licences."""
    names = {file.name for kit in kits for each in languages_of(kit) if (file := rules_file(each))}
    codes = {re.split("[_.]", name)[1] for name in names}
    rules, licences = Files(), Files()
    for path, data in runtime.dictionaries.items():
        name = PurePosixPath(path).name
        if name in names:
            rules[path] = data
        elif name.startswith("README_hyph_") and re.split("[_.]", name)[2] in codes:
            licences[f"pyphen/{name}"] = data
    return rules, licences
