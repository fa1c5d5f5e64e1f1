import pytest

from tests.support import Run, where

RULES = """
    data: {ranks: ranks.yaml}
    class:
      min: 2
      max: 40
      assign: {field: role, from: ranks, counts: {chief: students // 4 or 1}, rest: hand}
      split: {leaders: student.role.id == 'chief'}
"""
LIST = (
    "{% for s in deal.students %}<{{ s.name }}/{{ s.role.id }}/{{ s.group.number }}> {% endfor %}"
)


@pytest.fixture
def deal(shop):
    shop.document(LIST, RULES).write("ranks.yaml", "[{id: chief, aliases: [Queen]}, {id: hand}]")

    def dealt(*options):
        text = shop.build(*options).pdf("book").text()
        return [tuple(entry.split("/")) for entry in text[1:-1].split("> <")]

    return dealt


def test_counts_follow_the_class_size_and_groups_are_even(deal):
    students = deal("--students", "14")
    assert sorted(group for _, role, group in students if role == "chief") == ["1", "2", "3"]
    assert sorted([group for *_, group in students].count(n) for n in "123") == [4, 5, 5]


def test_the_seed_decides_and_the_rosters_order_does_not(shop, deal):
    names = [f"Pupil {letter}" for letter in "ABCDEFGHIJKL"]
    one, other = shop.write("a.txt", "\n".join(names)), shop.write("b.txt", "\n".join(names[::-1]))
    assert deal("--roster", one) == deal("--roster", other)[::-1]
    assert deal("--roster", one) != deal("--roster", one, "--seed", "2")


def test_a_role_column_pins(shop, deal):
    roster = shop.write("a.csv", "Name,Role\nAl,\nBo, QUEEN\nCy,\nDi,hand\n")
    assert [role for _, role, _ in deal("--roster", roster)] == ["hand", "chief", "hand", "hand"]
    shop.edit("a.csv", "QUEEN", "cheif")
    error = shop.check("--roster", roster).error
    assert (where(error), "chief" in error["hint"]) == (("a.csv", 3), True)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.txt", "Ada Byron\nJo Li\nJo Li\n"),
        ("a.txt", "1. Byron, Ada\n2. Li, Jo (004171)\n3. Li, Jo\n"),
        ("a.txt", "Class 7B\nStudents:\nAda Byron\nJo Li\nJo Li\nTotal: 3\n"),
        ("a.csv", "Name,Role\nAda Byron,Student\nJo Li,student\nJo Li,\n"),
        ("a.csv", "Ada Byron\nJo Li\nJo Li\n"),
        (
            "a.csv",
            "Period 3,,\nLast Name,First Name,Student ID\nByron,Ada,1\n,,\nLi,Jo,2\nLi,Jo,3\n",
        ),
        ("a.csv", 'Student;ID\n"Byron, Ada";1\n"Li, Jo";2\n"Li, Jo";3\n'),
        ("a.tsv", "SURNAME\tname\nByron\tAda\nLi\tJo\nLi\tJo\n"),
        ("a.txt", "Surname, Forename\n1 Byron, Ada (7B)\n2 Li, Jo (7B)\n3 Li,Jo 7C\n3 May 2026"),
        (
            "a.txt",
            "Oak School\n7B History\nAda Byron 10/12/2015\nJo Li, Year 7\nJo Li\nPage 1 of 1",
        ),
        (
            "a.csv",
            "Oak,\n7B,Autumn\nSurname,Forenames\nByron,Ada\nLi,Jo\nLi,Jo\nKeep this list safe,",
        ),
        ("a.csv", "Legal Surname,Legal Forename,Known as\nByron,Augusta,Ada\nLi,Jo,\nLi,Jo,Jo Li"),
        (
            "a.csv",
            "Last login,lastName,firstName,Parent name\nx,Byron,Ada,Anne\ny,Li,Jo,B\nz,Li,Jo,C",
        ),
        ("a.csv", "Child's given name(s),FAMILY_NAME\nAda,Byron\nJo,Li\nJo,Li"),
        ("a.csv", "Nom;Prénom;Classe\nByron;Ada;5e\nLi;Jo;5e\nLi;Jo;5e"),
        (
            "a.csv",
            'Student,ID,Quiz\n,,Manual\nPoints Possible,,9\n"Byron, Ada",1,8\n'
            '"Li, Jo",2,8\n"Li, Jo",3,8\n"Student, Test",4,8',
        ),
        ("a.txt", "1\tAda\tByron\tF\n2\tJo\tLi\tF\n3\tJo\tLi\tM"),
        ("a.json", '[{"name": "Ada Byron"}, {"name": "Jo Li"}, {"name": "Jo Li"}]'),
        ("a.yaml", "- Ada Byron\n- Jo Li\n- Jo Li\n"),
    ],
)
def test_rosters_as_people_keep_them(shop, deal, name, source):
    names = [name for name, *_ in deal("--roster", shop.write(name, source))]
    assert names == ["Ada Byron", "Jo Li", "Jo Li"]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("1,2\n3,4\n5,6\n", "no column"),
        ("Student\n00417\n00418\nAl\n", "no name"),
        ("Name\nAda\n", "2 to 40"),
        ("Name\nAda\nༀༀ\n", "no font"),
    ],
)
def test_a_roster_that_cannot_be_used_says_why(shop, deal, source, said):
    run = shop.check("--roster", shop.write("a.csv", source))
    assert said in run.errors[0]["message"]
    assert where(run.errors[0])[0] == "a.csv"


def test_a_font_beside_the_roster_is_used(shop, deal):
    (shop.folder / "fonts").mkdir()
    (shop.folder / "fonts" / "mine.ttf").write_text("not a font")
    (shop.folder / "class.txt").write_text("Al\nBo")
    assert where(shop.check("--roster", shop.folder / "class.txt").warnings[0])[0] == "mine.ttf"


def test_a_class_size_out_of_range_or_at_odds_with_the_roster(shop, deal):
    run = shop.check("--students", "41")
    assert (run.code, "2 to 40" in run.stderr) == (2, True)
    roster = shop.write("a.txt", "Al\nBo\n")
    assert "--students is 3" in shop.check("--roster", roster, "--students", "3").error["message"]
    assert shop.deck().check("--students", "3").code == 2


def test_suffixes_go_last_and_names_that_look_like_headings_stay(shop, deal):
    typed = ["Okoro, Dan, Jr.", "Marsh Jr., Owen", "Pike, Theo III", "Lena Voss, Jr."]
    names = ["Dan Okoro, Jr.", "Owen Marsh Jr.", "Theo Pike III", "Lena Voss, Jr."]
    same = ["Page Turner", "May Register", "Pupil 12", "Al Li", "Nick", "Christian", "Pupil F"]
    assert [
        n for n, *_ in deal("--roster", shop.write("a.txt", "\n".join(typed + same)))
    ] == names + same


def test_the_names_that_were_read_are_shown(shop, deal):
    run = Run(
        "check",
        shop.kit,
        "--roster",
        shop.write("a.txt", "Arden\tMila\nDahl\tPer\nEze\tAda\nGill\tTara"),
    )
    assert "Read 4 names: Arden Mila; Dahl Per; Eze Ada; ..." in run.stdout
    assert 'read as "Arden Mila"' in run.stderr
