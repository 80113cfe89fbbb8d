from collections.abc import Generator, Sequence

import attrs

import kortdomino as kd


@attrs.frozen
class Tavern:
    """Seats two to four, leaves out the high number cards, and makes jacks wild."""

    highest: int = attrs.field(default=7, validator=attrs.validators.in_(range(5, 11)))
    """The highest number card that stays in the deck."""

    @kd.hookimpl
    def kortdomino_player_counts(self) -> range:
        return range(2, 5)

    @kd.hookimpl
    def kortdomino_is_wild(self, card: kd.Card) -> bool | None:
        # None leaves the other cards to the standard rules, and to other variants.
        return True if card.rank is kd.Rank.JACK else None

    @kd.hookimpl(wrapper=True)
    def kortdomino_deck(self) -> Generator[None, Sequence[kd.Card], Sequence[kd.Card]]:
        deck = yield
        return [card for card in deck if not self.highest < card.rank <= kd.Rank.TEN]

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str | None:
        # For any other language this returns None, and the English is shown.
        return {
            "en": f"Jacks are wild, and the number cards stop at {self.highest}.",
            "da": f"Bønder er vilde, og talkortene stopper ved {self.highest}.",
        }.get(language)
