"""The JSON-ready shapes of `View.to_dict`. Pieces and actions are written as their text."""

from typing import TypedDict

from kortdomino._core.play.turns import Turn
from kortdomino._core.rules.actions import ActionDict, action_dict


class TurnDict(TypedDict):
    """A `Turn`, with the same names."""

    number: int
    player: int
    actions: list[ActionDict]
    new_domino: str | None
    turned_over: bool


class SeatDict(TypedDict):
    """A `SeatView`, with the same names."""

    hand_size: int
    dominoes: list[str]
    matches: list[ActionDict]


class OutcomeDict(TypedDict):
    """An `Outcome`, with the same names."""

    ending: str
    winners: list[int]


class ViewDict(TypedDict):
    """A `View`, with the same names. Later releases may add keys, here and in the parts."""

    player: int | None
    variants: list[str]
    """Each variant in force, such as ``jokers:count=2``."""
    wild_cards: list[str]
    """Each distinct card that is wild."""
    hand: list[str]
    seats: list[SeatDict]
    foundation_size: int
    discard_pile: list[str]
    """Top first."""
    boneyard_size: int
    turn: TurnDict
    history: list[TurnDict]
    outcome: OutcomeDict | None
    legal_actions: list[str]
    """The text of each action that this seat may play now."""


def turn_dict(turn: Turn) -> TurnDict:
    return {
        "number": turn.number,
        "player": turn.player,
        "actions": list(map(action_dict, turn.actions)),
        "new_domino": None if turn.new_domino is None else str(turn.new_domino),
        "turned_over": turn.turned_over,
    }
