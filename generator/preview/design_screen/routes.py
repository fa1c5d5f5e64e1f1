"""The design screen's routes: each kit's gallery, its pictures, and its editor."""

import asyncio
import json
import secrets
import threading
import time
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from generator.options import read_options
from generator.pdf.raster import face_png, with_bleed
from generator.preview.copies import kit_id, new_copy
from generator.preview.design_screen import editor
from generator.preview.design_screen.editor import Editor
from generator.preview.design_screen.gallery import SHOWN_BLEED, Gallery
from generator.preview.design_screen.new_deck import NewDeck, new_deck
from generator.preview.guard import json_body
from generator.preview.notes import for_designer
from generator.preview.print_screen.service import PICTURE_SIZES
from generator.problems import Problems, WrongCall

_POLL_SECONDS, _LONGEST_WAIT = 0.01, 20
_MOST_GALLERIES = 6
_CHOICES = ("students", "set", "ink")


_Asked = TypeVar("_Asked", bound=BaseModel)


async def _from_the_page(request: Request, kind: type[_Asked]) -> _Asked:
    # A browser always says where a POST comes from, and the guard has seen that it is here.
    if "origin" not in request.headers:
        raise HTTPException(403, "Only the page itself can edit a kit.")
    try:
        return kind.model_validate_json(await json_body(request))
    except ValidationError:
        raise HTTPException(400, "The edit could not be read.") from None


class DesignRoutes:
    def __init__(self, kits: list[Path], stop: threading.Event) -> None:
        self._kits, self._stop = kits, stop
        # By kit and choices, the one that was asked for last at the end.
        self._galleries: dict[tuple[Path, str], tuple[str, Gallery]] = {}
        self._editors: dict[Path, Editor] = {}
        self._picture = lru_cache(maxsize=512)(self._drawn)
        self.routes = [
            Route("/api/decks", self._new_deck, methods=["POST"]),
            Route("/api/kits/{kit}/gallery", self._state),
            Route("/api/kits/{kit}/faces/{size}/{look}.png", self._face),
            Route("/api/kits/{kit}/edit/{verb}", self._edit, methods=["POST"]),
        ]

    def _kit(self, request: Request) -> Path:
        named = {name: kit for n, kit in enumerate(self._kits) for name in (str(n), kit_id(kit))}
        path = named.get(request.path_params["kit"])
        if path is None:
            raise HTTPException(404)
        self._editors.setdefault(path, Editor(path))
        return path

    def _gallery(self, request: Request) -> tuple[str, Gallery]:
        """With a name that no other gallery has had, by which a page knows to start afresh."""
        key = self._kit(request), request.query_params.get("choices", "{}")
        self._galleries = {
            k: pair for k, pair in self._galleries.items() if not pair[1].stop.is_set()
        }
        if key not in self._galleries:
            try:
                given = json.loads(key[1])
                options = read_options({name: given.get(name) or None for name in _CHOICES})
            except (ValueError, AttributeError) as error:
                raise HTTPException(400, str(error)) from None
            self._galleries[key] = secrets.token_hex(8), Gallery(key[0], options)
        self._galleries[key] = self._galleries.pop(key)
        if len(self._galleries) > _MOST_GALLERIES:
            self._galleries.pop(next(iter(self._galleries)))[1].stop.set()
        self._galleries[key][1].asked_at = time.monotonic()
        return self._galleries[key]

    async def _state(self, request: Request) -> Response:
        """Answers as soon as there is something newer than `after`."""
        (name, gallery), after = self._gallery(request), request.query_params.get("after", "")
        is_same = request.query_params.get("gallery", name) == name
        seen = int(after) if is_same and after.isdecimal() and len(after) < 12 else 0
        deadline = time.monotonic() + _LONGEST_WAIT
        while time.monotonic() < deadline:
            if gallery.version != seen or self._stop.is_set() or gallery.stop.is_set():
                break
            await asyncio.sleep(_POLL_SECONDS)
        state = gallery.as_json(seen) | self._editors[gallery.path].state(gallery)
        return JSONResponse(state | {"gallery": name})

    def _drawn(self, path: Path, look: str, longest: int) -> bytes:
        galleries = [
            gallery for _, gallery in list(self._galleries.values()) if gallery.path == path
        ]
        face = self._editors[path].drafts.get(look) or next(
            filter(None, (g.face(look) for g in galleries)), None
        )
        if face is None:
            raise HTTPException(404)
        return face_png(with_bleed(face, SHOWN_BLEED), longest)

    async def _face(self, request: Request) -> Response:
        sizes, given = PICTURE_SIZES | {"medium": 900}, request.path_params
        if given["size"] not in sizes:
            raise HTTPException(404)
        picture = await run_in_threadpool(
            self._picture, self._kit(request), given["look"], sizes[given["size"]]
        )
        return Response(picture, headers={"Cache-Control": "max-age=3600"}, media_type="image/png")

    async def _edit(self, request: Request) -> Response:
        asked = await _from_the_page(request, editor.Request)
        _, gallery = self._gallery(request)
        own = self._editors[gallery.path]
        verbs: dict[str, Callable[[Gallery, editor.Request], dict[str, Any]]] = {
            **{"open": own.open, "draft": own.draft, "save": own.save, "undo": own.undo},
            **{"redo": partial(own.undo, is_redo=True), "find": own.find, "replace": own.replace},
            **{"layers": own.layers, "arrange": own.arrange, "upload": own.upload},
            "copy": self._copy,
        }
        if request.path_params["verb"] not in verbs:
            raise HTTPException(404)
        problems = Problems()
        try:
            with problems.caught_with_system_faults():
                return JSONResponse(
                    await run_in_threadpool(verbs[request.path_params["verb"]], gallery, asked)
                )
        except WrongCall as error:
            problems.error("option", str(error), "Change the choices above.", None)
        return JSONResponse({"refused": [for_designer(gallery.folder, p) for p in problems]}, 409)

    async def _new_deck(self, request: Request) -> Response:
        asked, problems = await _from_the_page(request, NewDeck), Problems()
        with problems.caught_with_system_faults():
            folder, pictures = await run_in_threadpool(new_deck, asked)
            self._kits.append(folder)
            return JSONResponse(
                {"kit": kit_id(folder), "folder": str(folder), **pictures._asdict()}
            )
        return JSONResponse({"refused": [for_designer(Path.cwd(), p) for p in problems]}, 409)

    def _copy(self, gallery: Gallery, _: editor.Request) -> dict[str, Any]:
        self._kits.append(copy := new_copy(gallery.path))
        return {"kit": kit_id(copy), "folder": str(copy)}
