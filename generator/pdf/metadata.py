"""What a file says of itself: its title, author and date, and any standard that it meets."""

import hashlib
import re
from html import escape
from typing import Any, Literal, NamedTuple

from generator.kit.models.kit import KitSpec
from generator.pdf.canvas import Name

PressStandard = Literal["PDF/X-4", "PDF/X-1a:2003"]
_PRODUCER = "Woolpress"
# PDF/X must have a date, and today's would change the file's bytes.
_NO_DATE = "2000-01-01"
_SPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
    "pdfuaid": "http://www.aiim.org/pdfua/ns/id/",
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
}
_PACKET = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about=""{}>
{}</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>"""
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class About(NamedTuple):
    title: str = ""
    language: str = "en"
    author: str = ""
    # A year, a month or a day, as in 2026-03-14.
    date: str = ""

    @classmethod
    def of(cls, kit: KitSpec, title: str) -> "About":
        return cls(f"{kit.title}: {title}", kit.language.replace("_", "-"), kit.author, kit.date)

    def dated(self) -> "About":
        return self._replace(date=self.date + _NO_DATE[len(self.date) :])

    @property
    def has_language(self) -> bool:
        return bool(re.fullmatch(r"[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8})*", self.language))

    def info(self, standard: PressStandard | None) -> dict[str, Any]:
        time = "000000+00'00'" if standard else ""
        date = self.date and f"D:{self.date.replace('-', '')}{time}"
        entries = {"Title": self.title, "Author": self.author, "CreationDate": date}
        entries |= {"ModDate": date, "Creator": _PRODUCER, "Producer": _PRODUCER}
        if standard:
            entries |= {"GTS_PDFXVersion": standard, "Trapped": Name("False")}
        return {key: value for key, value in entries.items() if value}

    def xmp(self, standard: PressStandard | None, is_accessible: bool) -> bytes:
        title, author = (escape(_NOT_IN_XML.sub("", text)) for text in (self.title, self.author))
        date = self.date + "T00:00:00+00:00" * bool(standard)
        entries = {
            "dc:title": f'<rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt>',
            "dc:creator": author and f"<rdf:Seq><rdf:li>{author}</rdf:li></rdf:Seq>",
            **dict.fromkeys(["xmp:CreateDate", "xmp:ModifyDate", "xmp:MetadataDate"], date),
            **dict.fromkeys(["xmp:CreatorTool", "pdf:Producer"], _PRODUCER),
            "pdfuaid:part": "1" * is_accessible,
        }
        if standard:
            digest = hashlib.sha256(ascii(self).encode()).hexdigest()
            entries |= {
                "pdfxid:GTS_PDFXVersion": standard,
                "pdf:Trapped": "False",
                "xmpMM:DocumentID": f"xmp.did:{digest[:32]}",
                "xmpMM:VersionID": "1",
                "xmpMM:RenditionClass": "default",
            }
        entries = {key: value for key, value in entries.items() if value}
        used = dict.fromkeys(key.partition(":")[0] for key in entries)
        spaces = "".join(f' xmlns:{name}="{_SPACES[name]}"' for name in used)
        body = "".join(f"<{key}>{value}</{key}>\n" for key, value in entries.items())
        return _PACKET.format(spaces, body).encode()
