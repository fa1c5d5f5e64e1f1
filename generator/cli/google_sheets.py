"""Fetching one Google sheet. Nothing else in a kit's life touches the network."""

import re
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qsl, urlencode, urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from generator import limits
from generator.problems import Refusal, quoted

SERVER = "https://docs.google.com"
FORMATS = {".csv": "csv", ".tsv": "tsv", ".xlsx": "xlsx", ".ods": "ods"}
_LINK = re.compile(
    r"https://docs\.google\.com(?P<domain>/a/[\w-][\w.-]*)?/spreadsheets(?:/u/\d)?"
    r"/d/(?P<published>e/)?(?P<id>[\w-]+)(?P<rest>[/?#].*)?",
    re.ASCII,
)
# Google hands the file over from one of these.
_FILE_SERVERS = re.compile(r"https://[\w.-]+\.googleusercontent\.com")
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype|html|head|body|\?xml)", re.IGNORECASE)
_SECONDS = 30


def download(link: str, suffix: str) -> bytes:
    """The sheet as a file of that kind."""
    try:
        with build_opener(_OnlyToGoogle).open(
            _export_address(link, suffix), None, _SECONDS
        ) as reply:
            data: bytes = reply.read(limits.FILE_BYTES + 1)
            is_page, is_cut_short = reply.headers.get_content_subtype() == "html", reply.length
    except HTTPError as error:
        if error.code in (401, 403):
            raise _sign_in() from None
        hint = "Check that the link opens in a browser, or try again later."
        raise _kept(f"Google answered {error.code} {error.reason}", hint) from None
    except (OSError, HTTPException) as error:
        reason = getattr(error, "reason", None) or error
        raise _kept(f"Google cannot be reached: {reason}", "Check the connection.") from None
    if is_page or _WEB_PAGE.match(data):
        raise _sign_in()
    if len(data) > limits.FILE_BYTES:
        raise _kept(f"the sheet is larger than {limits.FILE_BYTES // 10**6} MB", "Split it.")
    if is_cut_short:
        raise _kept("the download was cut short", "Try again.")
    return data


def _export_address(link: str, suffix: str) -> str:
    if not (found := _LINK.fullmatch(link.strip())):
        hint = "Copy the sheet's address, which starts https://docs.google.com/spreadsheets/d/."
        raise Refusal("pull", f"{quoted(link)} is not a link to Google Sheets", hint)
    parts, rest = urlsplit(link.strip()), found["rest"] or ""
    given = dict(parse_qsl(f"{parts.query}&{parts.fragment}"))
    # A workbook comes whole, and text comes one tab at a time.
    tab = ("gid", "sheet") if suffix in (".csv", ".tsv") else ()
    query = {key: given[key] for key in (*tab, "resourcekey") if key in given}
    if found["published"]:
        query |= {"single": "true"} if "gid" in query else {}
        path, query["output"] = f"e/{found['id']}/pub", FORMATS[suffix]
    elif rest.startswith("/gviz/") and suffix == ".csv":
        # Only this kind of link is known to find a tab by its name.
        path, query["tqx"] = f"{found['id']}/gviz/tq", "out:csv"
    else:
        path, query["format"] = f"{found['id']}/export", FORMATS[suffix]
    return f"{SERVER}{found['domain'] or ''}/spreadsheets/d/{path}?{urlencode(query)}"


class _OnlyToGoogle(HTTPRedirectHandler):
    def redirect_request(self, request: Request, *reply: Any) -> Request | None:
        target = urlsplit(reply[-1])
        server = f"{target.scheme}://{target.netloc}"
        if target.hostname == "accounts.google.com":
            raise _sign_in()
        if server != SERVER and not _FILE_SERVERS.fullmatch(server):
            hint = "If this network asks you to sign in, do that in a browser first."
            raise _kept(f"the link leads to {quoted(server)}, which is not Google Sheets", hint)
        return super().redirect_request(request, *reply)


def _sign_in() -> Refusal:
    hint = 'In Google Sheets, choose Share, and then "Anyone with the link" as a viewer.'
    return _kept("Google sent a sign-in page, and not the sheet", hint)


def _kept(reason: str, hint: str) -> Refusal:
    return Refusal("pull", f"{reason}. The file is as it was", hint)
