"""Giving an error in the rules a second wording, for the parent who chose the variants.

`str(error)` keeps the detail for programmers, and `render.describe_error` tells the plain sentence.
"""

from collections.abc import Iterable
from typing import TypeVar

from kortdomino._common.language import Message, reworded, say
from kortdomino._common.limits import MAX_DOMINOES_EACH, MAX_HAND_SIZE
from kortdomino._common.phrases import each_of
from kortdomino._errors import RulesError, VariantError, variant_fault

Error = TypeVar("Error", RulesError, VariantError)

SUBJECTS = {
    "player_counts": say("how many can play"),
    "deck": say("which cards are in the deck"),
    "deck_count": say("how many decks there are"),
    "domino_set": say("which dominoes are in the set"),
    "set_count": say("how many sets of dominoes there are"),
    "hand_size": say("how many cards a hand has"),
    "draft": say("which dominoes a player starts with"),
    "is_wild": say("which cards are wild"),
    "card_values": say("what the cards are worth"),
    "must_continue": say("whether you must go on matching"),
    "shuffle_on_turnover": say("whether the discard pile is shuffled"),
    "round_limit": say("how many rounds there are"),
    "open_hand": say("whose cards can be seen"),
    "teams": say("who is on which team"),
    "domino_values": say("what the dominoes are worth"),
    "combine_values": say("how cards are combined"),
    "extra_actions": say("what a move of the same name does"),
    "shared_dominoes": say("whether a team shares its dominoes"),
    "first_player": say("who starts"),
    "winners": say("who wins"),
    "stalemate_winners": say("who wins a stalemate"),
}
"""What each hook decides, for those on which two variants can disagree."""

PAST_A_LIMIT = {
    "player_counts": say("the game does not have that seat"),
    "deck": say("no card is left in the deck"),
    "hand_size": say("a hand must have 1 to {most} cards", most=MAX_HAND_SIZE),
    "draft": say("a player can start with at most {most} dominoes", most=MAX_DOMINOES_EACH),
}
"""What has gone wrong when a bundled variant's options give a hook a value that is refused."""


def told_plainly(error: Error, sentence: Message, variants: Iterable[str]) -> Error:
    error.args = (reworded(str(error), sentence),)
    # A repeated variant is named with its options.
    error.variants = tuple(dict.fromkeys(name.partition(":")[0] for name in variants))
    return error


def because_of(variants: Iterable[str], error: Error, problem: Message) -> Error:
    """Tell an error as "with house and handicap, a hand must have 1 to 10 cards"."""
    names = sorted({name.partition(":")[0] for name in variants})
    if names:
        problem = say("with {variants}, {problem}", variants=each_of(names), problem=problem)
    return told_plainly(error, problem, names)


def fault_in_options(variant: str, detail: str, problem: Message) -> VariantError:
    return because_of([variant], variant_fault(variant, detail), problem)
