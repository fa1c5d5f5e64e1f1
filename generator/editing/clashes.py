"""Two changes to the same words, and how a person has settled them."""

from typing import Literal, NamedTuple

from generator.problems import Refusal

Side = Literal["mine", "theirs"]


class Clash(NamedTuple):
    label: str
    mine: str
    theirs: str


class Clashes(Refusal):
    def __init__(self, clashes: list[Clash]) -> None:
        message = "the same words have been changed elsewhere, so nothing was saved"
        super().__init__("conflict", message, "Choose which to keep, or type both into one.")
        self.clashes = clashes
