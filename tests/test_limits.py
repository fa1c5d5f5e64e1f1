"""A kit is not trusted: it stays inside its folder, and cannot use up the machine."""

import io
import zipfile

import pytest
from PIL import Image

from generator import limits
from tests.support import RED_SQUARE, SQUARE, link, where

BOMB = "- a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def doubling(start, step):
    loop = "{% for a in range(99) %}{% set n.s = STEP %}{% endfor %}".replace("STEP", step)
    return "{% set n = namespace(s=START) %}".replace("START", start) + loop


@pytest.mark.parametrize(
    "source",
    [BOMB, "- text: " + "[" * 5000 + "]" * 5000, "- {text: a, copies: 100001}", "- a\n" * 100_001],
    ids=["aliases", "nesting", "copies", "entries"],
)
def test_too_much_data(shop, source):
    error = shop.deck(source).check().error
    assert (error["code"], where(error)[0]) == ("limit", "cards.yaml")


def test_a_flood_of_errors_is_cut_short(shop):
    run = shop.check(kit=shop.write("a.csv", "name,qty\n" + "a,x\n" * 5000))
    assert (len(run.errors), run.problems[-1]["message"]) == (1000, "stopped after 1,000 problems")


def test_an_endless_text_is_blamed_on_its_line(shop):
    run = shop.check(kit=shop.write("a.txt", "fine\n" + "word " * 500_000))
    assert where(run.error) == ("a.txt", 2)


def test_a_pile_of_accents(shop):
    run = shop.check(kit=shop.write("a.txt", "fine\na" + "\u0301\u0323" * 300_000))
    assert (run.error["code"], where(run.error)) == ("limit", ("a.txt", 2))


def test_too_large_a_file(shop, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1_000_000)
    error = shop.deck("#" * 1_000_001).check().error
    assert "larger than 1 MB" in error["message"]


def test_a_workbook_that_unpacks_too_far(shop, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_WORKBOOK_BYTES", 1000)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 2000)
    assert shop.check(kit=shop.write("a.xlsx", file.getvalue())).error["code"] == "limit"


def test_a_picture_with_too_many_pixels(shop):
    shop.layers("art: huge.png")
    Image.new("1", (8000, 8000)).save(shop.kit / "huge.png")
    assert shop.check().error["code"] == "limit"


@pytest.mark.parametrize(
    "body",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% set s %}{% for a in range(99999) %}" + "x" * 100 + "{% endfor %}{% endset %}",
        "{% macro f(n) %}{{ f(n) }}{% endmacro %}{{ f(1) }}",
        "{% macro f(n) %}{{ f(n - 1) ~ f(n - 1) if n }}{% endmacro %}{{ f(60) }}",
        "{% set r = range(99999) | list %}{% for a in r %}{{ 'x' if -1 in r }}{% endfor %}",
        "{% for a in range(9999) %}{{ 'x' if not along('M0 0 H999', 1000, 9) }}{% endfor %}",
        "{% include 'book.md' %}",
        "{{ 'x' * 10 ** 10 }}",
        "{{ [1] * 10 ** 10 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ range(10 ** 9) | list }}",
        "{{ '%999999999d' % 1 }}",
        "{{ 'x' | center(50000000) }}",
        "{{ [1] | batch(10 ** 9, 0) }}",
        "{{ ('x' * 99999) | replace('x', 'y' * 99999) }}",
        "{{ range(99999) | join('x' * 99999) }}",
        doubling("'x'", "n.s ~ n.s"),
        doubling("[1]", "[n.s, n.s]"),
        doubling("3", "n.s * n.s"),
    ],
)
def test_a_template_that_runs_away_is_stopped(shop, body):
    error = shop.document(body).check().error
    assert where(error) == ("book.md", 1)


def test_a_document_that_is_too_long_is_stopped(shop):
    body = "{% for a in range(99999) %}" + "x" * 100 + "{% endfor %}"
    assert shop.document(body).check().error["code"] == "limit"


