"""Writing a record."""

import hashlib
import json
from collections import deque
from collections.abc import Mapping

from kortdomino._common.limits import expect
from kortdomino._common.phrases import spaced
from kortdomino._core.game import Game
from kortdomino._core.json_forms import as_json
from kortdomino._core.rules.applied_variant import AppliedVariant
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import KortdominoError, RecordError, quoted
from kortdomino._errors import RecordErrorCode as Code
from kortdomino._plugins.discovery import package_of
from kortdomino._plugins.fingerprint import fingerprint
from kortdomino._saving.errors import as_record_error
from kortdomino._saving.json_text import check_size, parse
from kortdomino._saving.moments import check_replayable, moments
from kortdomino.series import Series, game_seed

NEWEST_FORMAT = 3


def write_game(game: Game, meta: Mapping[str, object]) -> str:
    expect(game, Game)
    _check_savable(game.rules)
    _check_comes_back(game)
    head = _head(game.rules, game.seed)
    if start := game.start_position:
        head["start"] = {
            "hands": list(map(str, start.hands)),
            "dominoes": list(map(spaced, start.dominoes)),
            "foundation": str(start.foundation),
            "discard_pile": str(start.discard_pile),
            "boneyard": str(start.boneyard),
            "player": start.player,
        }
    else:
        head["first_player"] = game.first_player
    return _record(head, _play_of(game, indent="  "), meta)


def write_series(series: Series, meta: Mapping[str, object]) -> str:
    games = (*series._earlier_games, series.game)
    first = games[0]
    _check_savable(first.rules)
    # A series is saved after every move, so each earlier game is checked and written only once.
    plays = [*series._earlier_records]
    for number in range(len(plays), len(games)):
        game = games[number]
        _check_comes_back(game)
        starter = (first.first_player + number) % first.rules.players
        dealt = first.rules, game_seed(series._seed, number), starter, None
        if (game.rules, game.seed, game.first_player, game.start_position) != dealt:
            raise RecordError(f"game {number} was not dealt by this series", Code.UNSAVABLE)
        plays.append(f"\n    {_braced(_play_of(game, indent=' ' * 6), ' ' * 4)}")
    series._earlier_records[:] = plays[:-1]
    head = _head(first.rules, series._seed)
    head["first_player"] = first.first_player
    head["series"] = {"games": series.games, "target": series.target}
    return _record(head, {"games": f"[{','.join(plays)}\n  ]"}, meta)


def _check_savable(rules: Rules) -> None:
    if fingerprint(rules) != rules._fingerprint:
        message = "these rules cannot be saved: they were altered after make_rules() made them"
        raise RecordError(message, Code.UNSAVABLE)
    for variant, name in zip(rules.variants, rules._wordings, strict=True):
        if reason := variant._why_unsavable():
            message = f"variant {name!r} cannot be saved: {reason}"
            raise RecordError(message, Code.UNSAVABLE, variant.name)


def _check_comes_back(game: Game) -> None:
    check_replayable(game)
    message = (
        "this game cannot be saved, since its deal and its moves do not lead to it: "
        "it was altered, or a variant's hook depends on more than its arguments"
    )
    try:
        [last] = deque(moments(game), maxlen=1)
    except KortdominoError as error:
        raise RecordError(message, Code.UNSAVABLE) from error
    if last != game:
        raise RecordError(message, Code.UNSAVABLE)


def _head(rules: Rules, seed: int) -> dict[str, object]:
    return {
        "format": NEWEST_FORMAT,
        "players": rules.players,
        "variants": list(map(_variant, rules.variants)),
        "fingerprint": rules._fingerprint,
        "seed": str(seed),
    }


def _variant(variant: AppliedVariant) -> dict[str, object]:
    entry = variant._json_fields()
    if package := package_of(variant):
        entry |= {"distribution": package.distribution, "version": package.version}
    return entry


def _play_of(game: Game, indent: str) -> dict[str, str]:
    """Return the JSON of a game's moves and result, with a line for each turn."""
    turns = [list(map(str, turn.moves)) for turn in (*game.history, game.turn)]
    while turns and not turns[-1]:
        turns.pop()
    lines = [f"\n{indent}  {json.dumps(moves)}" for moves in turns]
    with as_record_error(Code.UNSAVABLE, "the legal actions cannot be listed"):
        position = digest(game, NEWEST_FORMAT)
    return {
        "turns": f"[{','.join(lines)}\n{indent}]",
        "outcome": json.dumps(outcome_in(game, NEWEST_FORMAT)),
        "digest": json.dumps(position),
    }


def outcome_in(game: Game, version: int) -> dict[str, object] | None:
    if game.outcome is None:
        return None
    fields = as_json(game.outcome).items()
    return {key: value for key, value in fields if version > 1 or key != "scores"}


def digest(game: Game, version: int) -> str:
    # Saved games depend on this list, which the manual gives.
    position = [
        [[str(s.hand), spaced(s.dominoes), s.skips, s.resigned] for s in game.seats],
        str(game.foundation),
        str(game.discard_pile),
        str(game.boneyard),
        game.turn.number,
        game.turn.player,
        game.direction,
    ]
    if version >= 3 and not game.is_over:
        position.append(list(map(str, game.legal_actions())))
    return hashlib.sha256(json.dumps(position).encode()).hexdigest()[:16]


def _record(head: dict[str, object], body: dict[str, str], meta: Mapping[str, object]) -> str:
    fields = {key: json.dumps(value) for key, value in head.items()}
    text = _braced(fields | body | {"meta": _meta_json(meta)}, "") + "\n"
    check_size(text)
    return text


def _braced(fields: Mapping[str, str], indent: str) -> str:
    lines = ",\n".join(f'{indent}  "{key}": {value}' for key, value in fields.items())
    return f"{{\n{lines}\n{indent}}}"


def _meta_json(meta: Mapping[str, object]) -> str:
    if not isinstance(meta, Mapping):
        raise TypeError(f"meta must be a dict, not {quoted(meta)}")
    try:
        text = json.dumps(dict(meta), allow_nan=False)
        parse(f"[{text}]")  # as deep as in the record; and the keys 1 and "1" would collide
    except (TypeError, ValueError, RecursionError) as error:
        if isinstance(error, RecordError) and error.code is Code.TOO_LARGE:
            raise
        raise RecordError(f"meta cannot be written as JSON: {error}", Code.BAD_META) from error
    return text
