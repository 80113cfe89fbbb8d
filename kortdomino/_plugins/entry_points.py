"""The variants that are bundled or that packages declare, and importing one of them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from kortdomino._errors import variant_fault
from kortdomino._plugins.names import loosely, name_of


class Entry(NamedTuple):
    """A variant that is bundled, or that a package declares."""

    name: str
    distribution: str
    version: str
    target: str
    load: Callable[[], object]


def entries() -> list[Entry]:
    return [*bundled_entries(), *declared_entries()]


def bundled_entries() -> list[Entry]:
    # The one import that points up. It is a statement, and not an entry point or a string, so
    # that tools which freeze an app follow it.
    import kortdomino.variants

    def entry(cls: type) -> Entry:
        version = kortdomino.__version__
        target = f"kortdomino.variants:{cls.__name__}"
        return Entry(name_of(cls), "kortdomino", version, target, lambda: cls)

    return [entry(getattr(kortdomino.variants, name)) for name in kortdomino.variants.__all__]


def declared_entries() -> list[Entry]:
    """List the entry points of the installed packages."""
    # Imported late because it takes as long as attrs and pluggy together.
    from importlib.metadata import distribution, distributions
    from pkgutil import resolve_name

    found = []
    for candidate in distributions():
        with suppress(Exception):  # one damaged package must not hide the others
            if any(_entry_points(candidate.read_text("entry_points.txt"))):
                package = distribution(candidate.name)  # the first copy on the path hides the rest
                for name, target in _entry_points(package.read_text("entry_points.txt")):
                    load = partial(resolve_name, target)
                    found.append(Entry(name, package.name, package.version, target, load))
    distinct = {entry[:4]: entry for entry in found if entry.distribution != "kortdomino"}
    return list(distinct.values())


def _entry_points(text: str | None) -> Iterator[tuple[str, str]]:
    """Yield the name and the target on each line of the ``[kortdomino]`` section.

    `importlib.metadata` would refuse the whole file if any one line were malformed.
    """
    section = ""
    for line in map(str.strip, (text or "").splitlines()):
        if line.startswith("["):
            section = line
        elif section == "[kortdomino]" and line and not line.startswith(("#", ";")):
            name, _, target = line.partition("=")
            yield name.strip(), target.partition("[")[0].strip().replace(" ", "")


def load_entry(entry: Entry, known: list[Entry]) -> object:
    claims = [other for other in known if loosely(other.name) == loosely(entry.name)]
    if len(claims) > 1:
        providers = " and ".join(sorted(f"{each.distribution} {each.version}" for each in claims))
        targets = " or ".join(sorted(each.target for each in claims))
        advice = f"uninstall one, or use {targets} in place of the name (in Python, as an object)"
        raise variant_fault(entry.name, f"the name is claimed by {providers}; {advice}")
    try:
        variant = entry.load()
    except (Exception, SystemExit) as error:
        raise variant_fault(entry.name, f"cannot import {entry.target}: {error!r}") from error
    if name_of(variant) != entry.name:
        problem = f"its entry point must use its own name, {name_of(variant)!r}"
        raise variant_fault(entry.name, problem)
    return variant
