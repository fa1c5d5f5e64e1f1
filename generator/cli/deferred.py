"""Modules that our libraries import as they start, and that few builds use, loaded at first use.

This is not safe with threads, so the preview's server does without.
importlib's LazyLoader does not serve, since an import statement is enough to set it off.
"""

import sys
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any

# Of a package that is listed, a module can be imported without the rest.
_SELDOM_USED = ("bs4", "charset_normalizer", "chardet", "PIL.Image")


class _Deferred(ModuleType):
    def __getattr__(self, name: str) -> Any:
        self.__class__ = ModuleType  # type: ignore[assignment]
        self.__loader__.exec_module(self)  # type: ignore[union-attr]
        return getattr(self, name)


def defer_imports() -> None:
    for name in _SELDOM_USED:
        if name not in sys.modules and (spec := find_spec(name)):
            module = sys.modules[name] = module_from_spec(spec)
            module.__class__ = _Deferred
            package, _, own = name.rpartition(".")
            if package:
                setattr(sys.modules[package], own, module)
