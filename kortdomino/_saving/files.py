"""Replacing a file so that a failure leaves the old one whole, and no more people can read it."""

import errno
import os
import stat
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

_STANDARD_OUTPUT, _STANDARD_ERROR = 1, 2
_ACCESS_LIST = "system.posix_acl_access"


def would_replace(path: Path) -> bool:
    """Say whether saving here replaces a file. A pipe, a device or our own output is added to."""
    return path.is_file() and _open_descriptor(path) is None


def write_atomically(path: Path, data: bytes) -> None:
    if not path.exists():
        _replace(path, data, old=None)
    elif would_replace(path):
        old = path.stat()
        # Renaming needs only the folder's permission, so the file's own must be checked.
        if not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        _replace(path, data, old)
    elif (descriptor := _open_descriptor(path)) is None:
        path.write_bytes(data)
    else:
        if sys.stdout:
            sys.stdout.flush()  # so that what was printed earlier comes first
        with open(descriptor, "wb", closefd=False) as stream:
            stream.write(data)


def _open_descriptor(path: Path) -> int | None:
    """Return the descriptor by which a shell redirection has opened this file, if one has."""
    is_named = path.name.isdecimal() and path.parent.resolve() == Path("/dev/fd").resolve()
    for descriptor in [int(path.name)] if is_named else [_STANDARD_OUTPUT, _STANDARD_ERROR]:
        with suppress(OSError):  # it is closed
            opened = os.fstat(descriptor)
            if opened.st_ino and os.path.samestat(opened, path.stat()):  # 0 means "unknown"
                return descriptor
    return None


def _replace(path: Path, data: bytes, old: os.stat_result | None) -> None:
    target = Path(os.path.realpath(path))
    target.parent.stat()  # so that an error names a missing folder, and not the draft
    draft = target.with_name(f".kortdomino-{os.urandom(8).hex()}")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old:
            _copy_access(target, old, draft)
        os.replace(draft, target)
    finally:
        with suppress(OSError):  # it has been renamed, or was never made
            draft.unlink()
    with suppress(OSError):  # not every system can sync a folder, and the file is in place
        descriptor = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _copy_access(source: Path, old: os.stat_result, draft: Path) -> None:
    """Give the draft the old file's owner, group, access list and mode, where the system can."""
    if hasattr(os, "chown"):
        # Anyone may keep a group that they are in, but only root can give a file away.
        for owner in (-1, old.st_uid):
            with suppress(OSError):
                os.chown(draft, owner, old.st_gid)
    if hasattr(os, "setxattr"):
        with suppress(OSError):  # it has an access list only if its folder hands one down
            os.removexattr(draft, _ACCESS_LIST)
        with suppress(OSError):
            os.setxattr(draft, _ACCESS_LIST, os.getxattr(source, _ACCESS_LIST))
    # Another group must not inherit the old one's rights.
    withheld = 0 if draft.stat().st_gid == old.st_gid else stat.S_IRWXG
    with suppress(OSError):  # a network share may set every file's mode itself
        draft.chmod(stat.S_IMODE(old.st_mode) & ~withheld)
