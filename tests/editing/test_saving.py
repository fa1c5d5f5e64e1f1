"""A saved edit changes only its own characters, and reads back as it was typed."""

import csv
import io
import random

import pytest
import yaml

from generator.editing.table_text import TableText
from generator.editing.text_file import TextFile
from generator.editing.yaml_text import YamlText
from generator.problems import Refusal

BITS = [*"ab :#-,;'\"[]{}&*!|>%@\\é羊", "no", "007", "1e3", "null", ": ", " #", "\n"]


def typed_texts():
    chance = random.Random(1)
    texts = ("".join(chance.choices(BITS, k=chance.randint(1, 6))).strip() for _ in range(120))
    return list(filter(None, texts))


def with_typed(data, typed):
    route = next(route for route, node in data.root.walk() if node.value == "Oak")
    return data.with_values({route: typed}).text


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "old", "after"),
    [
        ("# Trees\n- text: ", "Oak", "  # old\n  n: '1'\n\n- {text: Ash}\n"),
        ("- {n: 1,   text: ", "'Oak'", "}  # old\n- text: Ash"),
        ("- text: ", '"Oak"', "\n- text: Ash\n"),
    ],
)
def test_yaml_keeps_all_else(before, old, after, end):
    before, after = before.replace("\n", end), after.replace("\n", end)
    for typed in typed_texts():
        saved = with_typed(YamlText(before + old + after, is_json=False), typed)
        assert (saved.startswith(before), saved.endswith(after)) == (True, True)
        assert yaml.load(saved, yaml.BaseLoader)[0]["text"] == typed


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_table_keeps_all_else(separator, end):
    before = f'n{separator}text{separator}kind{end}"1"{separator}'
    after = f'{separator}tree{end}2{separator}"Ash"{separator}tree'
    text = f"{before}Oak{after}"
    for typed in typed_texts():
        saved = with_typed(TableText(text, ".csv", 1), typed)
        assert (saved.startswith(before), saved.endswith(after)) == (True, True)
        assert list(csv.reader(io.StringIO(saved, None), delimiter=separator))[1][1] == typed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_stays(tmp_path, encoding):
    (tmp_path / "a.csv").write_bytes("text\r\nCafé".encode(encoding))
    file = TextFile.read(tmp_path / "a.csv")
    assert file.encoded(file.text + " crème") == "text\r\nCafé crème".encode(encoding)


def test_a_character_that_the_encoding_lacks_is_refused(tmp_path):
    (tmp_path / "a.csv").write_bytes("text\r\nCafé".encode("cp1252"))
    with pytest.raises(Refusal, match="has no"):
        TextFile.read(tmp_path / "a.csv").encoded("羊")
