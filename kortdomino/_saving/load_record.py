"""Opening a record, by dealing again and playing every move through the referee."""

import json
import re
from typing import Any

import attrs

from kortdomino._core.game import Game
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import NotationError, RecordError, quoted
from kortdomino._errors import RecordErrorCode as Code
from kortdomino._saving.dump_record import NEWEST_FORMAT, digest, outcome_in
from kortdomino._saving.errors import as_record_error, changeable_variants, rules_changed
from kortdomino._saving.json_fields import keyed, list_of, typed
from kortdomino._saving.load_rules import read_rules
from kortdomino._saving.package_versions import mentioning_versions, warn_of_other_versions
from kortdomino.series import Series

Record = dict[str, Any]

_HEAD = {"format", "players", "variants", "fingerprint", "seed"}
_START = {"hands", "dominoes", "foundation", "discard_pile", "boneyard", "player"}
_SETTING_UP = "the record's game cannot be set up"


def checked(value: object) -> Record:
    """Return a record whose format is known, and whose top-level keys are right."""
    record = typed(value, dict, "a record") if isinstance(value, dict) else {}
    if "format" not in record:
        problem = "it has no 'format'" if value is record else "a record must be an object"
        raise RecordError(f"this is not a Kortdomino record: {problem}", Code.NOT_A_RECORD)
    version = typed(record["format"], int, "'format'")
    if version > NEWEST_FORMAT:
        message = f"record format {quoted(version)} is newer than this release reads; upgrade"
        raise RecordError(message, Code.NEWER_FORMAT)
    if version < 1:
        raise RecordError(f"record format {quoted(version)} is unknown", Code.NOT_A_RECORD)
    if version == 1:
        keyed(record, "the record", {*_HEAD, "turns"}, {"start", "outcome", "meta"})
    elif is_series(record):
        keyed(record, "the record", {*_HEAD, "first_player", "series", "games"}, {"meta"})
    else:
        beginning = "start" if "start" in record else "first_player"
        keyed(record, "the record", {*_HEAD, beginning, "turns", "digest"}, {"outcome", "meta"})
    typed(record.get("meta", {}), dict, "'meta'")
    return record


def is_series(record: Record) -> bool:
    return "series" in record


def meta_if_same(record: Record, played: object) -> dict[str, object] | None:
    """Return a record's meta, if its seed, its players and its variants are those of `played`."""
    if isinstance(played, Series) and is_series(record):
        seed, rules = played._seed, played.game.rules
    elif isinstance(played, Game) and not is_series(record):
        seed, rules = played.seed, played.rules
    else:
        return None
    saved = list_of(record["variants"], dict, "'variants'")
    in_force = [variant._json_fields() for variant in rules.variants]
    is_same_table = record["players"] == rules.players and _choices(saved) == _choices(in_force)
    return record.get("meta") if is_same_table and _seed(record) == seed else None


def _choices(variants: list[Record]) -> list[str]:
    """Describe variants so that order does not count, nor an unset option that is new."""
    described = []
    for variant in variants:
        options = typed(variant.get("options", {}), dict, "a variant's 'options'")
        chosen = {name: value for name, value in options.items() if value is not None}
        described.append(json.dumps([variant.get("name"), chosen], sort_keys=True))
    return sorted(described)


def read_game(record: Record, own: list[object]) -> Game:
    if is_series(record):
        raise RecordError("this is a series; open it with load_series()", Code.WRONG_KIND)
    with mentioning_versions(record["variants"]), as_record_error(Code.BAD_SETUP, _SETTING_UP):
        rules, seed = _rules(record, own), _seed(record)
        if record["format"] == 1 and record.get("start") is None:
            game = Game.deal(rules, seed=seed, first_player=0)
        elif "start" in record:
            game = _from_position(keyed(record["start"], "'start'", _START), rules, seed)
        else:
            game = Game.deal(rules, seed=seed, first_player=_first_player(record))
        game = _played(game, record, record["format"])
    if not game.is_over:
        warn_of_other_versions(record["variants"], game)
    return game


