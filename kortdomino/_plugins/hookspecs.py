"""The questions that a variant may answer. Returning ``None`` always means no opinion.

This module is also the standard game's plugin: what a function returns is the standard answer.
"""

from collections.abc import Iterable, Sequence
from math import ceil

import pluggy

from kortdomino._core.pieces.pieces import Card, Domino, Rank, Suit
from kortdomino._core.play.state import Ending, Seat, Turn
from kortdomino._core.rules.actions import Action, ActionForm, ExtraAction
from kortdomino._core.rules.effects import Effect
from kortdomino._core.rules.rules import Rules
from kortdomino._core.rules.values import Draft
from kortdomino._core.view import View

PREFIX = "kortdomino_"

hookimpl = pluggy.HookimplMarker("kortdomino")
_hookspec = pluggy.HookspecMarker("kortdomino")


@_hookspec
@hookimpl
def kortdomino_player_counts() -> Iterable[int] | None:
    """Return the player counts allowed, each from 1 to 30. Standard: 2 to 12.

    A game gets 3 players by default if that is allowed, else the lowest count. Several variants'
    answers are intersected, and conflict only if no count is left.
    """
    return range(2, 13)


@_hookspec
@hookimpl
def kortdomino_deck() -> Iterable[Card] | None:
    """Return the cards of one deck, in any order. Standard: the usual 52."""
    return [Card(rank, suit) for rank in Rank if rank is not Rank.JOKER for suit in Suit]


@_hookspec
@hookimpl
def kortdomino_deck_count(players: int) -> int | None:
    """Return how many decks are used. Standard: one for every three players, rounded up."""
    return ceil(players / 3)


@_hookspec
@hookimpl
def kortdomino_domino_set() -> Iterable[Domino] | None:
    """Return the dominoes of one set, in any order. Standard: double-six, less its 0-0.

    A 0-0 counts as a blank, and only cards that are worth 0 match it.
    """
    return [Domino(low, high) for high in range(1, 7) for low in range(high + 1)]


@_hookspec
@hookimpl
def kortdomino_set_count(players: int) -> int | None:
    """Return how many domino sets are used. Standard: one for every three players, rounded up."""
    return ceil(players / 3)


@_hookspec
@hookimpl
def kortdomino_hand_size(players: int, seat: int) -> int | None:
    """Return the cards in a seat's full hand, from 1 to 10. Standard: 5."""
    return 5


@_hookspec
@hookimpl
def kortdomino_draft(players: int, seat: int) -> Draft | None:
    """Return the dominoes that a seat takes. Standard: ``Draft(1, 1, 3)``."""
    return Draft(blanks=1, doubles=1, others=3)


@_hookspec
@hookimpl
def kortdomino_is_wild(card: Card) -> bool | None:
    """Say whether a card is wild. Standard: kings are.

    It is asked once for each distinct card. Return ``None`` for the cards that you do not care
    about: ``False`` makes even a king plain, and conflicts with another variant's ``True``.
    """
    return card.rank is Rank.KING


@_hookspec
@hookimpl
def kortdomino_card_values(card: Card, wild: bool, max_total: int) -> Iterable[int] | None:
    """Return the values that a card may take, none negative.

    Standard: 1 to ``max_total``, the largest domino value, if the card is wild; else its rank.
    A card with no values can only be traded.
    """
    return range(1, max_total + 1) if wild else [card.rank.value]


@_hookspec
@hookimpl
def kortdomino_must_continue() -> bool | None:
    """Say whether a player who has matched must go on while a match exists. Standard: yes.

    If not, the player stops by passing.
    """
    return True


@_hookspec
@hookimpl
def kortdomino_shuffle_on_turnover() -> bool | None:
    """Say whether the discard pile is shuffled as it becomes the foundation. Standard: no."""
    return False


@_hookspec
@hookimpl
def kortdomino_round_limit() -> int | None:
    """Return the rounds after which nobody wins, from 1 to 10,000. Standard: 200."""
    return 200


@_hookspec
@hookimpl
def kortdomino_open_hand(seat: int) -> bool | None:
    """Say whether everyone sees a seat's hand. Standard: no."""
    return False


@_hookspec
@hookimpl
def kortdomino_teams(players: int) -> Iterable[Iterable[int]] | None:
    """Return groups of seats, with each seat in exactly one. Standard: each seat alone.

    A winner's whole team wins, less any who have resigned.
    """
    return [[seat] for seat in range(players)]


@_hookspec
@hookimpl
def kortdomino_domino_values(domino: Domino) -> Iterable[int] | None:
    """Return the totals that match a domino, each from 0 to 100. Standard: its pips."""
    return [domino.total]


@_hookspec
@hookimpl
def kortdomino_combine_values(a: int, b: int) -> Iterable[int] | None:
    """Return the whole numbers that two can make, where ``a >= b``. Standard: ``[a + b]``.

    The cards of a match are each used once, in any order and grouping. It is asked for every pair
    from 0 to 150, and results outside that range are dropped. Unless the result is plain addition,
    hands hold at most 6 cards, and domino values go up to 36.
    """
    return [a + b]


@_hookspec
@hookimpl
def kortdomino_extra_actions() -> Iterable[ActionForm] | None:
    """Return the forms of the moves that you add. Standard: none.

    Every variant's are kept, and one verb twice is a conflict. It takes no wrappers. Limit a move
    with ``veto_extra``, and give it its meaning with ``turn_effects``.
    """
    return []


