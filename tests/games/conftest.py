import pytest

from tests.support import Workshop


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds a bundled game, once for each set of options."""
    runs = {}

    def build(game, *options):
        if (game, options) not in runs:
            run = Workshop(tmp_path_factory.mktemp(game)).build(*options, kit=game)
            problems = [p for p in run.problems if p["code"] not in ("classes", "same-name")]
            assert (run.code, problems) == (0, []), run.stderr
            runs[game, options] = run
        return runs[game, options]

    return build


@pytest.fixture(scope="session")
def names():
    """A small class. Two of them share a name, and the first asks for the easy sheet."""
    long = "Wilhelmina Van der Berg-Featherstonehaugh"
    return [
        "Cy Lee",
        "Thảo Nguyễn",
        "Σοφία Παππά",
        "Ольга Ким",
        "ليلى",
        "שרה",
        "Al Li",
        "Al Li",
        long,
    ]


@pytest.fixture(scope="session")
def two_periods(names, tmp_path_factory):
    """A roster whose second class is `names`. A run's `files` and `pdf` give that class's."""
    rows = [f"Jo {letter}.,1,," for letter in "ABCDEF"]
    rows += [f"{name},2,{90417 + n},{'' if n else 'yes'}" for n, name in enumerate(names)]
    roster = tmp_path_factory.mktemp("roster") / "classes.csv"
    roster.write_text("\n".join(["Name,Period,Student ID,Easy", *rows]), encoding="utf-8")
    return roster
