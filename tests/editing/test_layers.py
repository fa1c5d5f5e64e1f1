import pytest

from generator.editing.layers import LayerEdit, with_layer_edited
from generator.problems import Refusal

LAYOUT = """size: poker  # mine\r
layers:\r
  - {art: a, box: [1, 2, 3mm, "{{ x }}"], fit: cover}  # first\r
  - text: b\r
    Size: 9  # small\r
    bold: true\r
"""
FIRST, SECOND = ("layers", 0), ("layers", 1)


@pytest.mark.parametrize(
    ("route", "values", "old", "new"),
    [
        (FIRST, {"box": ["-5", "2", "4mm", "{{ x }}"]}, "[1, 2, 3mm,", "[-5, 2, 4mm,"),
        (FIRST, {"fit": ""}, ", fit: cover", ""),
        (FIRST, {"recolor": "#f00"}, "cover}", 'cover, recolor: "#f00"}'),
        (SECOND, {"size": "12"}, "Size: 9", "Size: 12"),
        (SECOND, {"size": ""}, "    Size: 9  # small\r\n", ""),
        (SECOND, {"box": ["-1", "2", "3", "4"]}, "true\r\n", "true\r\n    box: [-1, 2, 3, 4]\r\n"),
        ((), {"background": "red"}, "true\r\n", "true\r\nbackground: red\r\n"),
    ],
)
def test_only_the_changed_characters_are_written(route, values, old, new):
    assert with_layer_edited(LayerEdit(LAYOUT, route, "drag", values))[0] == LAYOUT.replace(
        old, new
    )


def test_a_drag_never_overwrites_an_expression():
    with pytest.raises(Refusal, match="worked out"):
        with_layer_edited(LayerEdit(LAYOUT, FIRST, "drag", {"box": ["1", "2", "3mm", "9"]}))


def test_a_layer_is_added_moved_and_deleted_with_its_comments():
    text, route = with_layer_edited(LayerEdit(LAYOUT, (), "add", {"text": "{{ card.a }}"}))
    assert (text, route) == (LAYOUT + '  - {text: "{{ card.a }}"}\r\n', ("layers", 2))
    assert with_layer_edited(LayerEdit(text, route, "delete"))[0] == LAYOUT
    text, route = with_layer_edited(LayerEdit(LAYOUT, FIRST, "forward"))
    assert text.endswith("fit: cover}  # first\r\n")
    assert with_layer_edited(LayerEdit(text, route, "backward")) == (LAYOUT, FIRST)


def test_a_comment_above_a_layer_moves_with_it():
    sky, name = "  # The sky.\n  - art: a\n", "  # Its name,\n  # large.\n  - text: b\n"
    text, _ = with_layer_edited(LayerEdit(f"layers:\n{sky}{name}", FIRST, "forward"))
    assert text == f"layers:\n{name}{sky}"
