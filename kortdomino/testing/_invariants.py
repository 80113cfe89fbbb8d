"""What must be true of every position, under any variant."""

import copy
import json
import pickle
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, product
from types import ModuleType

import kortdomino as kd
from kortdomino import records, render
from kortdomino.testing._judge import judge_for
from kortdomino.testing._matches import MATCH_INVARIANTS, check_whose_dominoes
from kortdomino.testing._promises import IMPURE, require, some_of
from kortdomino.testing._secrets import check_two_worlds, reachable
from kortdomino.testing._trials import seats_in_play

_MOST_DOMINOES = 20


def check_game(game: kd.Game, *, variants: Iterable[object] = ()) -> None:
    """Check every invariant in one position, and raise ``AssertionError`` if one is broken.

    - Every piece is in exactly one place, and hands are within their size.
    - The :ref:`match invariants <match-invariants>` hold.
    - `Game.legal_actions` lists exactly the actions that `Game.after` accepts, once each. It is
      empty only when the game is over. No game goes past the round limit.
    - A view holds no secret. To check this, the game is played again with other hidden cards and
      another seed. The two views must be identical, even when they are pickled.
    - A game sampled from a view gives the same view, text, picture and refusals.
    - A view survives `load_view`, and every viewer gets the same events.
    - A seat can resign, and the game is sound afterwards.
    - Copies, pickles and records come back equal, and play on the same.

    >>> from kortdomino.testing import check_game
    >>> check_game(kd.new_game(seed=7).after("trade 5D"))

    Args:
        game: The position.
        variants: Those of its variants that are not installed, as for `records.loads`.

    Raises:
        AssertionError: An invariant is broken.
        RecordError: A variant is neither installed nor in ``variants``.
        VariantError: A hook fails here, or in the next few moves.
    """
    variants = list(variants)
    check_position(game, variants)
    leaks = any(isinstance(thing, kd.Game | kd.Seat) for thing in reachable(game.view(None)))
    require(not leaks, "a view holds other seats' hands; does a hook keep its arguments?")
    check_copies(game, variants)
    check_secrets(game, variants)
    if not game.is_over:
        playing = seats_in_play(game)
        check_pieces(game.resign(playing[game.turn.number % len(playing)]))


def check_position(game: kd.Game, variants: Sequence[object]) -> None:
    """Make the quick checks: those that need no other game than this one."""
    check_pieces(game)
    check_actions(game)
    judge = judge_for(game.rules, variants)
    check_whose_dominoes(game, judge)
    for invariant in MATCH_INVARIANTS:
        invariant(game, judge)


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

    largest_hand = rules.hand_size + rules.extra_cards
    require(all(len(seat.hand) <= largest_hand for seat in game.seats), "a hand is too large")
    require(game.foundation or not game.discard_pile, "the discard pile was not turned over")
    require(all(len(s.dominoes) <= _MOST_DOMINOES for s in game.seats), "too many dominoes")
    mover = game.seats[game.turn.player]
    require(game.is_over or not mover.resigned, "a seat that has resigned is to move")
    last_turn = rules.round_limit * rules.players
    require(game.is_over or game.turn.number <= last_turn, "the game ran past the round limit")


