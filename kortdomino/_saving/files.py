"""Replacing a file so that a failure leaves the old one whole."""

import errno
import os
import secrets
import stat
from contextlib import suppress
from functools import partial
from pathlib import Path

_OPEN_FILES = "/proc/self/fd"


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    try:
        old = os.stat(path)
    except FileNotFoundError:
        old = None
    if old and not stat.S_ISREG(old.st_mode):  # a pipe or a device is written to, not replaced
        Path(path).write_bytes(data)
        return
    # Renaming needs only the folder's permission, so the file's own must be checked.
    if old and not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
    target = Path(path).resolve()
    draft = target.parent.resolve(strict=True) / f".kortdomino-{secrets.token_hex(8)}"
    try:
        _write_draft(draft, data, old)
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # not every system can sync a folder, and the file is in place
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _write_draft(draft: Path, data: bytes, old: os.stat_result | None) -> None:
    nameless = _open_nameless(draft.parent)
    opener = partial(os.open, mode=0o600)
    with open(draft, "xb", opener=opener) if nameless is None else open(nameless, "wb") as file:
        file.write(data)
        file.flush()
        if old and os.name == "posix":
            # Anyone may keep a group that they are in, but only root can give a file away.
            for owner in (-1, old.st_uid):
                with suppress(OSError):
                    os.fchown(file.fileno(), owner, old.st_gid)
            os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
        os.fsync(file.fileno())
        if nameless is not None:
            # Naming a dir_fd makes Python call linkat(), which alone follows the /proc link.
            os.link(f"{_OPEN_FILES}/{nameless}", draft, src_dir_fd=nameless)


def _open_nameless(folder: Path) -> int | None:
    """Open a file that a kill leaves no trace of, where the system has such files."""
    if hasattr(os, "O_TMPFILE") and os.path.isdir(_OPEN_FILES):
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o600)
    return None
