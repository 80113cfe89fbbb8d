"""The library's values as JSON: how any value is written, and the shapes that result."""

from enum import StrEnum
from typing import Any, Literal

import attrs

from kortdomino._common.typed_dict import TypedDict
from kortdomino._core.pieces.pieces import Card, Domino

_UNCHANGED = {str, int, bool, type(None)}


def as_json(value: Any) -> Any:
    """Return a value as dicts, lists, text and numbers.

    An attrs value becomes a dict of its fields, so a new field is never left out. A class whose
    dict has other keys gives them in a method named `_json_fields`.
    """
    kind = type(value)
    if kind in _UNCHANGED:
        return value
    if kind in (Card, Domino) or issubclass(kind, StrEnum):
        return str(value)
    if kind is dict:
        return {str(key): as_json(item) for key, item in value.items()}
    if hasattr(kind, "_json_fields"):
        return as_json(value._json_fields())
    if hasattr(kind, "__iter__"):
        return list(map(as_json, value))
    return {field.name: as_json(getattr(value, field.name)) for field in attrs.fields(kind)}


def fields_for(shape: type, value: object, **others: object) -> dict[str, object]:
    """Fill each key of a typed dict from `others`, or else from the value's attribute."""
    return {
        key: others[key] if key in others else getattr(value, key) for key in shape.__annotations__
    }


ActionKind = Literal["match", "trade-cards", "trade-domino", "pass", "extra"]
EffectKind = Literal[
    "take-discard",
    "swap-hands",
    "draw-domino",
    "give-domino",
    "skip",
    "reverse",
    "draw-cards",
    "play-again",
]


class ActionDict(TypedDict):
    """An `Action` as JSON data.

    >>> data = kd.Match("1-4", "5D").to_dict()
    >>> data["kind"], data["domino"], data["cards"]
    ('match', '1-4', ['5D'])
    """

    kind: ActionKind
    """Which class of action it is."""
    text: str
    """The text that `Game.after` reads."""
    domino: str | None
    """The domino that it names."""
    cards: list[str]
    """The cards that it names, lowest first."""
    verb: str
    """The first word of its text."""
    seat: int | None
    """The other seat that an extra action names."""


class EffectDict(TypedDict):
    """An effect as JSON data. A field is ``None`` if this kind of effect does not have it.

    >>> game = kd.new_game(seed=7, variants=["take-discard"]).after("take 5D")
    >>> game.events()[1].to_dict()["effect"]["kind"]
    'take-discard'
    """

    kind: EffectKind
    """The name of the effect's class, in kebab case."""
    seat: int | None
    """The seat that swaps, draws, gives or is skipped."""
    other: int | None
    """The seat that it swaps hands with."""
    domino: str | None
    """The domino that is given."""
    to: int | None
    """The seat that the domino is given to."""
    count: int | None
    """How many cards were drawn."""


class TurnDict(TypedDict):
    """A `Turn` as JSON data.

    >>> turn = kd.new_game(seed=7).after("trade 5-5").view(None).to_dict()["history"][0]
    >>> turn["actions"][0]["text"], turn["new_domino"]
    ('trade 5-5', '2-4')
    """

    number: int
    """The turn's place in the game, from 1."""
    player: int
    """The seat whose turn it is."""
    actions: list[ActionDict]
    """What the player has done so far."""
    new_domino: str | None
    """The new domino, if the player traded one."""
    turned_over: bool
    """Whether the discard pile was turned over."""
    effects: list[EffectDict]
    """The effects that took place."""
    drawn_dominoes: list[str]
    """The domino that each ``draw-domino`` effect drew."""
    skipped: bool
    """Whether the library passed for a skipped or resigned seat."""
    resignations: list[list[int]]
    """For each resignation, the seat and the number of actions made before it."""
    owners: list[int]
    """For each match, the seat whose domino it cleared."""


class SeatDict(TypedDict):
    """A `SeatView` as JSON data.

    >>> seat = kd.new_game(seed=7).view(None).to_dict()["seats"][0]
    >>> seat["hand_size"], seat["hand"]
    (5, None)
    """

    hand_size: int
    """How many cards it holds now."""
    dominoes: list[str]
    """The dominoes that are still to be matched."""
    matches: list[ActionDict]
    """The matches that cleared its dominoes, oldest first."""
    hand: list[str] | None
    """Its cards, if the rules show them to everyone."""
    skips: int
    """How many of its next turns it will miss."""
    resigned: bool
    """Whether it has left the game."""


class OutcomeDict(TypedDict):
    """An `Outcome` as JSON data.

    >>> kd.new_game(2).resign(0).view(None).to_dict()["outcome"]
    {'ending': 'resigned', 'winners': [1], 'scores': [0, 1]}
    """

    ending: Literal["won", "blocked", "round-limit", "resigned"]
    """Why the game is over."""
    winners: list[int]
    """The winning seats, if any."""
    scores: list[int]
    """The points for each seat."""


