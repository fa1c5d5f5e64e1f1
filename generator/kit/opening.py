"""Opening a kit: its kit.yaml, its folders and its settings, but none of its data yet."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from generator import units
from generator.expressions.evaluator import Evaluator, Scope, is_template, with_functions
from generator.expressions.printing import as_text
from generator.expressions.vocabulary import FUNCTIONS
from generator.kit.files.folders import BUNDLE, PLAIN_THEME, Folders, kit_file, kit_name
from generator.kit.loaded import Kit
from generator.kit.models.base import M, validated
from generator.kit.models.kit import KitSpec
from generator.kit.settings import chosen_settings
from generator.options import IN_TEMPLATES, Options, local_paper
from generator.problems import Origin, Place, Problems, Refusal, quoted, suggest
from generator.sources.files import MARKDOWN_SUFFIXES, read_text
from generator.sources.values import folded_name, place_of
from generator.sources.yaml_file import read_yaml

LONE_PART = "cards"


def open_kit(path: Path, options: Options, problems: Problems) -> Kit:
    """A kit's folder, or a lone file of data or Markdown, for which the plain theme has a kit."""
    is_lone_file = not path.is_dir()
    if is_lone_file:
        spec, options = _lone_kit(path, options, problems)
    else:
        spec = validated(KitSpec, read_yaml(kit_file(path), problems), problems)
    beside = [file.absolute().parent for file in options.data.values()]
    folders = Folders(
        path.parent if is_lone_file else path, spec.theme, is_lone_file, beside, spec.format == 1
    )
    evaluator = Evaluator(
        partial(_read_template, folders, problems), problems, options.seed, is_lone_file
    )
    own_paper = _own_paper(spec)
    paper = options.paper or own_paper or local_paper()
    settings = chosen_settings(spec.settings, options.settings)
    spec = _with_titles(spec, evaluator, {"settings": settings})
    titles = (" ".join(str(settings[n]).split()) for n, s in spec.settings.items() if s.is_title)
    spec = spec.changed(title=next(filter(None, titles), spec.title))
    names = {
        "kit": {
            key: getattr(spec, key) for key in ("title", "subtitle", "language", "author", "date")
        },
        "settings": settings,
        "paper": {"name": paper.name, **paper.size._asdict()},
        **{name: getattr(options, name) for name in IN_TEMPLATES},
        "students": 0,
        "parts": {},
        "deal": {"name": "", "students": [], "groups": []},
    }
    kit = Kit(kit_name(path), path, spec, folders, options, paper, evaluator, problems, {})
    kit = replace(kit, selected=_selected(spec, options))
    choice = {"selected": kit.selected, "only": options.only}
    return kit.with_names(with_functions(names, FUNCTIONS) | choice)


def _with_titles(spec: KitSpec, evaluator: Evaluator, scope: Scope) -> KitSpec:
    """With the names of the kit and its parts, and its language, as the settings make them."""

    def filled(model: M, *keys: str) -> M:
        given = {key: text for key in keys if is_template(text := getattr(model, key))}
        texts = {key: as_text(evaluator.value(text).work(scope)) for key, text in given.items()}
        return model.changed(**texts) if texts else model

    parts = {name: filled(part, "title") for name, part in spec.parts.items()}
    return filled(spec, "title", "subtitle", "language", "author").changed(parts=parts)


def _lone_kit(path: Path, options: Options, problems: Problems) -> tuple[KitSpec, Options]:
    is_document, plain = (
        path.suffix.lower() in MARKDOWN_SUFFIXES,
        BUNDLE / "templates" / PLAIN_THEME,
    )
    source = read_yaml(plain / f"lone-{'document' if is_document else 'file'}-kit.yaml", problems)
    source["title"] = (
        re.sub("[-_]", " ", path.stem).encode(errors="replace").decode().strip() or source["title"]
    )
    problems.redirect(plain, Place(Origin(path)))
    if is_document:
        source["parts"]["document"]["body"] = path.name
    else:
        options = replace(options, data={LONE_PART: path, **options.data})
    return validated(KitSpec, source, problems), options


def _selected(spec: KitSpec, options: Options) -> list[str]:
    """The parts that `--only` names, and those that come with them; with no `--only`, all."""
    asked = {folded_name(name) for name in options.only}
    for name, part in spec.parts.items():
        for companion in part.with_:
            if companion not in spec.parts:
                message, hint = (
                    f"there is no part called {quoted(companion)}",
                    suggest(companion, spec.parts),
                )
                raise Refusal("reference", message, hint, place_of(companion))
            if folded_name(name) in map(folded_name, options.only):
                asked.add(folded_name(companion))
    return [name for name in spec.parts if not asked or folded_name(name) in asked]


def _read_template(folders: Folders, problems: Problems, name: str) -> Origin:
    among = [folders.kit, *folders.templates]
    return read_text(folders.find("template", name, among, (".md",)), problems)


def _own_paper(spec: KitSpec) -> units.Paper | None:
    try:
        return units.paper(spec.paper) if spec.paper else None
    except ValueError as error:
        hint = "Use letter, a4, or a size such as 200x280mm."
        raise Refusal("wrong-value", str(error), hint, place_of(spec.paper)) from error