def _candidates(game: kd.Game) -> Iterator[kd.Action]:
    """Yield what the mover could try with the pieces at hand, and some things without."""
    rules, seat = game.rules, game.seats[game.turn.player]
    hand = tuple(seat.hand)
    held = [cards for size in range(len(hand)) for cards in combinations(hand, size + 1)]
    choices = [
        *some_of(held, game),
        *((card,) for card in rules.cards[:: len(rules.cards) // 7 + 1]),
    ]
    [team] = [team for team in rules.teams if game.turn.player in team]
    mates_dominoes = [domino for mate in team for domino in game.seats[mate].dominoes[:1]]
    dominoes = [*seat.dominoes, *mates_dominoes[:3], rules.dominoes[-1]]
    yield from (kd.Pass(), kd.ExtraAction("undo"))
    yield from map(kd.TradeCards, choices)
    yield from map(kd.TradeDomino, dominoes)
    yield from (kd.Match(domino, cards) for domino in dominoes for cards in choices)
    for form in rules.extra_actions:
        most = form.max_cards or form.cards
        fitting = [cards for cards in [(), *held] if form.cards <= len(cards) <= most]
        shapes = product(
            [*some_of(fitting, game), rules.cards[: most + 1]],
            [*dominoes, None] if form.domino else [None],
            [*range(rules.players + 1), None] if form.seat else [None],
        )
        yield from (kd.ExtraAction(form.verb, *shape) for shape in some_of(list(shapes), game))


def _refusals(game: kd.Game, more: Iterable[kd.Action] = ()) -> dict[kd.Action, object]:
    answers: dict[kd.Action, object] = dict.fromkeys([*_candidates(game), *more])
    for action in answers:
        try:
            game.after(action)
        except kd.IllegalActionError as error:
            answers[action] = error.code, str(error), error.details
            if error.code is kd.RefusalCode.FORBIDDEN_BY_VARIANT:
                render.describe_error(error, language="da")  # in case `translate` fails
    return answers


def check_actions(game: kd.Game) -> None:
    legal = game.legal_actions()
    in_order = tuple(legal)
    listed = set(in_order)
    require(len(listed) == len(legal), "a legal action is listed twice")
    require(bool(legal) != game.is_over, "a running game has no legal action" + IMPURE)
    refusals = _refusals(game, [*some_of(in_order, game), *some_of(legal.matches, game)])
    for action, refusal in refusals.items():
        agree = (action in listed) == (refusal is None)
        require(agree, f"legal_actions() and after() disagree on {action!r}{IMPURE}")
    for action in some_of(list(refusals), game):
        require((action in legal) == (action in listed), f"`in` is wrong about {action!r}")
    require(game.legal_actions() == in_order, "the legal actions changed when asked again" + IMPURE)
    for action in (*legal[:2], *legal[-2:]):
        is_read = kd.parse_action(str(action), rules=game.rules) == action
        require(is_read, f"{action!r} does not survive as text")
        require(game.after(action) == game.after(action), f"{action!r} has two results{IMPURE}")


def check_secrets(game: kd.Game, variants: list[object]) -> None:
    mover, events = game.turn.player, game.events()
    for player in dict.fromkeys([mover, (mover + 1) % game.rules.players, None]):
        view = game.view(player)
        if not game.is_sampled:
            check_two_worlds(game, player)
        require(view.events() == events, "a view has other events than its game")
        try:
            twin = kd.sample_game(view, seed=game.turn.number)
        except kd.VariantError:
            if player == mover or not game.turn.actions:
                raise
            continue  # the bounded search for the mover's hand may fail, under a narrow veto
        check_pieces(twin)
        require(twin.view(player) == view, "a sampled game does not give its view back")
        require(twin.is_over or twin.legal_actions(), "a sampled game has no legal action")
        shown = _shown(view)
        require(_shown(twin.view(player)) == shown, "hidden pieces show in a view")
        if player == mover:
            require(view.legal_actions() == game.legal_actions(), "a view lists other actions")
            require(_refusals(twin) == _refusals(game), "hidden pieces show in a refusal" + IMPURE)
            loaded = kd.load_view(json.loads(shown[0]), variants=variants)
            require(loaded == view, "a view does not survive load_view")


def _shown(view: kd.View) -> list[str]:
    return [json.dumps(view.to_dict()), str(view), render.to_text(view), render.to_svg(view)]


def check_copies(game: kd.Game, variants: Sequence[object]) -> None:
    copies = {"a copy": copy.deepcopy(game)}
    if all(map(_has_an_import_path, variants)):
        copies["a pickle"] = pickle.loads(pickle.dumps(game))
    if not game.is_sampled:
        try:
            copies["a record"] = records.loads(records.dumps(game), variants=variants)
        except kd.RecordError as error:
            if error.code is kd.RecordErrorCode.UNKNOWN_VARIANT:  # the caller left it out
                raise
            raise AssertionError(f"a record of the game differs from it: {error}") from error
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
