"""Asking a person for a move."""

import random
import re
from collections.abc import Sequence

from rich.console import Console

import kortdomino as kd
from kortdomino.bots import planner_bot
from kortdomino.cli._table import offer_matches, show_table
from kortdomino.cli._terminal import one_line

_HELP = """\
Be the first to match all your dominoes, with cards that add up to the pips: an
ace is 1, a jack 11, a queen 12, and a wild card (*) is what you need it to be.
Use up your hand and you draw a new one at once. A trade is your whole turn.

  2                  play match number 2 from the list
  match 6-6 6H 6S    play any match; the suits are C, D, H and S
  trade AS 9C        trade some cards
  trade all          trade your whole hand
  trade 5-6          trade a domino for one from the boneyard
  pass               when you must, or where a variant lets you stop
  hint               ask what the planner bot would do
  table              show the table again
  quit               leave the game"""


class Quit(Exception):
    """The player asked to leave, or input ended."""


def read_line(console: Console, prompt: str) -> str:
    try:
        line = input(prompt)
    except EOFError:
        console.print()
        raise Quit from None
    if line.strip().lower() in ("quit", "q", "exit"):
        raise Quit
    return line


def human_move(
    console: Console, game: kd.Game, names: Sequence[str], rng: random.Random
) -> kd.Game:
    """Ask until the mover gives a legal move, and return the game after it."""
    view = game.view(game.turn.player)
    offered = _show(console, view, names)
    hint = None
    while True:
        # The wild-card star may have been copied from the screen.
        line = read_line(console, f"{names[game.turn.player]}> ").replace("*", "")
        command = " ".join(line.lower().split())
        if command in ("help", "h", "?"):
            console.print(_HELP)
        elif command == "hint":
            hint = hint or planner_bot(view, rng)
            number = f" (number {offered.index(hint) + 1})" if hint in offered else ""
            console.print(f"Try: {hint}{number}")
        elif command == "table":
            _show(console, view, names)
        elif command:
            try:
                return game.after(_action(command, view, offered) or line)
            except (kd.NotationError, kd.IllegalActionError) as error:
                console.print(f"No: {one_line(str(error))}.", style="red")


def _action(command: str, view: kd.View, offered: Sequence[kd.Match]) -> kd.Action | None:
    """Read the shorthands that only this prompt knows."""
    if command == "trade all":
        return kd.TradeCards(view.hand)
    if re.match(r"\[? ?[0-9]+ ?[-|:]", command) and re.search("[a-z♣♦♥♠]", command):
        return kd.parse_action(f"match {command}")  # as the list shows it
    if re.fullmatch("[a-z]+", command) and command not in ("match", "trade", "pass"):
        raise kd.NotationError(f"cannot read {command[:40]!r}; type help to see what you can do")
    if number := re.fullmatch(r"([0-9]{1,9})[.)]?", command):
        if not 1 <= int(number[1]) <= len(offered):
            raise kd.NotationError(f"there is no match number {number[1]} in the list")
        return offered[int(number[1]) - 1]
    return None


def _show(console: Console, view: kd.View, names: Sequence[str]) -> list[kd.Match]:
    show_table(console, view, names)
    offered = offer_matches(console, view)
    legal = view.legal_actions()
    choices = ["a number"] if offered else []
    if trades := [action for action in legal if isinstance(action, kd.TradeCards)]:
        choices += [f"'{trades[0]}'", "'trade all'"]
    if not isinstance(legal[-1], kd.Match | kd.TradeCards):
        choices.append(f"'{legal[-1]}'")
    opening = "Match again. " if view.turn.actions else "" if offered else "No match. "
    console.print(f"{opening}Type {', '.join(choices)}, hint, help or quit.")
    return offered
