"""A variant's own words for players: its description, and the translations of its texts."""

from functools import partial
from typing import NamedTuple

from kortdomino._common.language import OwnText
from kortdomino._core.rules.hooks import Hook

WORDING_HOOKS = ("describe", "translate")


class Wording(NamedTuple):
    summary: str
    """The first paragraph of the variant's docstring."""
    verbs: tuple[str, ...]
    """The verbs of the moves that it adds."""
    describe: tuple[Hook, ...]
    translate: tuple[Hook, ...]

    def description(self, language: str, rules: object) -> str | None:
        """Return what `describe` says in this language, or else what it says in English."""
        # A function that does not take the language can only be speaking English.
        multilingual = tuple(
            hook for hook in self.describe if language in hook.choose_arguments((language, rules))
        )
        if language != "en" and (own := _first_text(multilingual, language, rules)):
            return own
        english = _first_text(self.describe, "en", rules)
        return english and self.translatable(english)

    def translatable(self, english: str) -> str:
        """Mark one of the variant's texts, so that `translate` is called when it is shown."""
        if not (self.translate and english):
            return english
        text = OwnText(english)
        text.in_language = partial(self._translation, english)
        return text

    def _translation(self, english: str, language: str) -> str:
        return _first_text(self.translate, english, language) or english


def _first_text(hooks: tuple[Hook, ...], *arguments: object) -> str | None:
    for hook in hooks:
        if (text := hook.call(*arguments)) is None:
            continue
        if not isinstance(text, str) or not text.strip():
            shown = "blank text" if isinstance(text, str) else type(text).__name__
            raise hook.fault(f"must return text, or None, not {shown}")
        return str(text)
    return None
