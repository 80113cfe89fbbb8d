"""The hooks that a variant may implement. Returning ``None`` always means "no opinion".

This module is also the standard game's plugin: each function returns the standard value.
"""

from collections.abc import Callable, Iterable, Sequence
from math import ceil

import pluggy

from kortdomino._core.pieces.pieces import Card, Domino, Rank, Suit
from kortdomino._core.play.state import Ending, Seat, Turn
from kortdomino._core.rules.actions import ActionForm, AnyAction, ExtraAction
from kortdomino._core.rules.drafts import Draft
from kortdomino._core.rules.effects import Effect
from kortdomino._core.rules.rules import Rules
from kortdomino._core.view import View
from kortdomino._plugins.marker import hookimpl

PREFIX = "kortdomino_"


def _hook(function: Callable[..., object]) -> Callable[..., object]:
    """Mark a function both as a hook's specification, and as the standard game's hook."""
    return pluggy.HookspecMarker("kortdomino")(hookimpl(function))


@_hook
def kortdomino_player_counts() -> Iterable[int] | None:
    """Return the numbers of players that are allowed.

    The standard game allows 2 to 12, and the limit is 30. If several variants return counts, only
    the counts that they all allow are kept.
    """
    return range(2, 13)


@_hook
def kortdomino_deck() -> Iterable[Card | str] | None:
    """Return the cards of one deck.

    Their order does not matter. The standard deck has the usual 52 cards.
    """
    return [Card(rank, suit) for rank in Rank if rank is not Rank.JOKER for suit in Suit]


@_hook
def kortdomino_deck_count(players: int) -> int | None:
    """Return how many decks are used.

    The standard game uses one deck for every three players, rounded up.
    """
    return ceil(players / 3)


@_hook
def kortdomino_domino_set() -> Iterable[Domino | str] | None:
    """Return the dominoes of one set.

    Their order does not matter. The standard set is a double-six set without the 0-0. If you add
    the 0-0, it is dealt as a blank, and only cards that make 0 can match it.
    """
    return [Domino(low, high) for high in range(1, 7) for low in range(high + 1)]


@_hook
def kortdomino_set_count(players: int) -> int | None:
    """Return how many sets of dominoes are used.

    The standard game uses one set for every three players, rounded up.
    """
    return ceil(players / 3)


@_hook
def kortdomino_hand_size(players: int, seat: int) -> int | None:
    """Return how many cards a seat's full hand has.

    It must be from 1 to 10. The standard size is 5.
    """
    return 5


@_hook
def kortdomino_draft(players: int, seat: int) -> Draft | None:
    """Return how many dominoes of each kind a seat starts with.

    The standard draft is ``Draft(blanks=1, doubles=1, others=3)``.
    """
    return Draft(blanks=1, doubles=1, others=3)


@_hook
def kortdomino_is_wild(card: Card) -> bool | None:
    """Return whether a card is wild.

    In the standard game, kings are wild. The hook is called once for each distinct card. Return
    ``None`` for the cards that you do not care about. ``False`` means that the card is not wild
    even if it is a king, and it conflicts with another variant's ``True``.
    """
    return card.rank is Rank.KING


@_hook
def kortdomino_card_values(card: Card, wild: bool, max_total: int) -> Iterable[int] | None:
    """Return the values that a card may take.

    For example, return ``(1, 11)`` to let an ace count as 1 or 11. A value cannot be negative. A
    card with no values can only be traded.

    ``wild`` says whether the ``is_wild`` hooks have made this card wild, and ``max_total`` is the
    value of the highest domino. In the standard game, a wild card is worth any number from 1 to
    ``max_total``, and any other card is worth its rank. Values that you return replace those, even
    for a wild card, so return ``None`` if ``wild`` to leave such a card alone.
    """
    return range(1, max_total + 1) if wild else [card.rank.value]


@_hook
def kortdomino_must_continue() -> bool | None:
    """Return whether a player who has matched must go on matching while they can.

    In the standard game, they must. If you return ``False``, a player may stop by passing.
    """
    return True


