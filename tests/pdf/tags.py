"""A tagged PDF as a screen reader meets it."""

import re
import subprocess

import pikepdf

from tests.support import program


def outline(path):
    """Such as "H1(Rules) P(Pay 2 [gold])". A picture is its description in square brackets."""
    with pikepdf.open(path) as pdf:
        texts = {page.obj.objgen: _marked(page) for page in pdf.pages}
        return re.sub(r" +(?=\))", "", " ".join(_said(pdf.Root.StructTreeRoot.K, texts).split()))


def _said(node, texts):
    if "/S" not in node:
        return texts[node.Pg.objgen][node.MCID] if "/MCID" in node else ""
    if node.S == "/Figure":
        return f"[{node.get('/Alt', '')}]"
    if "/ActualText" in node:
        return str(node.ActualText)
    inside = "".join(_said(kid, texts) for kid in node.K)
    return (
        inside
        if node.S in ("/Document", "/Sect", "/Div", "/LBody")
        else f"{str(node.S)[1:]}({inside}) "
    )


def _marked(page):
    found, marks, letters = {}, [], {}
    for operands, operator in pikepdf.parse_content_stream(page, "BDC BMC EMC Tf TJ"):
        match str(operator):
            case "BDC" | "BMC":
                marks.append(operands[1].get("/MCID") if operands[1:] else None)
                found[marks[-1]] = ""
            case "EMC":
                marks.pop()
            case "Tf":
                table = page.Resources.Font[operands[0]].ToUnicode.read_bytes().decode()
                letters = dict(re.findall(r"<(\w{4})> <(\w+)>", table))
            case "TJ":
                codes = "".join(
                    bytes(p).hex().upper() for p in operands[0] if isinstance(p, pikepdf.String)
                )
                text = "".join(letters.get(code, "") for code in re.findall("....", codes))
                found[marks[0]] += bytes.fromhex(text).decode("utf-16-be")
    return found


def claims_ua(path):
    return b"<pdfuaid:part>1<" in path.read_bytes()


def failures(*paths):
    """What veraPDF has against the files."""
    command = [program("verapdf"), "--flavour", "ua1", "--format", "text", "--verbose", *paths]
    lines = subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()
    assert sum(line.startswith(("PASS", "FAIL")) for line in lines) == len(paths)
    return [line for line in lines if not line.startswith("PASS")]
