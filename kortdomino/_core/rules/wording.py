"""A variant's own words for players: its description, and the translations of its texts."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from kortdomino._common.language import OwnText, translated
from kortdomino._common.vocabulary import VERBS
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
        return OwnText.of(english, partial(self._translation, english))

    def _translation(self, english: str, language: str) -> str:
        return _first_text(self.translate, english, language) or english


def typed_verbs(wordings: Iterable[Wording]) -> dict[str, str]:
    """Map each verb to the word that a player types for it, which is still to be translated."""
    words = [*VERBS, *(each.translatable(verb) for each in wordings for verb in each.verbs)]
    return {str(word): OwnText.of(word, partial(_spelling, str(word), words)) for word in words}


def _spelling(verb: str, words: list[str], language: str) -> str:
    """Keep a verb in English unless its translation is one word, which no other verb has."""
    wanted = {word: translated(word, language).lower() for word in words}
    others = [text for word, own in wanted.items() if word != verb for text in (word, own)]
    return wanted[verb] if wanted[verb].isalpha() and wanted[verb] not in others else verb


def _first_text(hooks: tuple[Hook, ...], *arguments: object) -> str | None:
    for hook in hooks:
        if (text := hook.call(*arguments)) is None:
            continue
        if not isinstance(text, str) or not text.strip():
            shown = "blank text" if isinstance(text, str) else type(text).__name__
            raise hook.fault(f"must return text, or None, not {shown}")
        return str(text)
    return None
