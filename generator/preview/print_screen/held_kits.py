"""Kits that have been made, held in memory for downloading: a few, and not for long."""

import io
import secrets
import threading
import time
import zipfile
from dataclasses import dataclass, field

from generator.build.result import Result

MOST_KITS, LONGEST_SECONDS = 8, 3600


@dataclass
class HeldKit:
    # The game and the class, with which each download's name starts.
    stem: str
    # By path in the kit's folder.
    files: dict[str, bytes]
    # After someone has joined or left, the PDF of the pages that have changed.
    reprint: bytes = b""
    # While some parts wait to be asked for: the build so far, and the kit's stamp at that time.
    begun: tuple[Result, object] | None = None
    made_at: float = field(default_factory=time.monotonic)

    def zipped(self) -> bytes:
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in self.files.items():
                archive.writestr(name, data)
        return file.getvalue()


class HeldKits:
    def __init__(self) -> None:
        self._kits, self._lock = dict[str, HeldKit](), threading.Lock()

    def hold(self, kit: HeldKit) -> str:
        token = secrets.token_urlsafe(16)
        with self._lock:
            self._kits = dict([*self._kits.items(), (token, kit)][-MOST_KITS:])
        return token

    def get(self, token: str) -> HeldKit | None:
        self.forget_old()
        return self._kits.get(token)

    def release(self, token: str) -> None:
        with self._lock:
            self._kits.pop(token, None)

    def forget_old(self) -> None:
        oldest = time.monotonic() - LONGEST_SECONDS
        with self._lock:
            self._kits = {token: kit for token, kit in self._kits.items() if kit.made_at > oldest}