@_hook
def kortdomino_shuffle_on_turnover() -> bool | None:
    """Return whether the discard pile is shuffled when it becomes the foundation.

    In the standard game, it is not shuffled.
    """
    return False


@_hook
def kortdomino_round_limit() -> int | None:
    """Return the number of rounds after which the game stops.

    It must be from 1 to 10,000. The standard limit is 200.
    """
    return 200


@_hook
def kortdomino_open_hand(seat: int) -> bool | None:
    """Return whether everyone can see a seat's cards.

    In the standard game, every hand is secret.
    """
    return False


@_hook
def kortdomino_teams(players: int) -> Iterable[Iterable[int]] | None:
    """Return the groups of seats that win together.

    Each seat must be in exactly one group. In the standard game, each seat is a team by itself.
    When a seat wins, its team-mates win too, unless they have resigned.
    """
    return [[seat] for seat in range(players)]


@_hook
def kortdomino_domino_values(domino: Domino) -> Iterable[int] | None:
    """Return the values that cards must make to match a domino.

    Any one of the values will do, and each must be from 0 to 100. In the standard game, a domino's
    only value is its number of pips.
    """
    return [domino.total]


@_hook
def kortdomino_combine_values(a: int, b: int) -> Iterable[int] | None:
    """Choose the arithmetic of a match, such as adding or subtracting.

    Return every result that the numbers ``a`` and ``b`` may give. The standard game returns
    ``[a + b]``, and ``[a + b, a - b]`` allows subtracting too. The cards of a match are combined
    two at a time, in any order and grouping, and each card is used once.

    The hook is called for every pair of numbers from 0 to 150, with ``a >= b``. Results outside
    that range are dropped. If you allow anything other than adding, a hand can have at most 6
    cards, and a domino can be worth at most 36.
    """
    return [a + b]


@_hook
def kortdomino_extra_actions() -> Iterable[ActionForm] | None:
    """Return the forms of the moves that you add.

    Use ``veto_extra`` to say when a move is forbidden, and ``turn_effects`` to say what it does.
    Every variant's moves are kept, and two variants conflict if they use the same verb. You cannot
    write a wrapper for this hook.
    """
    return []


@_hook
def kortdomino_extra_cards() -> int | None:
    """Let effects fill a hand past its usual size, by this many cards.

    If you return 2, a hand of five can grow to seven. A variant that uses `effects.DrawCards` must
    implement this hook. If several variants do, the largest number counts. A hand can never hold
    more than 10 cards, or 6 if a variant allows anything other than adding.
    """
    return 0


@_hook
def kortdomino_shared_dominoes() -> bool | None:
    """Return whether team-mates may match each other's dominoes.

    In the standard game, they may not. If they may, a team wins when none of its members has a
    domino left.
    """
    return False


@_hook
def kortdomino_first_player(view: View) -> int | None:
    """Return the starting seat.

    ``view`` is a spectator's view of the deal. If you return ``None``, seat 0 starts. The hook is
    not called if the program passes ``first_player=``. Only one variant in a game may implement it.
    """


@_hook
def kortdomino_veto_match(domino: Domino, cards: tuple[Card, ...], rules: Rules) -> str | None:
    """Return a reason to forbid a match, or ``None`` to allow it.

    The hook is called only for matches that add up, and ``cards`` is sorted. Any one variant's veto
    is enough to forbid a match. Do not call `Rules.is_match` or `Rules.find_matches` from here,
    because they call this hook.
    """


@_hook
def kortdomino_veto_action(action: AnyAction, view: View) -> str | None:
    """Return a reason to forbid any action, or ``None`` to allow it.

    The hook is called for every action that is otherwise legal, except a pass. Any one variant's
    veto is enough to forbid an action. If every action is forbidden, the mover must pass.

    ``view`` is the mover's view. Its ``legal_actions()`` lists the actions as they are before any
    ``veto_action`` or ``veto_extra`` hook has been called.

    If your rule depends only on a match's cards and domino, use ``veto_match`` instead. It is
    quicker, and `Rules.is_match` and the bots understand it.
    """