class EventDict(TypedDict):
    """An `Event` as JSON data. `EventKind` says which fields each kind fills.

    >>> event = kd.new_game(seed=7).after("trade 5D 5S").events()[1].to_dict()
    >>> event["kind"], event["seat"], event["count"]
    ('drew', 0, 2)
    """

    index: int
    """Its place among the game's events, from 0."""
    turn_number: int
    """The turn in which it happened."""
    kind: Literal[
        "acted",
        "effect",
        "discarded",
        "turned-over",
        "drew",
        "skipped",
        "resigned",
        "turn-ended",
        "ended",
    ]
    """What happened."""
    seat: int | None
    """The mover, or the seat that resigned. It is ``None`` for an ``ended`` event."""
    action: ActionDict | None
    """The action that was played."""
    effect: EffectDict | None
    """The effect that took place."""
    cards: list[str]
    """The cards that everyone saw move."""
    domino: str | None
    """The domino that came out of the boneyard."""
    count: int | None
    """How many cards moved face down."""
    outcome: OutcomeDict | None
    """How the game ended."""
    owner: int | None
    """For a match, the seat whose domino it cleared."""


class VariantDict(TypedDict):
    """An `AppliedVariant` as JSON data, ready for `load_variant`.

    >>> kd.make_rules(variants=["jokers"]).to_dict()["variants"]
    [{'name': 'jokers', 'options': {'count': 2}, 'bundled': True}]
    """

    name: str
    """The variant's name."""
    options: dict[str, bool | int | str | None]
    """The value of every option."""
    bundled: bool
    """Whether it comes with the library. A variant from elsewhere may have the same name."""


class ActionFormDict(TypedDict):
    """An `ActionForm` as JSON data.

    >>> [form] = kd.make_rules(variants=["take-discard"]).to_dict()["extra_actions"]
    >>> form["verb"], form["cards"]
    ('take', 1)
    """

    verb: str
    """The word that starts the action's text."""
    cards: int
    """How many of the mover's cards it names."""
    domino: bool
    """Whether it names one of the mover's dominoes."""
    seat: bool
    """Whether it names another seat."""
    help: str
    """What it does, in the variant's words."""
    max_cards: int | None
    """The most cards that it may name, if that is more than ``cards``."""


class RulesDict(TypedDict):
    """The `Rules` that a client shows.

    >>> kd.make_rules(variants=["partners"]).to_dict()["teams"]
    [[0, 2], [1, 3]]
    """

    players: int
    """How many seats there are."""
    variants: list[VariantDict]
    """The variants in force, in order."""
    fingerprint: str
    """A hash of the settings, as in a record."""
    hand_sizes: list[int]
    """The cards in each seat's full hand."""
    drafts: list[dict[str, int]]
    """The ``blanks``, ``doubles`` and ``others`` that each seat starts with."""
    open_hands: list[int]
    """The seats whose cards everyone sees."""
    teams: list[list[int]]
    """The seats that win together."""
    card_values: dict[str, list[int]]
    """The values that each distinct card may take."""
    domino_values: dict[str, list[int]]
    """The values that each distinct domino may take."""
    must_continue: bool
    """Whether a player who has matched must go on."""
    shuffle_on_turnover: bool
    """Whether the discard pile is shuffled as it is turned."""
    round_limit: int
    """The number of rounds after which the game stops."""
    extra_actions: list[ActionFormDict]
    """The moves that variants add."""
    changed_by: dict[str, list[str]]
    """Maps a hook, such as ``scores``, to the variants that change the game through it."""
    extra_cards: int
    """How many cards above its hand size an effect may give a seat."""
    shared_dominoes: bool
    """Whether team-mates may match each other's dominoes."""


class OpeningDict(TypedDict):
    """What the whole table saw before the first turn.

    >>> kd.new_game(seed=7).after("trade 5D").view(1).to_dict()["opening"]["discard_pile"]
    ['KC']
    """

    hand_sizes: list[int]
    """How many cards each seat held."""
    dominoes: list[list[str]]
    """Each seat's dominoes."""
    foundation_size: int
    """How many cards lay face down."""
    discard_pile: list[str]
    """The face-up cards, top first."""
    boneyard: list[str]
    """The spare dominoes, sorted."""
    cards_in_play: list[str]
    """Every card in the game, sorted. A game from a position may leave some out."""
    first_player: int
    """The starting seat."""


class ViewDict(TypedDict):
    """A `View` as JSON data. Later releases may add keys to any of these dicts.

    >>> data = kd.new_game(seed=7).view(0).to_dict()
    >>> data["hand"], data["legal_actions"][0]
    (['5D', '5S', '6C', '7H', '10H'], 'match 1-4 5D')
    """

    player: int | None
    """The seat that is looking, or ``None`` for a spectator."""
    variants: list[str]
    """Each variant in force, such as ``jokers:count=2``."""
    wild_cards: list[str]
    """Each distinct card that is wild."""
    hand: list[str]
    """This seat's cards."""
    seats: list[SeatDict]
    """What everyone can see of each seat."""
    foundation_size: int
    """How many cards lie face down."""
    discard_pile: list[str]
    """The face-up cards, top first."""
    boneyard_size: int
    """How many spare dominoes there are."""
    turn: TurnDict
    """The turn in progress."""
    history: list[TurnDict]
    """The finished turns, oldest first."""
    outcome: OutcomeDict | None
    """How the game ended, or ``None`` while it runs."""
    legal_actions: list[str]
    """The text of each action that this seat may play now."""
    actions: list[ActionDict]
    """The same actions, as data."""
    first_player: int
    """The starting seat."""
    direction: Literal[1, -1]
    """1 while play goes to the next seat up, and -1 while it goes down."""
    next_player: int
    """The first seat after the mover that has not resigned."""
    rules: RulesDict
    """The rules in force."""
    opening: OpeningDict
    """The table before the first turn."""
