"""Saving, loading and replaying games.

A record is JSON that holds the seed, so keep it from the players until the game is over.
"""

import json
import os
import re
import reprlib
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

import kortdomino as kd
from kortdomino._plugins.settings import fingerprint

__all__ = ["dump", "dumps", "load", "loads", "read_meta", "replay"]

_FORMAT = 1
_MAX_BYTES = 64_000_000
_REQUIRED = {"format", "players", "variants", "fingerprint", "seed", "turns"}
_OPTIONAL = {"start", "outcome", "meta"}
_START = {"hands", "dominoes", "foundation", "discard_pile", "boneyard", "player"}
_TYPE_NAMES = {dict: "an object", list: "a list", str: "a string", int: "a whole number"}

_T = TypeVar("_T")


def dumps(game: kd.Game, *, meta: Mapping[str, object] | None = None) -> str:
    """Return the record of a game, finished or not.

    Args:
        game: The game, at any point, even between two matches of one turn.
        meta: Anything of yours that JSON can hold, such as the players' names.

    Raises:
        RecordError: The game was sampled, ``meta`` does not fit JSON, or the record is over 64 MB.
    """
    _check_replayable(game)
    rules = game.rules
    record: dict[str, object] = {
        "format": _FORMAT,
        "players": rules.players,
        "variants": [{"name": each.name, "options": each.options} for each in rules.variants],
        "fingerprint": fingerprint(rules),
        "seed": str(game.seed),
    }
    if start := game.start_position:
        record["start"] = {
            "hands": list(map(str, start.hands)),
            "dominoes": [" ".join(map(str, own)) for own in start.dominoes],
            "foundation": str(start.foundation),
            "discard_pile": str(start.discard_pile),
            "boneyard": str(start.boneyard),
            "player": start.player,
        }
    fields = {key: json.dumps(value) for key, value in record.items()}
    turns = [f"\n    {json.dumps(list(map(str, turn.actions)))}" for turn in _played(game)]
    fields["turns"] = f"[{','.join(turns)}\n  ]"
    fields["outcome"] = json.dumps(_outcome(game))
    fields["meta"] = _meta_json({} if meta is None else meta)
    text = "{\n" + ",\n".join(f'  "{key}": {value}' for key, value in fields.items()) + "\n}\n"
    _check_size(text)
    return text


