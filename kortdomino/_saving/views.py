"""Turning a view's plain data back into a `View`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

import attrs

from kortdomino._common.limits import MAX_DOMINOES_EACH, MAX_PIECES, MAX_SCORE, whole_number
from kortdomino._core.game import game_on
from kortdomino._core.knowledge.unseen_cards import UnseenCard
from kortdomino._core.knowledge.view import View
from kortdomino._core.pieces.pieces import Card, Domino, Piece, in_order
from kortdomino._core.play.origin import Opening
from kortdomino._core.play.turns import Ending, Outcome, Turn
from kortdomino._core.rules.effects import EFFECTS, AnyEffect
from kortdomino._core.rules.reading import as_action
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import KortdominoError, RecordError
from kortdomino._errors import RecordErrorCode as Code
from kortdomino._saving.auditing import Auditor, check_as_a_whole, require
from kortdomino._saving.fields import keyed, list_of, shown, typed
from kortdomino._saving.setup import as_record_error, own_variants, read_rules, record_error

_MAX_ITEMS = 8_000_000  # about what 64 MB of a view's JSON holds


def load_view(data: Mapping[str, object], *, variants: Iterable[object] = ()) -> View:
    """Return the `View` whose `View.to_dict` this is, so that a bot can run on a client.

    The data is untrusted: its history is played through from its opening, and must lead to the
    table that it shows. What only a hidden hand or a variant's hook decided, such as an effect or a
    score, is taken on trust. Unknown keys are ignored.

    >>> import json
    >>> view = kd.new_game(seed=7).after("trade 5D").view(1)
    >>> kd.load_view(json.loads(json.dumps(view.to_dict()))) == view
    True

    Args:
        data: A `ViewDict`, as ``json.loads`` returns it.
        variants: Variants that are not installed, as for `records.loads`.

    Raises:
        RecordError: Anything is wrong with the data.
    """
    if isinstance(data, str | bytes):
        raise RecordError("a view must be a dict, not text; pass it through json.loads() first")
    given = _object(dict(data) if isinstance(data, Mapping) else data, "a view", _VIEW_KEYS)
    _check_size(given)
    with as_record_error(Code.BAD_SETUP, "the view's game cannot be set up"):
        named = _object(given["rules"], "'rules'", "players variants fingerprint")
        listed = typed(named["variants"], list, "'variants'")
        entries = (_object(entry, "a variant", "name") for entry in listed)
        own = own_variants(variants)
        rules = read_rules(named["players"], entries, named["fingerprint"], own, version=None)
        table = Auditor(rules, _opening(given["opening"], rules))
    with as_record_error(Code.MALFORMED, "the view cannot be read"):
        history = [_turn(turn, rules) for turn in typed(given["history"], list, "'history'")]
        turn, outcome = _turn(given["turn"], rules), _outcome(given["outcome"])
        player = None if given["player"] is None else _seat(given["player"], "'player'", rules)
        hands = _hands(given, player, rules)
    try:
        table.follow(history, turn)
    except KortdominoError as error:
        raise record_error(error, Code.ILLEGAL_MOVE, f"turn {table.turn.number}") from error
    with as_record_error(Code.MISMATCH, "the view does not follow from its history"):
        table.check_outcome(outcome)
        for seat, cards in hands.items():
            table.show(seat, cards)
            require(
                UnseenCard not in map(type, table.seats[seat].hand), f"seat {seat} lacks a card"
            )
        table.rules, table.outcome = rules, outcome
        view = game_on(table).view(player)
        expected: Any = view.to_dict()
        # Another version of a plugin may have more options, other hooks and other words of help.
        del expected["variants"], expected["rules"]["variants"], expected["rules"]["changed_by"]
        for form in expected["rules"]["extra_actions"]:
            del form["help"]
        _check_shows(given, expected, "the view")
        check_as_a_whole(view)
    return view


_VIEW_KEYS = "rules opening history turn outcome player hand seats"


def _object(value: object, what: str, keys: str) -> dict[str, Any]:
    return keyed(value, what, keys.split(), optional=None)


def _check_size(data: dict[str, Any]) -> None:
    level: list[Any] = [data]
    count = 0
    while level:
        parts = [each.values() if isinstance(each, dict) else each for each in level]
        count += sum(map(len, parts)) + 100  # so that data which holds itself soon passes the limit
        if count > _MAX_ITEMS:
            message = f"the view is over the limit of {_MAX_ITEMS:,} values"
            raise RecordError(message, Code.TOO_LARGE)
        level = [item for item in chain.from_iterable(parts) if isinstance(item, dict | list)]


def _check_shows(given: object, expected: object, where: str) -> None:
    """Require that the data holds all that is expected. Its objects may have further keys."""
    if isinstance(expected, dict):
        found = keyed(given, where, expected, optional=None)
        for key, value in expected.items():
            _check_shows(found[key], value, f"{where}[{key!r}]")
    elif isinstance(expected, list) and len(typed(given, list, where)) == len(expected):
        for place, pair in enumerate(zip(typed(given, list, where), expected, strict=True)):
            _check_shows(*pair, f"{where}[{place}]")
    elif (type(given), given) != (type(expected), expected):
        message = f"{where} is {shown(given)}, but the history gives {shown(expected)}"
        raise RecordError(message, Code.MISMATCH)


def _seat(value: object, what: str, rules: Rules) -> int:
    return whole_number(typed(value, int, what), what, 0, rules.players - 1)


def _pieces(kind: type[Piece], value: object, what: str) -> tuple[Piece, ...]:
    whole_number(len(typed(value, list, what)), f"the pieces in {what}", 0, MAX_PIECES)
    return tuple(map(kind.parse, list_of(value, str, what)))


def _opening(value: object, rules: Rules) -> Opening:
    keys = "hand_sizes dominoes foundation_size discard_pile boneyard cards_in_play first_player"
    data = _object(value, "'opening'", keys)
    sizes, owned = (
        list_of(data["hand_sizes"], int, "'hand_sizes'"),
        typed(data["dominoes"], list, "'dominoes'"),
    )
    require(len(sizes) == len(owned) == rules.players, "the opening has the wrong number of seats")
    opening = Opening(
        tuple(
            whole_number(n, "a hand", 0, top)
            for n, top in zip(sizes, rules.hand_sizes, strict=True)
        ),
        whole_number(typed(data["foundation_size"], int, "'foundation_size'"), "the foundation"),
        _pieces(Card, data["discard_pile"], "'discard_pile'"),
        in_order(_pieces(Card, data["cards_in_play"], "'cards_in_play'")),
        tuple(in_order(_pieces(Domino, own, "'dominoes'")) for own in owned),
        in_order(_pieces(Domino, data["boneyard"], "'boneyard'")),
        _seat(data["first_player"], "'first_player'", rules),
    )
    for own in opening.dominoes:
        whole_number(len(own), "a seat's dominoes", 1, MAX_DOMINOES_EACH)
    cards, dominoes = opening.cards_in_play, chain(opening.boneyard, *opening.dominoes)
    require(
        sum(sizes) + opening.foundation_size + len(opening.discards) == len(cards)
        and Counter(opening.discards) <= Counter(cards) <= Counter(rules.cards)
        and Counter(dominoes) <= Counter(rules.dominoes),
        "the opening's pieces do not fit the rules, or one another",
    )
    return opening


def _turn(value: object, rules: Rules) -> Turn:
    data = _object(value, "a turn", " ".join(Turn.__match_args__))
    texts = [
        _object(each, "an action", "text")["text"]
        for each in typed(data["actions"], list, "'actions'")
    ]
    resignations = [
        list_of(each, int, "a resignation")
        for each in typed(data["resignations"], list, "'resignations'")
    ]
    for pair in resignations:
        require(
            len(pair) == 2 and 0 <= pair[1] <= len(texts), "a resignation is a seat and a count"
        )
    require(
        len(resignations) <= rules.players and len(texts) <= MAX_DOMINOES_EACH + 1,
        "a turn is too long",
    )
    new_domino = data["new_domino"]
    return Turn(
        typed(data["number"], int, "'number'"),
        typed(data["player"], int, "'player'"),
        tuple(as_action(text, rules) for text in list_of(texts, str, "the actions' 'text'")),
        None if new_domino is None else Domino.parse(typed(new_domino, str, "'new_domino'")),
        typed(data["turned_over"], bool, "'turned_over'"),
        tuple(map(_effect, typed(data["effects"], list, "'effects'"))),
        _pieces(Domino, data["drawn_dominoes"], "'drawn_dominoes'"),
        typed(data["skipped"], bool, "'skipped'"),
        tuple((seat, made) for seat, made in resignations),
    )


def _effect(value: object) -> AnyEffect:
    kind = typed(_object(value, "an effect", "kind")["kind"], str, "an effect's 'kind'")
    require(kind in EFFECTS, f"there is no effect {shown(kind)}")
    names = list(attrs.fields_dict(EFFECTS[kind]))
    data = _object(value, "an effect", " ".join(names))
    fields: Any = {
        name: typed(data[name], str if name == "domino" else int, repr(name)) for name in names
    }
    return EFFECTS[kind](**fields)


def _outcome(value: object) -> Outcome | None:
    if value is None:
        return None
    data = _object(value, "'outcome'", "ending winners scores")
    require(data["ending"] in list(Ending), f"there is no ending {shown(data['ending'])}")
    scores = list_of(data["scores"], int, "'scores'")
    require(all(abs(score) <= MAX_SCORE**2 for score in scores), "a score is too large")
    return Outcome(
        Ending(data["ending"]), tuple(list_of(data["winners"], int, "'winners'")), tuple(scores)
    )


def _hands(given: dict[str, Any], player: int | None, rules: Rules) -> dict[int, tuple[Card, ...]]:
    """Return the cards of each seat whose hand the view shows."""
    seats = typed(given["seats"], list, "'seats'")
    require(len(seats) == rules.players, "it has the wrong number of seats")
    hands = {seat: _object(seats[seat], "a seat", "hand")["hand"] for seat in rules.open_hands}
    if player is not None:
        hands[player] = given["hand"]
    return {seat: _pieces(Card, cards, "a hand") for seat, cards in hands.items()}
