"""A turn-by-turn game service on SQLite. It keeps nothing in memory, so it survives a restart.

    python examples/game_service.py games.db new 3
    python examples/game_service.py games.db view 1 0
    python examples/game_service.py games.db move 1 0 "trade 0-3"

Put it behind your own sign-in: it trusts that the caller is the seat that it says it is.
"""

import argparse
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

import kortdomino as kd
from kortdomino import records

Reply = dict[str, object]


class GameService:
    def __init__(self, database: str) -> None:
        self._database = database

    def new(self, players: int, seed: int | None = None) -> Reply:
        try:
            record = records.dumps(kd.new_game(players, seed=seed))
        except kd.RulesError as error:
            return {"error": "bad-players", "message": str(error)}
        with self._transaction() as db:
            return {"game": db.execute("INSERT INTO games VALUES (NULL, ?)", [record]).lastrowid}

    def view(self, game_id: int, seat: int) -> Reply:
        return self._serve(game_id, seat, None)

    def move(self, game_id: int, seat: int, text: str) -> Reply:
        return self._serve(game_id, seat, text)

    def _serve(self, game_id: int, seat: int, move: str | None) -> Reply:
        with self._transaction() as db:
            # As text, because SQLite cannot take an int past 64 bits.
            row = db.execute("SELECT record FROM games WHERE id = ?", [str(game_id)]).fetchone()
            if row is None:
                return {"error": "no-such-game", "message": f"there is no game {game_id}"}
            game = records.loads(row[0])
            try:
                if move is not None:
                    game = game.after(move, player=seat)
                    record = records.dumps(game)
                    db.execute("UPDATE games SET record = ? WHERE id = ?", [record, game_id])
                return {"view": game.view(seat).to_dict()}
            except kd.IllegalActionError as error:
                return {"error": error.code.value, "message": str(error)}
            except kd.NotationError as error:
                return {"error": "unreadable", "message": str(error)}
            except kd.RulesError as error:
                return {"error": "no-such-seat", "message": str(error)}

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._database)) as db, db:
            # Lock before reading, so that two moves sent at once cannot both be played.
            db.execute("BEGIN IMMEDIATE")
            db.execute("CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, record TEXT)")
            yield db


def main() -> None:
    parser = argparse.ArgumentParser(description="A Kortdomino service on SQLite.")
    parser.add_argument("database")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("new").add_argument("players", type=int)
    view, move = commands.add_parser("view"), commands.add_parser("move")
    for command in (view, move):
        command.add_argument("game_id", type=int)
        command.add_argument("seat", type=int)
    move.add_argument("text")
    arguments = vars(parser.parse_args())
    service = GameService(arguments.pop("database"))
    print(json.dumps(getattr(service, arguments.pop("command"))(**arguments)))


if __name__ == "__main__":
    main()
