import attrs

import kortdomino as kd


@attrs.frozen(kw_only=True)
class House:
    """Changes plain settings with no code; an option left out has no opinion."""

    hand_size: int | None = None
    """The cards in a full hand."""
    deck_count: int | None = None
    """How many decks are used."""
    set_count: int | None = None
    """How many domino sets are used."""
    must_continue: bool | None = None
    """Whether a player who has matched must go on."""
    shuffle_on_turnover: bool | None = None
    """Whether the discard pile is shuffled as it becomes the foundation."""
    round_limit: int | None = None
    """The rounds after which nobody wins."""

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