def read_series(record: Record, own: list[object]) -> Series:
    if not is_series(record):
        raise RecordError("this is one game; open it with load()", Code.WRONG_KIND)
    with mentioning_versions(record["variants"]), as_record_error(Code.BAD_SETUP, _SETTING_UP):
        rules, seed = _rules(record, own), _seed(record)
        ends = keyed(record["series"], "'series'", {"games", "target"})
        target = None if ends["target"] is None else typed(ends["target"], int, "'target'")
        games = typed(ends["games"], int, "the 'games' of 'series'")
        first = _first_player(record)
        series = Series.start(rules, games=games, target=target, seed=seed, first_player=first)
        if not typed(record["games"], list, "'games'"):
            raise RecordError("'games' must hold at least one game")
        for number, play in enumerate(record["games"]):
            if number:
                with as_record_error(Code.MISMATCH, f"game {number} cannot follow"):
                    series = series.next_game()
            try:
                play = keyed(play, "a game", {"turns", "digest"}, {"outcome"})
                series = attrs.evolve(series, game=_played(series.game, play, record["format"]))
            except RecordError as error:
                raise RecordError(f"game {number}: {error}", error.code, error.variant) from error
    if not series.is_over:
        warn_of_other_versions(record["variants"], series.game)
    return series


def _rules(record: Record, own: list[object]) -> Rules:
    version = record["format"]
    required = {"name", "bundled"} if version >= 3 else {"name"}
    optional = {"options", "distribution", "version"} if version >= 2 else {"options"}
    variants = (keyed(entry, "a variant", required, optional) for entry in record["variants"])
    return read_rules(record["players"], variants, record["fingerprint"], own, version=version)


def _seed(record: Record) -> int:
    # The message does not quote the seed, since an app may log it or show it.
    seed = record["seed"]
    if not (isinstance(seed, str) and re.fullmatch("[0-9]{1,100}", seed.strip())):
        raise RecordError("'seed' must be a string of up to 78 digits")
    return int(seed)


def _first_player(record: Record) -> int:
    return typed(record["first_player"], int, "'first_player'")


def _from_position(start: Record, rules: Rules, seed: int) -> Game:
    return Game.from_position(
        rules,
        hands=list_of(start["hands"], str, "'hands'"),
        dominoes=list_of(start["dominoes"], str, "'dominoes'"),
        foundation=typed(start["foundation"], str, "'foundation'"),
        discard_pile=typed(start["discard_pile"], str, "'discard_pile'"),
        boneyard=typed(start["boneyard"], str, "'boneyard'"),
        player=typed(start["player"], int, "'player'"),
        seed=seed,
    )


def _played(game: Game, play: Record, version: int) -> Game:
    try:
        for number, turn in enumerate(typed(play["turns"], list, "'turns'"), 1):
            game = _after_turn(game, number, list_of(turn, str, f"turn {number}"), version)
        _check_result(game, play, version)
    except RecordError as error:
        is_about_play = error.code in (Code.ILLEGAL_MOVE, Code.MISMATCH)
        suspects = " or ".join(map(repr, changeable_variants(game.rules)))
        if not (suspects and is_about_play) or isinstance(error.__cause__, NotationError):
            raise
        change = f"variant {suspects} plays differently than when the game was saved"
        message = f"{change}, unless the record was edited: {error}"
        raise rules_changed(game.rules, message) from error
    return game


def _after_turn(game: Game, number: int, moves: list[str], version: int) -> Game:
    if game.turn.number < number:
        message = f"turn {number - 1} is unfinished, but another follows it"
        raise RecordError(message, Code.ILLEGAL_MOVE)
    # The library has already played the turn of a skipped seat.
    if not moves and game.turn.number == number:
        raise RecordError(f"turn {number} has no moves", Code.ILLEGAL_MOVE)
    for move in moves:
        if game.turn.number != number:
            message = f"turn {number} is over before its move {quoted(move)}"
            raise RecordError(message, Code.ILLEGAL_MOVE)
        leaver = version > 1 and re.fullmatch(r"resign\s+([0-9]{1,9})", move.strip().lower())
        with as_record_error(Code.ILLEGAL_MOVE, f"turn {number}: cannot play {quoted(move)}"):
            game = game.resign(int(leaver[1])) if leaver else game.after(move)
    return game


def _check_result(game: Game, play: Record, version: int) -> None:
    claimed, found = play.get("outcome"), outcome_in(game, version)
    if claimed is not None:
        lists = ["winners"] if version == 1 else ["winners", "scores"]
        keyed(claimed, "'outcome'", {"ending", *lists})
        for key in lists:
            list_of(claimed[key], int, repr(key))
    if claimed != found:
        message = (
            f"the outcome has changed: the record says {quoted(claimed or 'unfinished')}, "
            f"but its moves give {quoted(found) if found else 'an unfinished game'}"
        )
        raise RecordError(message, Code.MISMATCH)
    if version > 1 and typed(play["digest"], str, "'digest'") != digest(game, version):
        message = "the position or its legal actions are not those saved: the digest differs"
        raise RecordError(message, Code.MISMATCH)
