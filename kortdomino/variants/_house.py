from collections.abc import Iterator

import attrs

import kortdomino as kd
from kortdomino._common.language import joined, say, say_counted, translated
from kortdomino.variants._bundled import Bundled, Within


@attrs.frozen(kw_only=True)
class House(Bundled):
    """Changes simple settings, such as the hand size. An option that you leave out does nothing.

    >>> kd.make_rules(variants=["house:hand_size=6,must_continue=false"]).hand_size
    6
    """

    hand_size: int | None = attrs.field(default=None, validator=Within(1, 10))
    """How many cards a full hand has."""
    deck_count: int | None = attrs.field(default=None, validator=Within(1, 2_000))
    """How many decks are used."""
    set_count: int | None = attrs.field(default=None, validator=Within(1, 2_000))
    """How many domino sets are used."""
    must_continue: bool | None = None
    """Whether a player who has matched must go on."""
    shuffle_on_turnover: bool | None = None
    """Whether the discard pile is shuffled as it becomes the foundation."""
    round_limit: int | None = attrs.field(default=None, validator=Within(1, 10_000))
    """The number of rounds after which the game stops."""
    dominoes: int | None = attrs.field(default=None, validator=Within(2, 20))
    """How many dominoes each player starts with. One is a blank, and one is a double."""

    @kd.hookimpl
    def kortdomino_draft(self) -> kd.Draft | None:
        return None if self.dominoes is None else kd.Draft(1, 1, self.dominoes - 2)

    @kd.hookimpl
    def kortdomino_hand_size(self) -> int | None:
        return self.hand_size

    @kd.hookimpl
    def kortdomino_deck_count(self) -> int | None:
        return self.deck_count

    @kd.hookimpl
    def kortdomino_set_count(self) -> int | None:
        return self.set_count

    @kd.hookimpl
    def kortdomino_must_continue(self) -> bool | None:
        return self.must_continue

    @kd.hookimpl
    def kortdomino_shuffle_on_turnover(self) -> bool | None:
        return self.shuffle_on_turnover

    @kd.hookimpl
    def kortdomino_round_limit(self) -> int | None:
        return self.round_limit

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        return translated(joined(" ", self._changes()) or say("It changes nothing."), language)

    def _changes(self) -> Iterator[str]:
        if self.hand_size:
            yield say_counted(
                "The usual hand has {count} card.",
                "The usual hand has {count} cards.",
                self.hand_size,
            )
        if self.dominoes:
            yield say("The usual number of dominoes is {count}.", count=self.dominoes)
        if self.deck_count:
            yield say_counted("There is {count} deck.", "There are {count} decks.", self.deck_count)
        if self.set_count:
            yield say_counted(
                "There is {count} set of dominoes.",
                "There are {count} sets of dominoes.",
                self.set_count,
            )
        if self.must_continue is True:
            yield say("You must go on matching while you can.")
        if self.must_continue is False:
            yield say("You may stop matching when you like.")
        if self.shuffle_on_turnover is True:
            yield say("The discard pile is shuffled before it is used again.")
        if self.shuffle_on_turnover is False:
            yield say("The discard pile is never shuffled.")
        if self.round_limit:
            yield say_counted(
                "The game stops after {count} round.",
                "The game stops after {count} rounds.",
                self.round_limit,
            )
