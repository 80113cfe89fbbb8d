"""Replacing a file so that a failure leaves the old one whole, and no more people can read it."""

import errno
import os
import shutil
import stat
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

_STANDARD_OUTPUT, _STANDARD_ERROR = 1, 2


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    try:
        old = os.stat(path)
    except FileNotFoundError:
        old = None
    if old and (descriptor := _open_descriptor(Path(path), old)) is not None:
        if sys.stdout:
            sys.stdout.flush()  # so that what was printed earlier comes first
        with open(descriptor, "wb", closefd=False) as stream:
            stream.write(data)
    elif old and not stat.S_ISREG(old.st_mode):  # a pipe or a device is written to, not replaced
        Path(path).write_bytes(data)
    # Renaming needs only the folder's permission, so the file's own must be checked.
    elif old and not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
    else:
        _replace(Path(path).resolve(), data, old)


def _open_descriptor(path: Path, file: os.stat_result) -> int | None:
    """Return the descriptor by which a shell redirection has opened this file, if one has."""
    is_named = path.parent.resolve() == Path("/dev/fd").resolve() and path.name.isdigit()
    for descriptor in [int(path.name)] if is_named else [_STANDARD_OUTPUT, _STANDARD_ERROR]:
        with suppress(OSError):  # it is closed
            if os.path.samestat(os.fstat(descriptor), file):
                return descriptor
    return None


def _replace(target: Path, data: bytes, old: os.stat_result | None) -> None:
    folder = target.parent.resolve(strict=True)
    descriptor, draft = tempfile.mkstemp(prefix=".kortdomino-", dir=folder)
    try:
        with open(descriptor, "wb") as file:
            if old:  # before writing, so that the file does not keep its old time as well
                _copy_access(target, old, draft)
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        os.replace(draft, target)
    finally:
        Path(draft).unlink(missing_ok=True)
    with suppress(OSError):  # not every system can sync a folder, and the file is in place
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _copy_access(source: Path, old: os.stat_result, draft: str) -> None:
    """Give the draft the old file's owner, group, mode and access list."""
    if hasattr(os, "removexattr"):
        with suppress(OSError):  # it has an access list only if its folder hands one down
            os.removexattr(draft, "system.posix_acl_access")
    if hasattr(os, "chown"):
        # Anyone may keep a group that they are in, but only root can give a file away.
        for owner in (-1, old.st_uid):
            with suppress(OSError):
                os.chown(draft, owner, old.st_gid)
    shutil.copystat(source, draft)
    if os.stat(draft).st_gid != old.st_gid:  # another group must not inherit the old one's rights
        os.chmod(draft, stat.S_IMODE(old.st_mode) & ~stat.S_IRWXG)
