"""What rules remember of each variant."""

from collections.abc import Callable

import attrs

OptionValue = bool | int | str | None


def is_bundled(origin: str) -> bool:
    """Say whether the variant that is defined at "module:Class" comes with the library."""
    return origin.startswith("kortdomino.variants.")


@attrs.frozen(repr=False)
class AppliedVariant:
    """A variant as `Rules` remember it. ``str`` gives text that `make_rules` reads back.

    >>> [jokers] = kd.make_rules(variants=["jokers"]).variants
    >>> jokers.name, jokers.options, str(jokers)
    ('jokers', {'count': 2}, 'jokers:count=2')
    """

    name: str
    """The variant's name."""
    _options: tuple[tuple[str, OptionValue], ...]
    # Where it is defined, as "module:Class".
    _origin: str = attrs.field(eq=is_bundled)
    _text: str = attrs.field(eq=False)
    # Says why its name and options would not bring it back. The text is empty if they would.
    _why_unsavable: Callable[[], str] = attrs.field(eq=False)

    @property
    def bundled(self) -> bool:
        """Whether it is one of the library's own variants."""
        return is_bundled(self._origin)

    @property
    def options(self) -> dict[str, bool | int | str | None]:
        """The value of every option, defaults included."""
        return dict(self._options)

    def _json_fields(self) -> dict[str, object]:
        return {"name": self.name, "options": self.options, "bundled": self.bundled}

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<variant {self}>"
