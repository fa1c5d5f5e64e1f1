"""The languages that a kit's settings offer, and what each is called."""

import json
from pathlib import Path

from generator.kit.loaded import Kit
from generator.kit.opening import open_kit
from generator.options import Options
from generator.problems import Problems
from generator.site.fetching import run

# Node.js knows every language's name, and a site needs Node.js anyway.
_NAMES = """
const code = process.argv[1];
const name = (reader) => new Intl.DisplayNames([reader], { type: "language" }).of(code);
try { console.log(JSON.stringify([name("en"), name(code)])); }
catch { console.log(JSON.stringify([code, code])); }
"""


def languages_of(kit: Kit) -> dict[str, dict[str, str]]:
    """Each language's code, with the settings that choose it. The kit's own comes first."""
    found: dict[str, dict[str, str]] = {kit.spec.language: {}}
    for name, setting in kit.spec.settings.items():
        for settings in ({name: choice} for choice in setting.choices):
            chosen = open_kit(kit.path, Options(settings=settings), Problems())
            found.setdefault(chosen.spec.language, settings)
    return found


def names_of(code: str) -> tuple[str, str]:
    """In English, and in the language itself."""
    hint = "Check that Node.js is version 20 or later."
    said = run(["node", "-e", _NAMES, "--", code], Path.cwd(), "node could not be run", hint)
    english, own = json.loads(said)
    return english, own[:1].upper() + own[1:]
