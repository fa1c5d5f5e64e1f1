"""A site's files, and what its page and its service worker are told of them."""

import gzip
import hashlib
import json
import re
import tempfile
from collections import ChainMap
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator.art.printed_sizes import sizes_noted
from generator.build.calls import check_names
from generator.build.result import Progress
from generator.kit.files.folders import BUNDLE
from generator.kit.loaded import Kit
from generator.kit.opening import open_kit
from generator.options import LETTER_COUNTRIES, Options, read_options
from generator.output.file_set import FileSet
from generator.preview import catalogue
from generator.preview.assets import page_files
from generator.preview.samples import samples
from generator.problems import Problems, WrongCall
from generator.site import ready_made
from generator.site.archives import Files
from generator.site.engine_files import files_in, on_demand_fonts
from generator.site.fetching import Runtime, fetch_runtime, find_npm, pins
from generator.site.hyphen_files import hyphen_files
from generator.site.kit_files import font_licences, published_files
from generator.site.pictures import kit_contents, prepared_pictures
from generator.site.rehearsal import Rehearsed, rehearse

_HERE = Path(__file__).parent
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:;"
    " object-src 'none'; base-uri 'none'; form-action 'none'"
)
_UNSAFE = re.compile(r"[^A-Za-z0-9.-]")
_ONLY_ON_A_SERVER = re.compile(r"<!-- server -->.*?<!-- end -->\n?", re.DOTALL)


class Site(NamedTuple):
    files: FileSet
    # By kit, those of its own files that anyone can now read.
    published: dict[str, list[str]]


def make_site(paths: Sequence[Path], problems: Problems, progress: Progress) -> Site:
    """The kits are built before anything is fetched, so that a fault in one costs no download."""
    if not all(path.is_dir() for path in paths):
        raise WrongCall("KIT", "name a kit's folder or a bundled game, not a data file.")
    site, npm = FileSet("", is_whole=True), find_npm()
    kits = [open_kit(path, Options(), problems) for path in paths]
    check_names(kits, Options())
    games, own, pictures = [], {}, {}
    for kit in kits:
        with sizes_noted() as pictures[kit]:
            games.append(list(ready_made.ready_made(kit, progress)))
            own[kit] = {} if problems.failed else published_files(kit, progress)
    if problems.failed:
        return Site(site, {})
    contents = {kit: kit_contents(kit, own[kit], pictures[kit]) for kit in kits}
    later = {kit: contents[kit][1] | prepared_pictures(kit, pictures[kit]) for kit in kits}
    files = _page(ready_made.as_html(games))
    with tempfile.TemporaryDirectory(prefix="woolpress-") as scratch:
        runtime = fetch_runtime(npm, Path(scratch))
        on_demand, hyphen_licences = hyphen_files(runtime, kits)
        on_demand |= runtime.on_demand | {n: p.read_bytes() for n, p in on_demand_fonts().items()}
        runtime.licences.update(hyphen_licences)
        at_once = {kit: contents[kit][0] for kit in kits}
        rehearsed = rehearse(
            runtime, at_once, dict(ChainMap(on_demand, *later.values())), Path(scratch)
        )
    on_demand = dict(ChainMap(on_demand, *(later[kit] for kit in rehearsed.kits)))
    lasting, about = _engine(rehearsed, on_demand) if rehearsed.kits else ({}, {})
    files |= _catalogue({kit: kits.index(kit) for kit in rehearsed.kits}, about)
    shell = sorted(files)
    for each in (each for game in games for each in game):
        files |= {f"{each.stem}.pdf": each.pdf, f"{each.stem}.zip": each.zipped}
    files |= _licences(runtime, kits)
    files |= lasting | {"sw.js": _service_worker(files, shell, lasting, about), ".nojekyll": b"\n"}
    for name, data in files.items():
        site.add(name, data, {"part": "site"})
    return Site(site, {kit.name: list(own[kit]) for kit in rehearsed.kits})


