import pytest

from tests.support import Workshop


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Builds a bundled game, once for each set of options."""
    runs = {}

    def build(game, *options):
        if (game, options) not in runs:
            run = Workshop(tmp_path_factory.mktemp(game)).build(*options, kit=game)
            assert (run.code, run.warnings) == (0, []), run.stderr
            runs[game, options] = run
        return runs[game, options]

    return build