@_hookspec
@hookimpl
def kortdomino_extra_cards() -> int | None:
    """Return how many cards above its hand size `effects.DrawCards` may give a seat. Standard: 0.

    A variant that uses that effect must implement this hook. If several do, the largest number
    counts. A hand can never hold more than 10 cards, or 6 if cards are not simply added.
    """
    return 0


@_hookspec
@hookimpl
def kortdomino_shared_dominoes() -> bool | None:
    """Say whether team-mates may match each other's dominoes. Standard: no.

    If they may, a team wins when none of its members has a domino left.
    """
    return False


@_hookspec
@hookimpl
def kortdomino_first_player(view: View) -> int | None:
    """Return the seat that starts, or ``None`` for seat 0. ``view`` is a spectator's of the deal.

    It is not asked when the caller names a starter. Only one variant in a game may implement it.
    """


@_hookspec
@hookimpl
def kortdomino_veto_match(domino: Domino, cards: tuple[Card, ...], rules: Rules) -> str | None:
    """Return a reason to forbid a match that adds up, or ``None`` to allow it.

    Every variant's veto counts. The cards are sorted. Do not call `Rules.is_match` or
    `Rules.find_matches` from here: they ask this hook.
    """


@_hookspec
@hookimpl
def kortdomino_veto_action(action: Action, view: View) -> str | None:
    """Return a reason to forbid an action that is otherwise legal, or ``None`` to allow it.

    It is asked about every kind of action but a pass, and every variant's veto counts. ``view`` is
    the mover's, and its ``legal_actions()`` are those before any ``veto_action``. If all are
    vetoed, the mover must pass. For a rule about the cards and the domino alone, ``veto_match`` is
    quicker, and `Rules.is_match` and the bots understand it.
    """


@_hookspec
@hookimpl
def kortdomino_veto_extra(action: ExtraAction, view: View) -> str | None:
    """Return a reason to forbid one of your own extra actions, or ``None`` to allow it.

    It is called only for the actions that this variant adds, so it is much quicker than
    ``veto_action``. It gets the same view as that hook does.
    """


@_hookspec
@hookimpl
def kortdomino_turn_effects(view: View) -> Iterable[Effect] | None:
    """Return up to 100 values from `kortdomino.effects`, or ``None``, as a turn's actions end.

    ``view`` is a spectator's, so its ``player`` is ``None`` and its ``hand`` is empty. The mover is
    ``view.turn.player``, who has not drawn yet, and ``view.turn.actions`` holds what they did.

    It is asked once for each turn, after a pass or a last match too, but not for a turn that is
    skipped or ends in the mover's resignation. All variants see the same view, and their effects
    apply in the order that the variants were named.
    """


@_hookspec
@hookimpl
def kortdomino_winners(
    seats: tuple[Seat, ...], turn: Turn, history: Sequence[Turn], rules: Rules
) -> Iterable[int] | None:
    """Return the seats that have won, ``()`` for nobody yet, or ``None`` for the standard rule.

    The standard rule is that the first seat to have no domino wins. The hook is called after each
    turn and its draw, and also after a skipped turn. ``history`` ends with ``turn``.

    To find the end of a round, leave out the turns that have `effects.PlayAgain` among their
    effects. A round ends with a turn that is not left out, if the number of such turns in
    ``history`` is a multiple of ``len(seats)``.

    Seats that have resigned are dropped from your result, and if none is left, play goes on. So
    leave them out before you pick the best seat. Only one variant in a game may implement it.
    """


@_hookspec
@hookimpl
def kortdomino_stalemate_winners(
    seats: tuple[Seat, ...], ending: Ending, history: Sequence[Turn], rules: Rules
) -> Iterable[int] | None:
    """Return the seats that win a game which is blocked or reaches the round limit, or ``None``.

    It is called once, and the game's ending stays what it was. As with any win, the winners' teams
    win too, and seats that have resigned do not. Only one variant in a game may implement it.
    """


@_hookspec
@hookimpl
def kortdomino_scores(
    seats: tuple[Seat, ...], winners: tuple[int, ...], history: Sequence[Turn], rules: Rules
) -> Iterable[int] | None:
    """Return a whole number of points for each seat, in order, or ``None``.

    It is asked once, however the game ends, so ``winners`` may be empty. Points may be negative.
    Several variants' points are added up. With no answer, each winner scores 1.
    """


@_hookspec
@hookimpl
def kortdomino_describe(language: str) -> str | None:
    """Return your rule in words for players, with its options as they are set.

    It is called when the rules are shown. ``language`` is a code such as ``"en"`` or ``"da"``. If
    you return ``None``, the hook is called again for English. If that gives ``None`` too, the
    first paragraph of the variant's docstring is shown.
    """


@_hookspec
@hookimpl
def kortdomino_translate(text: str, language: str) -> str | None:
    """Return one of your own English texts in another language, or ``None`` to keep the English.

    It is called when a player is shown your description, the help of one of your moves, or the
    reason for one of your vetoes. It is not called for English, or for another variant's texts.
    """


HOOKS = tuple(
    name.removeprefix(PREFIX)
    for name, spec in list(vars().items())
    if hasattr(spec, f"{PREFIX}spec")
)
