"""What a table needs in real play: the seed, the hidden hands and the variants' hooks."""

from collections.abc import Sequence
from functools import partial

import attrs

from kortdomino._core.pieces.pieces import Cards, Domino
from kortdomino._core.play.dealing import Opening, StartPosition
from kortdomino._core.play.endings import outcome_after
from kortdomino._core.play.referee import can_match
from kortdomino._core.play.table import Table
from kortdomino._core.randomness import picked, shuffled
from kortdomino._core.rules.actions import Match
from kortdomino._core.rules.effects import AnyEffect
from kortdomino._core.rules.hook_results import effects_from
from kortdomino._core.view import view_of


@attrs.frozen
class LivePlay:
    """What stays the same all through a game. It is the `Source` of that game's tables."""

    seed: int
    opening: Opening
    start_position: StartPosition | None = None
    is_sampled: bool = False

    # After the deal, these are the only two methods that use randomness.

    def shuffle(self, cards: Cards, purpose: str, counter: int) -> Cards:
        return shuffled(cards, self.seed, purpose, counter)

    def pick_domino(self, table: Table, purpose: str) -> Domino:
        # Each draw picks at random, so the boneyard can stay sorted, and its order is no secret.
        return picked(table.boneyard, self.seed, purpose, table.turn.number)

    def turn_goes_on(self, table: Table) -> bool:
        """A turn goes on after a match, for as long as another match is legal (U3)."""
        if not isinstance(table.turn.actions[-1], Match):
            return False
        movers_view = partial(view_of, table, self.opening, table.turn.player)
        return can_match(table, table.mover.hand._pieces, len(table.boneyard), movers_view)

    def effects(self, table: Table) -> Sequence[AnyEffect]:
        """Collect every variant's effects. All see one view, since none has been applied yet."""
        if not (hooks := table.rules._hooks.turn_effects):
            return ()
        view, players = view_of(table, self.opening, None), table.rules.players
        may_draw = "extra_cards" in table.rules._changed_by  # `DrawCards` needs that hook
        return [effect for hook in hooks for effect in effects_from(hook, players, may_draw, view)]

    outcome = staticmethod(outcome_after)
