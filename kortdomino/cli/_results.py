"""Telling what happened in turns, how a game ended, and how a series stands."""

from collections.abc import Sequence

import kortdomino as kd
from kortdomino import render
from kortdomino._common.language import joined, say, say_counted
from kortdomino._common.limits import MAX_GAMES
from kortdomino._common.phrases import each_of
from kortdomino.cli._terminal import Terminal
from kortdomino.series import Series


def told_turns(
    terminal: Terminal, game: kd.Game, names: Sequence[str], since: int = 0
) -> list[tuple[kd.Turn, str]]:
    """Return the log, less the turns that a seat misses because it has resigned."""
    view, texts = game.view(None), None
    with terminal.reporting_faults():
        texts = render.describe_turns(view, since, names=names, language=terminal.language)
    if texts is None:
        texts = render.describe_turns(view, since, names=names)
    return [
        (turn, text)
        for turn, text in zip((*view.history[since:], view.turn), texts, strict=False)
        if not (turn.skipped and view.seats[turn.player].resigned)
    ]


def tell_outcome(terminal: Terminal, game: kd.Game, names: Sequence[str]) -> None:
    if game.outcome is not None:
        result = render.describe_event(game.events()[-1], names=names, language=terminal.language)
        terminal.tell(result, "bold green")


def tell_game_number(terminal: Terminal, series: Series, number: int) -> None:
    parts = [say("Game {number} of {games}.", number=number, games=series.games)]
    if series.target is not None:
        if series.games == MAX_GAMES:
            parts = [say("Game {number}.", number=number)]
        parts.append(say("The series ends at a total of {target}.", target=series.target))
    terminal.tell(joined(" ", parts), "bold")


def tell_totals(terminal: Terminal, series: Series, names: Sequence[str]) -> None:
    if not series.finished_games:
        return
    terminal.tell(
        say_counted(
            "Totals after {count} game: {totals}.",
            "Totals after {count} games: {totals}.",
            len(series.finished_games),
            totals=", ".join(f"{name} {n}" for name, n in zip(names, series.totals, strict=True)),
        )
    )
    if series.is_over:
        who = [names[seat] for seat in series.winners]
        result = say("Nobody wins the series.")
        if who:
            result = say_counted(
                "{names} wins the series.",
                "{names} share the series.",
                len(who),
                names=each_of(who),
            )
        terminal.tell(result, "bold green")
