"""Saving, loading and replaying games and series.

A record is JSON that holds the seed, so keep it from the players until the game is over.

>>> from kortdomino import records
>>> game = kd.new_game(seed=7).after("trade 5D")
>>> records.loads(records.dumps(game)) == game
True
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from kortdomino._core.game import Game
from kortdomino._core.rules.actions import AnyAction
from kortdomino._errors import RecordError, RecordErrorCode, quoted
from kortdomino._saving import dump_record, load_record
from kortdomino._saving.files import would_replace, write_atomically
from kortdomino._saving.json_text import MAX_BYTES, parse, parse_each
from kortdomino._saving.load_rules import own_variants
from kortdomino._saving.moments import all_moves, check_replayable, moments
from kortdomino.series import Series

__all__ = [
    "decisions",
    "dump",
    "dumps",
    "load",
    "load_all",
    "load_series",
    "loads",
    "loads_series",
    "read_meta",
    "replay",
]


def dumps(game: Game | Series, *, meta: Mapping[str, object] | None = None) -> str:
    """Return the record of a game or a series, finished or not.

    The moves are played again first, so a record that is written is sure to load.

    >>> from kortdomino import records
    >>> records.read_meta(records.dumps(kd.new_game(), meta={"table": 4}))
    {'table': 4}

    Args:
        game: The game or series, at any point, even between two matches of one turn.
        meta: Anything of yours that JSON can hold, such as the players' names. A game does not
            remember it.

    Raises:
        RecordError: The game was sampled or altered, a variant has options that a record cannot
            hold, ``meta`` does not fit JSON, or the record is past a limit.
    """
    meta = {} if meta is None else meta
    if isinstance(game, Series):
        return dump_record.write_series(game, meta)
    return dump_record.write_game(game, meta)


def dump(
    game: Game | Series, path: str | os.PathLike[str], *, meta: Mapping[str, object] | None = None
) -> None:
    """Save a game or a series in a file. If saving fails, the old file is left whole.

    :doc:`/saving` says who can read the file on each system.

    >>> from kortdomino import records
    >>> records.dump(kd.new_game(seed=7), "game.json")
    >>> records.load("game.json")
    <Game for 3 players: turn 1, seat 0 to move>

    Args:
        game: As for `dumps`.
        path: The file to write. Its folder must exist.
        meta: As for `dumps`. If you leave it out, and the file's game or series has the same seed,
            players and variants, it keeps its ``meta``. Pass ``{}`` to clear it.

    Raises:
        RecordError: As for `dumps`.
        OSError: The file is read-only, or cannot be written.
    """
    file = _as_file(path)
    if meta is None and would_replace(file):
        with suppress(RecordError, OSError):  # what cannot be read is not this game
            meta = load_record.meta_if_same(load_record.checked(parse(_read(file))), game)
    write_atomically(file, dumps(game, meta=meta).encode())


def loads(data: str | bytes, *, variants: Iterable[object] = ()) -> Game:
    """Return the game in a record, by replaying and checking every move.

    >>> from kortdomino import records
    >>> records.loads(records.dumps(kd.new_game(seed=7).after("trade 5D")))
    <Game for 3 players: turn 2, seat 1 to move>

    Args:
        data: The record.
        variants: Any of the record's variants that are not installed. Each is an object, a class or
            a module, and it is given the options from the record. A record can never make the
            library import anything else.

    Raises:
        RecordError: The record is damaged, too new or too large, or no longer fits its rules. Its
            ``code`` says which.
    """
    return load_record.read_game(load_record.checked(parse(data)), own_variants(variants))


def load(path: str | os.PathLike[str], *, variants: Iterable[object] = ()) -> Game:
    """Return the game in a file, as `loads` does. For a file of several, use `load_all`.

    Args:
        path: The file, which may be a pipe. `dump` has an example.
        variants: As for `loads`.

    Raises:
        RecordError: As for `loads`.
        OSError: The file cannot be read.
    """
    return load_record.read_game(load_record.checked(parse(_read(path))), own_variants(variants))


def load_all(path: str | os.PathLike[str], *, variants: Iterable[object] = ()) -> Iterator[Game]:
    """Yield each game in a file of records that follow one another, as in JSON Lines.

    A series gives each of its games. The limits hold for each record, not for the file.

    >>> from pathlib import Path
    >>> from kortdomino import records
    >>> _ = Path("night.json").write_text("".join(records.dumps(kd.new_game(n)) for n in (2, 5)))
    >>> [game.rules.players for game in records.load_all("night.json")]
    [2, 5]

    Args:
        path: The file.
        variants: As for `loads`.

    Raises:
        RecordError: A record cannot be opened. The games before it have been yielded.
        OSError: The file cannot be read.
    """
    own, number = own_variants(variants), 1
    try:
        for record in map(load_record.checked, parse_each(_as_file(path))):
            if load_record.is_series(record):
                series = load_record.read_series(record, own)
                yield from (*series._earlier_games, series.game)
            else:
                yield load_record.read_game(record, own)
            number += 1
    except RecordError as error:
        raise RecordError(f"record {number}: {error}", error.code, error.variant) from error


def loads_series(data: str | bytes, *, variants: Iterable[object] = ()) -> Series:
    """Return the series in a record. The arguments and errors are those of `loads`.

    >>> from kortdomino import records
    >>> from kortdomino.series import Series
    >>> series = Series.start(kd.make_rules(), games=5)
    >>> records.loads_series(records.dumps(series)) == series
    True
    """
    return load_record.read_series(load_record.checked(parse(data)), own_variants(variants))


def load_series(path: str | os.PathLike[str], *, variants: Iterable[object] = ()) -> Series:
    """Return the series in a file. The arguments and errors are those of `load`."""
    return load_record.read_series(load_record.checked(parse(_read(path))), own_variants(variants))


def read_meta(source: str | bytes | os.PathLike[str]) -> dict[str, object]:
    """Return a record's ``meta``, without replaying the game or needing its variants.

    Args:
        source: The record's text or bytes, or a ``pathlib.Path``. A ``str`` is never a file name.

    Raises:
        RecordError: It is not a record.
    """
    if isinstance(source, str) and "{" not in source:
        message = f"{quoted(source)} is not a record; pass a file as a Path"
        raise RecordError(message, RecordErrorCode.NOT_A_RECORD)
    data = _read(source) if isinstance(source, os.PathLike) else source
    return dict(load_record.checked(parse(data)).get("meta", {}))


def replay(game: Game) -> Iterator[Game]:
    """Yield the first position of a game, and then the one after each action or resignation.

    >>> from kortdomino import records
    >>> [each.turn.number for each in records.replay(kd.new_game(seed=7).after("trade 5D"))]
    [1, 2]

    Raises:
        RecordError: The game was sampled.
    """
    check_replayable(game)
    return moments(game)


def decisions(game: Game) -> Iterator[tuple[Game, AnyAction]]:
    """Yield each action that a player chose, with the position before it, oldest first.

    Use it to take a move back, or to review a game. Resignations are left out, and so are the
    passes that the library makes for a seat that misses its turn.

    >>> from kortdomino import records
    >>> list(records.decisions(kd.new_game(seed=7).after("trade 5D")))
    [(<Game for 3 players: turn 1, seat 0 to move>, <trade 5D>)]

    Raises:
        RecordError: The game was sampled.
    """
    check_replayable(game)
    # No move follows the last position.
    positions = zip(moments(game), all_moves(game), strict=False)
    return ((position, move) for position, move in positions if isinstance(move, AnyAction))


def _read(path: str | os.PathLike[str]) -> bytes:
    with _as_file(path).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _as_file(path: str | os.PathLike[str]) -> Path:
    # The system's own error would quote the whole "name", and so give the seed away.
    if '"seed"' in (name := os.fsdecode(path)):
        message = "this is the text of a record, not a file's name; read it with records.loads()"
        raise RecordError(message, RecordErrorCode.NOT_A_RECORD)
    return Path(name)
