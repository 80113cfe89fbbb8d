"""A variant's own words for players: its description, and the translations of its texts."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from kortdomino._common.language import OwnText, translated
from kortdomino._common.vocabulary import VERBS
from kortdomino._core.pieces.pieces import Card
from kortdomino._core.rules.actions import ActionForm, ExtraAction
from kortdomino._core.rules.hooks import Hook

WORDING_HOOKS = ("describe", "translate")


class Wording(NamedTuple):
    summary: str
    """The first paragraph of the variant's docstring."""
    is_bundled: bool
    verbs: dict[str, tuple[Hook, ...]]
    """The verb of each move that it adds, with the vetoes that can forbid that move."""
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

    def always_forbids(self, form: ActionForm, deck: Iterable[Card]) -> bool:
        """Say whether its move of one card is vetoed for every card, and so needs no words."""
        if (form.cards, form._most_cards, form.domino, form.seat) != (1, 1, False, False):
            return False
        # A veto that does not take the view gives the same answer in every position.
        vetoes = self.verbs.get(form.verb, ())
        steady = [each for each in vetoes if "view" not in each.choose_arguments(("move", "view"))]
        moves = (ExtraAction(form.verb, [card]) for card in deck)
        return all(any(veto.call(move, None) for veto in steady) for move in moves)

    def _translation(self, english: str, language: str) -> str:
        return _first_text(self.translate, english, language) or english


class Wordings(dict[str, Wording]):
    """Each variant's words, in order, by the name that messages give it."""

    def typed_verbs(self) -> dict[str, str]:
        """Map each verb to the word that a player types for it, which is still to be translated."""
        words = [*VERBS, *(own.translatable(verb) for own in self.values() for verb in own.verbs)]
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
