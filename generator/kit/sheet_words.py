"""The words that Woolpress itself prints on sheets, which a kit may replace."""

import re

from generator.kit.data.translation import translated
from generator.kit.files.folders import BUNDLE, PLAIN_THEME
from generator.kit.load import kit_data_file
from generator.kit.loaded import Kit
from generator.kit.models.base import report_unknown_key
from generator.problems import Refusal, quoted, suggest
from generator.sources.values import find_key, is_scalar, place_of
from generator.sources.yaml_file import USE_QUOTES, read_yaml

_USUAL = BUNDLE / "templates" / PLAIN_THEME / "sheet-words.yaml"
_BLANK = re.compile(r"\{(\w+)\}")


class SheetWords:
    def __init__(self, kit: Kit) -> None:
        self._texts: dict[str, str] = dict(read_yaml(_USUAL, kit.problems))
        if kit.spec.sheet_words:
            with kit.problems.caught(kit.spec.place_of("sheet-words")):
                self._replace(kit, kit.spec.sheet_words)

    def __call__(self, key: str, **values: object) -> str:
        return _BLANK.sub(lambda blank: str(values[blank[1]]), self._texts[key])

    def _replace(self, kit: Kit, file: str) -> None:
        own = translated(kit, read_yaml(kit_data_file(kit, file), kit.problems) or {})
        if not isinstance(own, dict):
            message, hint = "this file should hold a mapping", 'Write lines such as "glue: Kleben".'
            raise Refusal("wrong-type", message, hint, place_of(own))
        for key, text in own.items():
            if (name := find_key(self._texts, [key])) is None:
                report_unknown_key(key, list(self._texts), kit.problems)
            elif not is_scalar(text):
                message = f"{quoted(key)} should be text"
                kit.problems.error("wrong-type", message, USE_QUOTES, place_of(text))
            elif odd := set(_BLANK.findall(str(text))) - set(_BLANK.findall(self._texts[name])):
                message = f"{quoted(key)} has no {{{min(odd)}}} to fill in"
                hint = suggest(min(odd), _BLANK.findall(self._texts[name]))
                kit.problems.error("reference", message, hint, place_of(text))
            else:
                self._texts[name] = str(text)
