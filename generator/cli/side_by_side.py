"""A class kit on two cores: its optional parts are made while the required ones are."""

from functools import partial
from pathlib import Path

from generator.build import pipeline
from generator.build.result import Progress, Result
from generator.build.share import OPTIONAL, rest_of
from generator.cli.cache import cached
from generator.cli.second_process import in_second_process
from generator.options import Options


def is_worth_sharing(options: Options) -> bool:
    """A second process must load the kit too, which only a class's many pages repay."""
    return options.is_whole and not options.draft and bool(options.students or options.roster)


def build_side_by_side(path: Path, options: Options, progress: Progress) -> Result:
    with in_second_process(partial(_optional_parts, path, options)) as finished:
        return pipeline.build(path, options, progress, share=rest_of(OPTIONAL, finished))


def _optional_parts(path: Path, options: Options) -> Result:
    with cached(path):
        return pipeline.build(path, options, share=OPTIONAL)