@_hook
def kortdomino_veto_extra(action: ExtraAction, view: View) -> str | None:
    """Return a reason to forbid one of your own extra actions, or ``None`` to allow it.

    The hook is called only for the actions that your variant adds, so it is much quicker than
    ``veto_action``. It gets the same view as that hook does.
    """


@_hook
def kortdomino_turn_effects(view: View) -> Iterable[Effect] | None:
    """Return the effects that take place at the end of a turn.

    You may return up to 100 values from `kortdomino.effects`. ``view`` is a spectator's view, so
    its ``player`` is ``None`` and its ``hand`` is empty. The mover is ``view.turn.player``, and
    ``view.turn.actions`` holds what they did. The draw that ends their turn has not happened yet.
    But if they used up their hand by matching, they have already drawn a new one.

    The hook is called once for each turn, even if the player passed or matched their last domino.
    It is not called for a turn that is missed, or for one in which the mover resigns. All variants
    get the same view, and their effects apply in the order that the variants were named.

    A game with this hook never ends as blocked, because an effect might free it.
    """


@_hook
def kortdomino_winners(
    seats: tuple[Seat, ...], turn: Turn, history: Sequence[Turn], rules: Rules
) -> Iterable[int] | None:
    """Return the seats that have won.

    Return ``()`` if nobody has won yet. Return ``None`` to use the standard rule, by which the
    first seat to have no domino wins. The hook is called after every turn, including a missed one.
    ``turn`` is the turn that has just ended, and it is the last one in ``history``.

    A seat that has resigned cannot win, and is dropped from your result. So leave such seats out
    before you pick the best one. Only one variant in a game may implement this hook.

    To let everyone finish the round, return ``()`` until the round is over. Only count the turns
    after which play moved on to another seat::

        moved_on = [kd.effects.PlayAgain() not in each.effects for each in history]
        is_round_over = moved_on[-1] and sum(moved_on) % len(seats) == 0
    """


@_hook
def kortdomino_stalemate_winners(
    seats: tuple[Seat, ...], ending: Ending, history: Sequence[Turn], rules: Rules
) -> Iterable[int] | None:
    """Return the seats that win a game which is blocked or has reached the round limit.

    If you return ``None``, nobody wins. The hook is called once, and the game's ending stays what
    it was. As with any win, the winners' team-mates win too, and seats that have resigned do not.
    Only one variant in a game may implement it.
    """


@_hook
def kortdomino_scores(
    seats: tuple[Seat, ...], winners: tuple[int, ...], history: Sequence[Turn], rules: Rules
) -> Iterable[int] | None:
    """Return the points for each seat at the end of a game.

    Return one whole number for each seat, in order. Points may be negative. The hook is called
    once, however the game ends, so ``winners`` may be empty. If several variants return points,
    they are added up. If none does, each winner scores 1.
    """


@_hook
def kortdomino_describe(language: str, rules: Rules) -> str | None:
    """Return your rule in words for players, with its options as they are set.

    The hook is called when the rules are shown. ``language`` is a code such as ``"en"`` or
    ``"da"``. If you return ``None``, the hook is called again for English. If that returns ``None``
    too, the first paragraph of the variant's docstring is shown.

    ``rules`` are those of the whole game. Read them if another variant could make your words
    untrue, for example by taking a rank out of the deck.
    """


@_hook
def kortdomino_translate(text: str, language: str) -> str | None:
    """Return one of your own English texts in another language.

    The hook is called when a player is shown your English description, the help for one of your
    moves, or the reason for one of your vetoes. `installed_variants` also calls it, with your
    summary and the descriptions of your options. Return ``None`` to keep the English. It is never
    called for English, or with another variant's texts.
    """


HOOKS = tuple(name.removeprefix(PREFIX) for name in list(vars()) if name.startswith(PREFIX))