def _page(downloads: str) -> Files:
    """The local server's page, with the backend.js that calls a worker instead."""
    own = {path.name: path for path in (_HERE / "static").iterdir() if path.is_file()}
    paths = {
        name: p
        for name, p in (page_files() | own).items()
        if name != "index.html" and "design_screen" not in p.parts[-3:]
    }
    html = _ONLY_ON_A_SERVER.sub("", page_files()["index.html"].read_text(encoding="utf-8"))
    head = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
    head += '<link rel="stylesheet" href="static/site.css">\n'
    html = html.replace(
        "<!-- site head -->", f'{head}<script type="module" src="static/ready.js"></script>'
    )
    section = (
        paths.pop("ready.html").read_text(encoding="utf-8").replace("<!-- games -->", downloads)
    )
    html = html.replace(
        "<!-- site link -->", '<p><a href="#ready">Or take a ready-made PDF</a></p>'
    )
    del paths["sw.js"]
    page = {"index.html": html.replace("<!-- site downloads -->", section).encode()}
    return page | {f"static/{name}": path.read_bytes() for name, path in paths.items()}


def _catalogue(kits: dict[Kit, int], engine: dict[str, Any]) -> Files:
    """The form is made from this, and so can be filled in before the engine has loaded.

    `kits` gives each one's place among the ready-made games.
    """
    covers = {f"covers/{n}.png": catalogue.cover(kit.path) for n, kit in enumerate(kits)}
    # Paper that a kit does not fix is the visitor's, and not the publisher's.
    described = [
        catalogue.describe(kit.path)
        | {"paper": kit.spec.paper and kit.paper.name, "ready": f"#{ready_made.anchor(number)}"}
        for kit, number in kits.items()
    ]
    for number, kit in enumerate(kits):
        if described[number]["ticks"]:
            usual = {"samples": samples(kit.path, read_options({"paper": "a4"}))}
            covers[f"covers/{number}.json"] = json.dumps(usual).encode()
    about = {"kits": described, "letter_countries": LETTER_COUNTRIES, "engine": engine}
    return {"site.json": json.dumps(about).encode()} | {n: png for n, png in covers.items() if png}


def _engine(rehearsed: Rehearsed, on_demand: Files) -> tuple[Files, dict[str, Any]]:
    """Each file is named after its content, so that no cache can hold a stale one."""
    files: Files = {}

    def added(name: str, data: bytes) -> dict[str, Any]:
        address = f"lasting/{_digest(data)}-{_UNSAFE.sub('_', name)}"
        files[address] = data
        return {"address": address, "size": len(data)}

    # Packed here, since a plain file server compresses nothing.
    packed = {
        name: added(f"{name}.packed", gzip.compress(data, mtime=0))
        for name, data in rehearsed.files.items()
        if not name.endswith(".mjs")
    }
    modules = {
        n: added(f"{n[:-4]}.js", data) for n, data in rehearsed.files.items() if n not in packed
    }
    later = {name: added(name.rpartition("/")[2], data) for name, data in on_demand.items()}
    folders = [kit.name for kit in rehearsed.kits]
    return files, {"packed": packed, "modules": modules, "onDemand": later, "kits": folders}


def _service_worker(
    files: Files, shell: list[str], lasting: Files, engine: dict[str, Any]
) -> bytes:
    version = hashlib.sha256(b"".join(hashlib.sha256(d).digest() for d in files.values()))
    kept = {name: files[name] for name in files if name in shell or name.startswith("ready/")}
    needed = [
        each["address"] for kind in ("packed", "modules") for each in engine.get(kind, {}).values()
    ]
    about = {
        "version": version.hexdigest()[:16],
        "shell": shell,
        "engine": needed,
        "digests": {name: _digest(data) for name, data in sorted((kept | lasting).items())},
    }
    script = (_HERE / "static" / "sw.js").read_text(encoding="utf-8")
    return f"const SITE = {json.dumps(about | {'policy': _POLICY})};\n{script}".encode()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _licences(runtime: Runtime, kits: Sequence[Kit]) -> Files:
    paths = {path.name: path for path in (_HERE / "licences").iterdir()}
    for owner, folder in (
        {"fonts": BUNDLE / "fonts"} | {kit.name: kit.path for kit in kits}
    ).items():
        paths |= {
            f"{owner}/{name}": path for name, path in font_licences(dict(files_in(folder))).items()
        }
    paths |= {f"woolpress/{name}": BUNDLE / name for name in ("LICENSE", "NOTICE.md")}
    texts = runtime.licences | {name: path.read_bytes() for name, path in paths.items()}
    versions = "".join(f"  {pin}\n" for _, pin in pins())
    texts["README.txt"] += f"{versions}\nThe files in this folder:\n".encode()
    texts["README.txt"] += "".join(f"  {name}\n" for name in sorted(texts)).encode()
    return {f"licences/{name}": data for name, data in texts.items()}
