"""One game of Kortdomino in a chat channel: a person against two bots. It has no rules code.

    python examples/chat_bot.py

Here the channel is the terminal. For a real network, call `on_message` for each message that
arrives, and make `send` post to the channel.
"""

import sqlite3
import sys
from contextlib import closing

import kortdomino as kd
from kortdomino import bots, records, render, ui

DATABASE = "games.sqlite"
SEATING = ui.Seating(["Player", "", ""], [None, "greedy", "greedy"])
NAMES, SEATS = SEATING.names, [bots.BY_NAME[bot] if bot else None for bot in SEATING.bots]


def send(channel: str, text: str) -> None:
    """Post plain text. This is the only function that knows the chat network."""
    print(text)


def respond(game: kd.Game | None, text: str) -> tuple[kd.Game, list[str]]:
    """Return the game after a message, and the lines to reply with."""
    command = text.strip().lower()
    if game is None or (game.is_over and command != "undo"):
        game = kd.new_game(len(SEATS))
        lines = [render.describe_rules(game.rules, names=NAMES, brief=True)]
    elif command == "hint":
        return game, [hint.text for hint in ui.hints(game.view(0))]
    else:
        try:
            game, lines = after_undo(game) if command == "undo" else after_move(game, text)
        except (kd.NotationError, kd.IllegalActionError, ui.UndoError) as error:
            return game, [f"No: {render.describe_error(error, names=NAMES)}."]
    view = game.view(0)
    lines.append(render.to_text(view, names=NAMES))
    return game, lines + [f"You could {match}" for match in ui.distinct_matches(view)[:3]]


def after_move(game: kd.Game, text: str) -> tuple[kd.Game, list[str]]:
    later = bots.advance(game.after(ui.read_move(text, game.view(0)), player=0), SEATS)
    return later, render.describe_turns(later.view(0), since=len(game.history), names=NAMES)


def after_undo(game: kd.Game) -> tuple[kd.Game, list[str]]:
    earlier, action = ui.take_back(game, 0, SEATING.people)
    return earlier, [f"You took back '{ui.write_move(action, earlier.view(0))}'."]


def on_message(channel: str, text: str) -> None:
    with closing(sqlite3.connect(DATABASE)) as database, database:
        database.execute("CREATE TABLE IF NOT EXISTS games (channel TEXT PRIMARY KEY, record TEXT)")
        database.execute("BEGIN IMMEDIATE")  # or two messages could start from one position
        row = database.execute("SELECT record FROM games WHERE channel = ?", [channel]).fetchone()
        game, lines = respond(records.loads(row[0]) if row else None, text)
        database.execute("REPLACE INTO games VALUES (?, ?)", [channel, records.dumps(game)])
    send(channel, "\n".join(lines))


if __name__ == "__main__":
    print("Type anything to start a game, or a move, hint or undo to go on with one.")
    for line in sys.stdin:
        on_message("terminal", line)
