"""Turning a view's plain data back into a `View`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from kortdomino._common.limits import MAX_SCORE, whole_number
from kortdomino._core.pieces.pieces import Card, in_order
from kortdomino._core.play import endings
from kortdomino._core.play.dealing import Opening
from kortdomino._core.play.positions import check_opening
from kortdomino._core.play.state import Ending, Outcome, Turn
from kortdomino._core.replay.replay import PublicRecord, Replay
from kortdomino._core.rules.rules import Rules
from kortdomino._core.view import View, view_of
from kortdomino._errors import RecordError, RulesError, quoted
from kortdomino._errors import RecordErrorCode as Code
from kortdomino._sampling import sample_game
from kortdomino._saving.audit import audit_outcome, audit_turn
from kortdomino._saving.errors import as_record_error
from kortdomino._saving.json_fields import keyed, typed
from kortdomino._saving.json_values import LATER_KEYS, from_json
from kortdomino._saving.load_rules import own_variants, read_rules

_MAX_ITEMS = 8_000_000  # about what 64 MB of a view's JSON holds


def load_view(data: Mapping[str, object], *, variants: Iterable[object] = ()) -> View:
    """Turn the result of `View.to_dict` back into a `View`, so that a bot can run on a client.

    The data is checked: its history is played again, and must lead to the table that it shows. Some
    things cannot be checked without the hidden hands, such as an effect or a score. Those are taken
    on trust. Unknown keys are ignored.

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
        opening = from_json(Opening, given["opening"], "'opening'", rules)
        check_opening(opening, rules)
        _check_adds_up(opening)
    with as_record_error(Code.MALFORMED, "the view cannot be read"):
        listed_turns = [*typed(given["history"], list, "'history'"), given["turn"]]
        turns = [from_json(Turn, turn, "a turn", rules) for turn in listed_turns]
        outcome = _outcome(given["outcome"], rules)
        player, hands = _player_and_hands(given, rules)

    replay = Replay(PublicRecord(rules, opening, turns, outcome))
    for number, turn in enumerate(turns, 1):
        with as_record_error(Code.ILLEGAL_MOVE, f"turn {number}"):
            audit_turn(replay, turn, number)
    with as_record_error(Code.MISMATCH, "the view does not follow from its history"):
        audit_outcome(replay.table, outcome)
        for seat, cards in hands.items():
            if len(cards) != (size := len(replay.table.seats[seat].hand)):
                raise RulesError(f"seat {seat} shows {len(cards)} cards, but should hold {size}")
            replay.show(seat, cards)
        view = view_of(replay.table, opening, player)
        _check_shows(given, _comparable_part(view), "the view")
        _check_as_a_whole(view)
    return view


def _comparable_part(view: View) -> object:
    """Leave out what another version of a plugin may change: its options, hooks and help."""
    data: Any = view.to_dict()
    del data["variants"], data["rules"]["variants"], data["rules"]["changed_by"]
    for form in data["rules"]["extra_actions"]:
        del form["help"]
    return data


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
    if given == expected and repr(given) == repr(expected):  # as text, since True == 1
        return
    if isinstance(expected, dict):
        found = keyed(given, where, expected.keys() - LATER_KEYS, optional=None)
        for key, value in expected.items():
            _check_shows(found.get(key, value), value, f"{where}[{key!r}]")
    elif isinstance(expected, list) and len(typed(given, list, where)) == len(expected):
        for place, pair in enumerate(zip(typed(given, list, where), expected, strict=True)):
            _check_shows(*pair, f"{where}[{place}]")
    elif (type(given), given) != (type(expected), expected):
        message = f"{where} is {quoted(given)}, but the history gives {quoted(expected)}"
        raise RecordError(message, Code.MISMATCH)


def _check_adds_up(opening: Opening) -> None:
    """Check what is true of any opening that the library wrote, since it repeats some facts."""
    face_down = sum(opening.hand_sizes) + whole_number(opening.foundation_size, "the foundation")
    cards, dominoes = opening.cards_in_play, [opening.boneyard, *opening.dominoes]
    if not (
        face_down + len(opening.discard_pile) == len(cards)
        and Counter(opening.discard_pile) <= Counter(cards)
        and cards == in_order(cards)
        and all(group == in_order(group) for group in dominoes)
    ):
        raise RulesError("the opening's pieces do not fit one another")


def _outcome(data: object, rules: Rules) -> Outcome | None:
    outcome = None if data is None else from_json(Outcome, data, "'outcome'", rules)
    if outcome and any(abs(score) > MAX_SCORE**2 for score in outcome.scores):
        raise RulesError("a score is too large")
    return outcome


def _player_and_hands(
    given: dict[str, Any], rules: Rules
) -> tuple[int | None, dict[int, tuple[Card, ...]]]:
    """Return the seat that is looking, and the cards of each seat whose hand the view shows."""
    seats, player = typed(given["seats"], list, "'seats'"), given["player"]
    if len(seats) != rules.players:
        raise RulesError(f"it has {len(seats)} seats, but should have {rules.players}")
    hands = {seat: _object(seats[seat], "a seat", "hand")["hand"] for seat in rules.open_hands}
    if player is not None:
        whole_number(typed(player, int, "'player'"), "'player'", 0, rules.players - 1)
        hands[player] = given["hand"]
    return player, {n: from_json(tuple[Card, ...], hands[n], "a hand", rules) for n in hands}


def _check_as_a_whole(view: View) -> None:
    """Check what the history alone cannot: that a turn could go on, and whether it is blocked."""
    ending, rules = view.outcome and view.outcome.ending, view.rules
    if view.turn.actions:
        is_checkable = view.player == view.turn.player and not (ending or rules._hooks.veto_action)
        if is_checkable and not view.legal_actions().matches:
            raise RulesError(f"turn {view.turn.number} goes on, but its mover has no match left")
    elif view.history and ending not in (Ending.WON, Ending.RESIGNED):
        # While all play and there are cards to draw, a block is the same whoever holds what.
        is_public = view.foundation_size and not any(seat.resigned for seat in view.seats)
        if is_public or not rules.can_block:
            is_blocked = endings.is_blocked(sample_game(view, seed=0)._table())
            if is_blocked != (ending is Ending.BLOCKED):
                truth = "blocked" if is_blocked else "not blocked"
                raise RulesError(f"its ending is {ending}, but the game is {truth}")