def dump(
    game: kd.Game, path: str | os.PathLike[str], *, meta: Mapping[str, object] | None = None
) -> None:
    """Write `dumps` to a file, replacing it atomically: a failure leaves the old file whole.

    A new file can be read by its owner alone; an existing one keeps its permissions.
    """
    data = dumps(game, meta=meta).encode()
    target = Path(path).resolve()
    handle, draft = tempfile.mkstemp(dir=target.parent.resolve(strict=True), prefix=".kortdomino-")
    try:
        with open(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        if target.exists():
            shutil.copymode(target, draft)
        os.replace(draft, target)
    finally:
        Path(draft).unlink(missing_ok=True)


def loads(data: str | bytes, *, variants: Iterable[object] = ()) -> kd.Game:
    """Return the game in a record, by replaying and checking every move.

    Args:
        data: The record.
        variants: Variant objects, classes or modules that the record may name besides the
            installed ones. The record's options are applied to them. Nothing else is imported.

    Raises:
        RecordError: The record is damaged, too new or too large, or no longer fits its rules.
    """
    record = _parse(data)
    try:
        game = _play(_first_position(record, _rules(record, list(variants))), record["turns"])
    except kd.RecordError:
        raise
    except kd.KortdominoError as error:
        raise kd.RecordError(f"the record's game cannot be set up: {error}") from error
    _check_outcome(game, record.get("outcome"))
    return game


def load(path: str | os.PathLike[str], *, variants: Iterable[object] = ()) -> kd.Game:
    """Return the game in a file, as `loads` does. A file that cannot be read raises ``OSError``."""
    return loads(_read(path), variants=variants)


def read_meta(source: str | bytes | os.PathLike[str]) -> dict[str, object]:
    """Return a record's ``meta``, without replaying the game or needing its variants.

    Args:
        source: The record's text or bytes, or a ``pathlib.Path``. A ``str`` is never a file name.
    """
    if isinstance(source, str) and "{" not in source:
        raise kd.RecordError(f"{reprlib.repr(source)} is not a record; pass a file as a Path")
    record = _parse(_read(source) if isinstance(source, os.PathLike) else source)
    return dict(record.get("meta", {}))


def replay(game: kd.Game) -> Iterator[kd.Game]:
    """Yield every position of a game: the first, and then the one after each action."""
    _check_replayable(game)
    return _positions(game)


def _positions(game: kd.Game) -> Iterator[kd.Game]:
    if start := game.start_position:
        pieces = {name: getattr(start, name) for name in _START}
        position = kd.Game.from_position(game.rules, seed=game.seed, **pieces)
    else:
        position = kd.Game.deal(game.rules, seed=game.seed)
    yield position
    for turn in _played(game):
        for action in turn.actions:
            position = position.after(action)
            yield position


def _check_replayable(game: kd.Game) -> None:
    if not isinstance(game, kd.Game):
        raise TypeError(f"expected a Game, not {reprlib.repr(game)}")
    if game.is_sampled:
        raise kd.RecordError("a sampled game cannot be saved or replayed: no deal leads to it")


def _played(game: kd.Game) -> list[kd.Turn]:
    return [turn for turn in (*game.history, game.turn) if turn.actions]


def _outcome(game: kd.Game) -> dict[str, object] | None:
    if game.outcome is None:
        return None
    return {"ending": game.outcome.ending.value, "winners": list(game.outcome.winners)}


def _meta_json(meta: Mapping[str, object]) -> str:
    if not isinstance(meta, Mapping):
        raise TypeError(f"meta must be a dict, not {reprlib.repr(meta)}")
    try:
        text = json.dumps(dict(meta), allow_nan=False)
        json.loads(text, object_pairs_hook=_object)  # the keys 1 and "1" would collide
    except (TypeError, ValueError, RecursionError) as error:
        raise kd.RecordError(f"meta cannot be written as JSON: {error}") from error
    return text


def _read(path: str | os.PathLike[str]) -> bytes:
    with open(path, "rb") as file:
        return file.read(_MAX_BYTES + 1)


def _check_size(data: str | bytes) -> None:
    if len(data) > _MAX_BYTES:
        raise kd.RecordError("the record is over the limit of 64 MB")


def _parse(data: str | bytes) -> dict[str, Any]:
    if not isinstance(data, str | bytes | bytearray):
        raise TypeError(f"expected a record as str or bytes, not {reprlib.repr(data)}")
    _check_size(data)
    data = data.removeprefix("\ufeff") if isinstance(data, str) else data
    try:
        record = _typed(json.loads(data, object_pairs_hook=_object), dict, "a record")
    except kd.RecordError:
        raise
    except (ValueError, RecursionError) as error:
        raise kd.RecordError(f"the record is cut short or is not JSON: {error}") from error
    if "format" not in record:
        raise kd.RecordError("this is not a Kortdomino record: it has no 'format'")
    version = _typed(record["format"], int, "'format'")
    if version != _FORMAT:
        advice = "is newer than this release reads; upgrade" if version > _FORMAT else "is unknown"
        raise kd.RecordError(f"record format {reprlib.repr(version)} {advice}")
    _keyed(record, "the record", _REQUIRED, _OPTIONAL)
    _typed(record.get("meta", {}), dict, "'meta'")
    return record


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result = {}
    for key, value in pairs:
        if key in result:
            raise kd.RecordError(f"the key {reprlib.repr(key)} appears twice in one object")
        result[key] = value
    return result


def _typed(value: object, kind: type[_T], what: str) -> _T:
    if isinstance(value, bool) or not isinstance(value, kind):
        raise kd.RecordError(f"{what} must be {_TYPE_NAMES[kind]}, not {reprlib.repr(value)}")
    return value


def _list_of(value: object, kind: type[_T], what: str) -> list[_T]:
    return [_typed(item, kind, f"each entry of {what}") for item in _typed(value, list, what)]


def _keyed(
    value: object, what: str, required: set[str], optional: Iterable[str] = ()
) -> dict[str, Any]:
    found = _typed(value, dict, what)
    if unknown := found.keys() - required - set(optional):
        raise kd.RecordError(f"{what} has an unknown key, {reprlib.repr(min(unknown))}")
    if missing := required - found.keys():
        raise kd.RecordError(f"{what} lacks the key {min(missing)!r}")
    return found


def _rules(record: dict[str, Any], own: list[object]) -> kd.Rules:
    entries = (
        _keyed(entry, "a variant", {"name"}, {"options"})
        for entry in _typed(record["variants"], list, "'variants'")
    )
    # A generator, so that a name that is given over and over is refused at its second use.
    variants = (
        kd.load_variant(
            _typed(entry["name"], str, "a variant's 'name'"),
            _typed(entry.get("options", {}), dict, "a variant's 'options'"),
            among=own,
        )
        for entry in entries
    )
    rules = kd.make_rules(_typed(record["players"], int, "'players'"), variants=variants)
    if _typed(record["fingerprint"], str, "'fingerprint'") != fingerprint(rules):
        raise kd.RecordError(
            f"the rules for {rules} have changed since the game was saved: the fingerprint differs"
        )
    return rules


def _first_position(record: dict[str, Any], rules: kd.Rules) -> kd.Game:
    digits = _typed(record["seed"], str, "'seed'").strip()
    if not re.fullmatch("[0-9]{1,100}", digits):
        raise kd.RecordError(f"'seed' must be up to 78 digits, not {reprlib.repr(digits)}")
    if record.get("start") is None:
        return kd.Game.deal(rules, seed=int(digits))
    start = _keyed(record["start"], "'start'", _START)
    return kd.Game.from_position(
        rules,
        hands=_list_of(start["hands"], str, "'hands'"),
        dominoes=_list_of(start["dominoes"], str, "'dominoes'"),
        foundation=_typed(start["foundation"], str, "'foundation'"),
        discard_pile=_typed(start["discard_pile"], str, "'discard_pile'"),
        boneyard=_typed(start["boneyard"], str, "'boneyard'"),
        player=_typed(start["player"], int, "'player'"),
        seed=int(digits),
    )


def _play(game: kd.Game, turns: object) -> kd.Game:
    for number, turn in enumerate(_typed(turns, list, "'turns'"), 1):
        if game.turn.number != number:
            raise kd.RecordError(f"turn {number - 1} is unfinished, but another follows it")
        if not (moves := _list_of(turn, str, f"turn {number}")):
            raise kd.RecordError(f"turn {number} has no moves")
        for move in moves:
            if game.turn.number != number:
                raise kd.RecordError(f"turn {number} is over before its move {reprlib.repr(move)}")
            try:
                game = game.after(move)
            except kd.KortdominoError as error:
                message = f"turn {number}: cannot play {reprlib.repr(move)}: {error}"
                raise kd.RecordError(message) from error
    return game


def _check_outcome(game: kd.Game, claimed: object) -> None:
    if claimed is not None:
        parts = _keyed(claimed, "'outcome'", {"ending", "winners"})
        _list_of(parts["winners"], int, "'winners'")
    if claimed != _outcome(game):
        raise kd.RecordError(
            f"the outcome has changed: the record says {reprlib.repr(claimed or 'unfinished')}, "
            f"but its moves give {game.outcome or 'an unfinished game'}"
        )