@pytest.mark.parametrize(
    "layer",
    [
        "{for: a in range(9999), layers: [{for: b in range(9999), layers: []}]}",
        "include: card",
    ],
)
def test_a_layout_that_runs_away_is_stopped(shop, layer):
    assert shop.layers(layer).check().error["code"] == "limit"


@pytest.mark.parametrize(
    "expression",
    [
        "''.__class__",
        "kit['__class__']",
        "range.__globals__",
        "place.__self__",
        "namespace().__class__",
        "parts.book.title.origin",
        "kit.title.origin.path",
        "'{0.__class__}'.format(1)",
        "kit | attr('__class__')",
        "[kit] | map(attribute='__class__') | first",
        "self.__init__",
        "kit.clear()",
        "lipsum(1)",
    ],
)
def test_python_is_out_of_reach(shop, expression):
    error = shop.document(f"\n# Title\n{{{{ {expression} }}}}").check().error
    assert where(error) == ("book.md", 2)


def test_files_outside_the_kit_are_out_of_reach(shop):
    secret = shop.folder / "secret.svg"
    secret.write_text(RED_SQUARE)
    for name in ("../secret.svg", "..\\secret.svg", secret):
        assert shop.layers(f"art: '{name}'").check().error["code"] == "outside"
    assert shop.document("{% include '../secret.svg' %}").check().error["code"] == "outside"
    shop.deck().edit("kit.yaml", "cards.yaml", "../secret.svg")
    assert shop.check().error["code"] == "outside"


@pytest.mark.parametrize(
    "name", ["cards.yaml", "templates/card.yaml", "fonts/a.ttf", "templates/theme.yaml"]
)
def test_a_link_cannot_lead_outside(shop, name):
    secret = shop.folder / "secret.yaml"
    secret.write_text("- text: secret")
    (path := shop.deck().write(name, "")).unlink()
    link(path, secret)
    run = shop.check()
    assert run.error["code"] == "outside"
    assert "text: secret" not in run.stderr


@pytest.mark.parametrize(
    "inside",
    [
        '<image href="../secret.png" width="9" height="9"/>',
        '<use xmlns:x="http://www.w3.org/1999/xlink" x:href="other.svg#a"/>',
        '<rect style="fill: URL( other.svg#a )"/>',
        "<style>@import 'other.css';</style>",
    ],
)
def test_an_svg_cannot_refer_outside(shop, inside):
    shop.layers("art: a").write("a.svg", SQUARE.format(inside))
    error = shop.check().error
    assert (error["code"], where(error)) == ("outside", ("a.svg", 1))


def test_an_svg_cannot_pull_in_a_file_as_an_entity(shop):
    secret = shop.folder / "secret.txt"
    secret.write_text("hidden")
    doctype = f'<!DOCTYPE svg [<!ENTITY x SYSTEM "{secret.as_uri()}">]>'
    shop.layers("art: a").write("a.svg", doctype + SQUARE.format("<text>&x;</text>"))
    assert shop.check().error["code"] == "picture"


@pytest.mark.parametrize("name", ["../escape", "a/b", "CON", "'C:x'", ".hidden"])
def test_a_part_cannot_name_a_path(shop, name):
    shop.deck().edit("kit.yaml", "cards:", f"{name}:")
    assert "cannot name a file" in shop.build().error["message"]
    assert shop.output() == {}


@pytest.mark.parametrize(("depth", "code"), [(8, 0), (9, 1)])
def test_includes_nest_as_deep_as_the_limit_on_a_card_and_in_a_document(shop, depth, code):
    for level in range(1, depth + 1):
        inside = f"include: n{level + 1}" if level < depth else "shape: rect"
        shop.write(f"templates/n{level}.yaml", f"{{size: poker, layers: [{{{inside}}}]}}")
    assert shop.layers("include: n1").check().code == code
    assert shop.document("{{ place('card') }}").check().code == code
