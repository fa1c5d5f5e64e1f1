"""The routes of the page, and the server that answers them on this computer alone."""

import gc
import socket
import threading
import webbrowser
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import FrameType
from urllib.parse import quote

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from generator.preview.assets import page_files
from generator.preview.copies import with_copies
from generator.preview.design_screen.routes import DesignRoutes
from generator.preview.guard import OwnBrowserOnly, json_body
from generator.preview.print_screen.service import PrintService

# Stated here because Windows takes these from its registry, where they can be wrong.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_TIDYING_SECONDS = 60


class Routes:
    def __init__(self, kits: Sequence[Path], stop: threading.Event) -> None:
        self._assets, self.printing = page_files(), PrintService(with_copies(kits))
        # By ticket, the pages that each running build has made so far.
        self._progress = Counter[str]()
        self.routes = [
            Route("/", self._asset),
            Route("/static/{name}", self._asset),
            Route("/api/progress", self._how_far),
            *DesignRoutes(self.printing.kits, stop).routes,
            Route("/api/{path:path}", self._print_screen, methods=["GET", "POST"]),
        ]

    def _asset(self, request: Request) -> Response:
        if (path := self._assets.get(request.path_params.get("name", "index.html"))) is None:
            raise HTTPException(404)
        return FileResponse(path, media_type=_MEDIA_TYPES.get(path.suffix))

    def _how_far(self, request: Request) -> Response:
        return JSONResponse(self._progress.get(request.query_params.get("ticket", ""), 0))

    async def _print_screen(self, request: Request) -> Response:
        body = await json_body(request) if request.method == "POST" else None
        path, ticket = request.path_params["path"], request.query_params.get("ticket", "")
        try:
            reply = await run_in_threadpool(
                self.printing.answer, path, body, lambda _: self._progress.update([ticket])
            )
        finally:
            self._progress.pop(ticket, None)
        saved_as = f"attachment; filename*=utf-8''{quote(reply.file_name)}"
        headers = {"Content-Disposition": saved_as} if reply.file_name else {}
        return Response(reply.body, reply.status, headers, reply.media_type)

    def forget_old_kits(self, stop: threading.Event) -> None:
        while not stop.wait(_TIDYING_SECONDS):
            self.printing.held.forget_old()


def listen(port: int) -> socket.socket:
    """Raises OSError if the port is busy."""
    return socket.create_server(("127.0.0.1", port))


def serve(listener: socket.socket, kits: Sequence[Path], open_at: str | None) -> None:
    # Unlike a single build, each save leaves a whole kit behind to be collected.
    gc.set_threshold(200_000, 20, 20)
    stop = threading.Event()
    site = Routes(kits, stop)
    threading.Thread(target=site.forget_old_kits, args=[stop], daemon=True).start()

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            stop.set()  # so that waiting pages are answered, and do not hold up the exit
            super().handle_exit(sig, frame)

    app = OwnBrowserOnly(Starlette(routes=site.routes), listener.getsockname()[1])
    if open_at:
        threading.Thread(target=webbrowser.open, args=[open_at], daemon=True).start()
    with suppress(KeyboardInterrupt):
        Server(uvicorn.Config(app, log_level="error", lifespan="off", ws="none")).run([listener])
