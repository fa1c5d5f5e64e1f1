"""Files by path, and the same as an archive. No date is kept, so a site's bytes are repeatable."""

import io
import tarfile
import zipfile

Files = dict[str, bytes]


def zipped(files: Files) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return file.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def as_tar_xz(files: Files) -> bytes:
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w:xz") as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return file.getvalue()
