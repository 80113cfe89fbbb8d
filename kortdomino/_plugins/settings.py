"""Working out every setting, from the standard rules and the variants."""

from functools import partial

from kortdomino._common.language import say
from kortdomino._common.limits import MAX_COMBINED, MAX_PIECES
from kortdomino._common.phrases import counted
from kortdomino._core.pieces.pieces import ALL_CARDS, ALL_DOMINOES, Piece, in_order
from kortdomino._core.rules.settings import Settings, highest_value
from kortdomino._core.rules.sums import pack_combining
from kortdomino._errors import RulesError
from kortdomino._plugins import return_values as checks
from kortdomino._plugins.calling import Caller
from kortdomino._plugins.conflicts import all_forms, largest
from kortdomino._plugins.feasibility import Supply
from kortdomino._plugins.plain_errors import because_of


def supply_for(caller: Caller, players: int) -> Supply:
    """Work out the settings that decide whether a game can be dealt for so many players."""
    setting, seats = caller.setting, _seats(players)
    drafts = [setting("draft", checks.draft, players, n, about=seats[n]) for n in seats]
    sizes = [setting("hand_size", checks.hand_size, players, n, about=seats[n]) for n in seats]
    deck = setting("deck", checks.deck)
    deck_count = setting("deck_count", checks.deck_count, players)
    domino_set = setting("domino_set", checks.domino_set)
    set_count = setting("set_count", checks.set_count, players)
    return Supply(
        cards=_copies(deck, deck_count, "deck", caller),
        deck_count=deck_count,
        dominoes=_copies(domino_set, set_count, "set", caller),
        set_count=set_count,
        hand_sizes=tuple(sizes),
        drafts=tuple(drafts),
    )


def settings_for(caller: Caller, supply: Supply, player_counts: tuple[int, ...]) -> Settings:
    """Work out the other settings. The arguments after a check are those of its hook."""
    setting, players = caller.setting, len(supply.hand_sizes)
    is_wild = {
        card: setting("is_wild", checks.yes_or_no, card, about=f" for {card}")
        for card in supply.cards
    }
    domino_values = {
        domino: setting("domino_values", checks.domino_values, domino, about=f" for {domino}")
        for domino in supply.dominoes
    }
    highest = highest_value(domino_values.values())
    card_values = {
        card: setting("card_values", checks.card_values, card, wild, highest, about=f" for {card}")
        for card, wild in is_wild.items()
    }
    # There are 11,476 pairs, so they are not gone through for the standard rules alone.
    numbers = range(MAX_COMBINED + 1) if caller.is_implemented("combine_values") else ()
    combined = {
        (a, b): setting("combine_values", checks.combine_values, a, b, about=f" for {a} and {b}")
        for a in numbers
        for b in range(a + 1)
    }
    is_open = {
        seat: setting("open_hand", checks.yes_or_no, seat, about=about)
        for seat, about in _seats(players).items()
    }
    return Settings(
        player_counts=player_counts,
        cards=supply.cards,
        dominoes=supply.dominoes,
        hand_sizes=supply.hand_sizes,
        drafts=supply.drafts,
        must_continue=setting("must_continue", checks.yes_or_no),
        shuffle_on_turnover=setting("shuffle_on_turnover", checks.yes_or_no),
        round_limit=setting("round_limit", checks.round_limit),
        open_hands=tuple(seat for seat in is_open if is_open[seat]),
        teams=setting("teams", partial(checks.teams, players=players), players),
        extra_actions=setting("extra_actions", checks.extra_actions, merge=all_forms),
        extra_cards=setting("extra_cards", checks.extra_cards, merge=largest),
        shared_dominoes=setting("shared_dominoes", checks.yes_or_no),
        wild_cards=tuple(is_wild.get(card, False) for card in ALL_CARDS),
        card_values=tuple(card_values.get(card, ()) for card in ALL_CARDS),
        domino_values=tuple(domino_values.get(each, (each.total,)) for each in ALL_DOMINOES),
        combining=pack_combining(combined),
        highest_value=highest,
    )


def _seats(players: int) -> dict[int, str]:
    """Map each seat to how a message names it. A conflict at seat 0 is likely at every seat."""
    return {seat: f" for seat {seat}" if seat else "" for seat in range(players)}


def _copies(pieces: tuple[Piece, ...], count: int, box: str, caller: Caller) -> tuple[Piece, ...]:
    if len(pieces) * count > MAX_PIECES:
        what = "cards" if box == "deck" else "dominoes"
        error = RulesError(
            f"{counted(count, box)} of {len(pieces)} {what} are past the limit of {MAX_PIECES:,}"
        )
        problem = say(
            "there are more than {most} cards or dominoes; choose fewer decks or sets",
            most=MAX_PIECES,
        )
        raise because_of(caller.deciders[f"{box}_count"], error, problem)
    return in_order(pieces * count)
