"""What must be true of every position, under any variant."""

import copy
import json
import pickle
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations
from types import ModuleType

import kortdomino as kd
from kortdomino import records, render
from kortdomino.testing._promises import IMPURE, require
from kortdomino.testing._secrets import check_two_worlds, reachable


def check_game(game: kd.Game, *, variants: Iterable[object] = ()) -> None:
    """Hold one position to every invariant, and raise ``AssertionError`` if it breaks one.

    - Every piece is in exactly one place, hands are within their size, and matches stay made.
    - `Game.legal_actions` holds exactly what `Game.after` accepts, once each, and is empty only
      when the game is over, which it is by the round limit.
    - A view holds no secret: played again with other hidden cards and another seed, the game
      gives a view that is alike in all that can be reached from it, even when pickled.
    - A game sampled from a view gives the same view, text, picture and refusals.
    - Copies, pickles and records come back equal, and play on the same.

    Args:
        game: The position.
        variants: Those of its variants that are not installed, as for `records.loads`.
    """
    check_pieces(game)
    check_actions(game)
    check_copies(game, variants)
    check_secrets(game)


def check_pieces(game: kd.Game) -> None:
    rules, start = game.rules, game.start_position
    matches = [match for seat in game.seats for match in seat.matches]
    cards = Counter(chain(game.foundation, game.discard_pile, *(seat.hand for seat in game.seats)))
    cards.update(card for match in matches for card in match.cards)
    dominoes = Counter(chain(game.boneyard, *(seat.dominoes for seat in game.seats)))
    dominoes.update(match.domino for match in matches)
    supply = Counter(rules.cards), Counter(rules.dominoes)
    if start is not None:
        supply = (
            Counter(chain(start.foundation, start.discard_pile, *start.hands)),
            Counter(chain(start.boneyard, *start.dominoes)),
        )
    if game.is_sampled:  # it may come from a position, with pieces out of play
        require(cards <= supply[0] and dominoes <= supply[1], "a piece is in two places")
    else:
        require((cards, dominoes) == supply, "a piece is lost, or is in two places")

    made: list[list[kd.Action]] = [[] for _ in game.seats]
    for turn in (*game.history, game.turn):
        made[turn.player] += [action for action in turn.actions if isinstance(action, kd.Match)]
    require(made == [list(seat.matches) for seat in game.seats], "a match did not stay made")
    require(all(len(seat.hand) <= rules.hand_size for seat in game.seats), "a hand is too large")
    require(game.foundation or not game.discard_pile, "the discard pile was not turned over")
    last_turn = rules.round_limit * rules.players
    require(game.is_over or game.turn.number <= last_turn, "the game ran past the round limit")


def _candidates(game: kd.Game) -> Iterator[kd.Action]:
    """Yield everything that the mover could try with the pieces at hand, and some without."""
    seat = game.seats[game.turn.player]
    sizes = range(1, len(seat.hand) + 1)
    choices = dict.fromkeys(cards for size in sizes for cards in combinations(seat.hand, size))
    choices.update({(card,): None for card in game.rules.cards[::7]})
    yield kd.Pass()
    yield from map(kd.TradeCards, choices)
    for domino in dict.fromkeys([*seat.dominoes, game.rules.dominoes[-1]]):
        yield kd.TradeDomino(domino)
        yield from (kd.Match(domino, cards) for cards in choices)


def _refusals(game: kd.Game) -> dict[kd.Action, tuple[str, str] | None]:
    answers: dict[kd.Action, tuple[str, str] | None] = {}
    for action in _candidates(game):
        try:
            game.after(action)
            answers[action] = None
        except kd.IllegalActionError as error:
            answers[action] = error.code, str(error)
    return answers


def check_actions(game: kd.Game) -> None:
    legal = game.legal_actions()
    listed = set(legal)
    require(len(listed) == len(legal), "a legal action is listed twice")
    require(bool(legal) != game.is_over, "a running game has no legal action" + IMPURE)
    for action, refusal in _refusals(game).items():
        agree = (action in listed) == (action in legal) == (refusal is None)
        require(agree, f"legal_actions() and after() disagree on {action!r}{IMPURE}")
        listed.discard(action)
    require(not listed, f"legal actions use pieces that the mover lacks: {listed}")
    require(game.legal_actions() == legal, "the legal actions changed when asked again" + IMPURE)
    for action in (*legal[:2], *legal[-2:]):
        require(kd.parse_action(str(action)) == action, f"{action!r} does not survive as text")
        require(game.after(action) == game.after(action), f"{action!r} has two results{IMPURE}")


def check_secrets(game: kd.Game) -> None:
    mover = game.turn.player
    for player in dict.fromkeys([mover, (mover + 1) % game.rules.players, None]):
        view = game.view(player)
        leaks = any(isinstance(thing, kd.Game | kd.Seat) for thing in reachable(view))
        require(not leaks, "a view holds other seats' hands; does a hook keep its arguments?")
        if not game.is_sampled:
            check_two_worlds(game, player)
        twin = kd.sample_game(view, seed=game.turn.number)
        check_pieces(twin)
        require(twin.view(player) == view, "a sampled game does not give its view back")
        require(twin.is_over or twin.legal_actions(), "a sampled game has no legal action")
        require(_shown(twin.view(player)) == _shown(view), "hidden pieces show in a view")
        if player == mover:
            require(view.legal_actions() == game.legal_actions(), "a view lists other actions")
            require(_refusals(twin) == _refusals(game), "hidden pieces show in a refusal" + IMPURE)


def _shown(view: kd.View) -> list[str]:
    return [json.dumps(view.to_dict()), str(view), render.to_text(view), render.to_svg(view)]


def check_copies(game: kd.Game, variants: Iterable[object]) -> None:
    variants = list(variants)
    copies = {"a copy": copy.deepcopy(game)}
    if all(map(_has_an_import_path, variants)):
        copies["a pickle"] = pickle.loads(pickle.dumps(game))
    if not game.is_sampled:
        copies["a record"] = records.loads(records.dumps(game), variants=variants)
    for kind, other in copies.items():
        require(other == game and hash(other) == hash(game), f"{kind} of the game differs from it")
        ahead = game
        for step in range(6):
            legal = ahead.legal_actions()
            require(other.legal_actions() == legal, f"{kind} has other legal actions{IMPURE}")
            if not legal:
                break
            action = legal[-(step % 2)]
            ahead, other = ahead.after(action), other.after(action)
            require(other == ahead, f"{kind} plays on differently{IMPURE}")


def _has_an_import_path(variant: object) -> bool:
    """A class that is defined inside a test cannot be pickled, and that is no fault in it."""
    try:
        pickle.dumps(None if isinstance(variant, ModuleType) else type(variant))
    except (pickle.PicklingError, AttributeError):
        return False
    return True
