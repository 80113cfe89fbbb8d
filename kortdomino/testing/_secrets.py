"""The check by two worlds: games that differ only in secrets must look alike to a seat."""

import gc
import pickle
import random
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import lru_cache
from itertools import chain
from types import FunctionType, ModuleType
from typing import NamedTuple

import kortdomino as kd
from kortdomino import records
from kortdomino.testing._promises import require
from kortdomino.testing._trials import after_move

_PLAIN = {kd.Card, kd.Domino, kd.Rank, kd.Suit, str, bytes, int, bool, float, type(None)}
_CODE = (type, ModuleType, FunctionType)
_TRIES = 3


class _Start(NamedTuple):
    cards: list[list[kd.Card]]
    """Each hand, and then the foundation."""
    seed: int


def check_two_worlds(game: kd.Game, player: int | None) -> None:
    """Play the game again with other secrets, and require that the seat cannot tell."""
    moments = list(records.replay(game))
    start = _start_of(moments[0])
    ours = _play(moments, start, player)
    if len(ours) == len(moments):
        require(
            contents(game.view(player)) == contents(ours[-1].view(player)),
            "a view holds something that the deal and the moves do not explain",
        )
    rng, seen = random.Random(len(moments)), _seen(moments, player)
    for attempt in range(_TRIES):
        # Another seed soon draws another domino, so later tries keep it, to get further.
        seed = game.seed if attempt else rng.getrandbits(256)
        theirs = _play(moments, _Start(_shuffled(start.cards, seen, rng), seed), player)
        # Each world is looked at straight after it is played, in case a variant keeps notes.
        their_look = _look(theirs[-1], player)
        require(
            their_look == _look(_play(moments[: len(theirs)], start, player)[-1], player),
            "hidden pieces or the seed can be reached from a view",
        )
        if attempt and len(theirs) == len(moments):
            break


def _start_of(first: kd.Game) -> _Start:
    position = first.start_position
    # A deal that leaves no foundation has turned its one discard over already.
    foundation = position.foundation if position else first.foundation if first.discard_pile else ()
    return _Start([*(list(seat.hand) for seat in first.seats), list(foundation)], first.seed)


def _seen(moments: Sequence[kd.Game], player: int | None) -> set[kd.Card]:
    """Return every card that the seat has had in sight."""
    seen: set[kd.Card] = set()
    for moment in moments:
        seen.update(moment.discard_pile, *_shown_hands(moment, player))
    for turn in (*moments[-1].history, moments[-1].turn):
        seen.update(card for action in turn.actions for card in action.cards)
    return seen


def _shown_hands(game: kd.Game, player: int | None) -> list[kd.Hand]:
    shown = (*game.rules.open_hands, player)
    return [seat.hand for number, seat in enumerate(game.seats) if number in shown]


def _shuffled(
    groups: list[list[kd.Card]], seen: set[kd.Card], rng: random.Random
) -> list[list[kd.Card]]:
    unseen = [card for card in chain(*groups) if card not in seen]
    rng.shuffle(unseen)
    return [[card if card in seen else unseen.pop() for card in group] for group in groups]


def _play(moments: Sequence[kd.Game], start: _Start, player: int | None) -> list[kd.Game]:
    """Make a game's moves from another start, for as long as the table sees the same things."""
    first = moments[0]
    position = first.start_position
    world = kd.Game.from_position(
        first.rules,
        hands=start.cards[:-1],
        dominoes=[seat.dominoes for seat in first.seats],
        foundation=start.cards[-1],
        discard_pile=position.discard_pile if position else first.discard_pile or first.foundation,
        boneyard=first.boneyard,
        player=first.turn.player,
        seed=start.seed,
    )
    worlds = [world]
    last = moments[-1]
    moves = [move for turn in (*last.history, last.turn) for move in turn.moves]
    for move, after in zip(moves, moments[1:], strict=True):
        try:
            world = after_move(world, move)
        except kd.IllegalActionError:
            break
        if _in_sight(world, player) != _in_sight(after, player):
            break
        worlds.append(world)
    return worlds


def _in_sight(game: kd.Game, player: int | None) -> object:
    """Return what secrets may rightly decide: a turn's length, what is drawn, and the ending."""
    # An effect may follow from an open hand that was drawn and swapped away within one move.
    last_turns = game.history[-game.rules.players :] if game.rules.open_hands else ()
    dominoes = [seat.dominoes for seat in game.seats]
    return (
        game.turn.number,
        game.boneyard,
        dominoes,
        game.outcome,
        last_turns,
        _shown_hands(game, player),
    )


def _look(game: kd.Game, player: int | None) -> tuple[list[object], bytes | None]:
    view = game.view(player)
    try:
        pickled = pickle.dumps(view)
    except (pickle.PicklingError, AttributeError, TypeError):  # a variant defined on the spot
        pickled = None
    return contents((view, view.events())), pickled


def contents(root: object) -> list[object]:
    """Spell out all that an object holds, in a form that can be compared."""
    found: list[object] = []

    def visit(thing: object, holders: tuple[int, ...]) -> None:
        if type(thing) in _PLAIN or isinstance(thing, Enum):
            found.append(thing)
        elif not isinstance(thing, _CODE) and id(thing) not in holders:
            # Python fills these two in when they are first asked for, which is no change of state.
            getattr(thing, "__dict__", None)
            parts = [*thing.items()] if isinstance(thing, dict) else gc.get_referents(thing)
            if isinstance(thing, kd.Rules):
                hash(thing)
                parts = _changeable_parts(thing, id(thing))
            if _PLAIN.issuperset(map(type, parts)):
                found.append((type(thing), parts))
            else:
                found.append((type(thing), len(parts)))
                for part in parts:
                    visit(part, (*holders, id(thing)))

    visit(root, ())
    return found


@lru_cache(maxsize=8)
def _changeable_parts(rules: kd.Rules, identity: int) -> list[object]:
    """Return the parts of some rules that could change: all but the tuples of plain values."""
    return [
        part
        for part in gc.get_referents(rules)
        if not all(type(each) in _PLAIN or type(each) is tuple for each in reachable(part))
    ]


def reachable(root: object) -> Iterator[object]:
    """Yield all the data that an object holds, and so would carry in a pickle."""
    seen, stack = {}, [root]
    while stack:
        thing = stack.pop()
        if id(thing) not in seen and not isinstance(thing, _CODE):
            seen[id(thing)] = thing
            yield thing
            stack += gc.get_referents(thing)
