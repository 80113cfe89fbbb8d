"""Telling what happened in turns, how a game ended, and how a series stands."""

from collections import defaultdict
from collections.abc import Sequence

import attrs

import kortdomino as kd
from kortdomino import render
from kortdomino._common.language import joined, say, say_counted
from kortdomino._common.limits import MAX_GAMES
from kortdomino._common.phrases import each_of
from kortdomino.cli._match_list import calculation_to_show
from kortdomino.cli._terminal import Terminal
from kortdomino.series import Series


def tell_turns(
    terminal: Terminal,
    game: kd.Game,
    turns: Sequence[kd.Turn],
    names: Sequence[str],
    numbered: bool = False,
) -> None:
    # Effects are told from events, since only those name a card that was taken.
    effects, language = defaultdict(list), terminal.language
    for event in game.events() if any(turn.effects for turn in turns) else ():
        if event.kind is kd.EventKind.EFFECT:
            told = render.describe_event(event, names=names, language=language)
            effects[event.turn_number].append(told)
    for turn in turns:
        told = render.describe_turn(attrs.evolve(turn, effects=()), names=names, language=language)
        number = [f"{turn.number:>3}."] * numbered
        terminal.tell(" ".join([*number, told, *effects[turn.number]]))
        for action in turn.actions:
            tell_calculation(terminal, game.rules, action, indent=7 if numbered else 2)


def tell_calculation(terminal: Terminal, rules: kd.Rules, action: kd.Action, indent: int) -> None:
    if isinstance(action, kd.Match) and (calculation := calculation_to_show(rules, action)):
        terminal.tell(f"{' ' * indent}{action.domino}: {calculation}", "dim")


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
