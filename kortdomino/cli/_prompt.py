"""Asking a person for a move. The library reads moves; only commands are read here."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

import kortdomino as kd
from kortdomino import bots, render
from kortdomino._common.language import joined, say
from kortdomino._common.safe_text import one_line
from kortdomino._common.words import any_one_of
from kortdomino.cli._opening import offer_extra_actions, show_help
from kortdomino.cli._table import offer_matches, show_table
from kortdomino.cli._terminal import Terminal

Played = TypeVar("Played")

_HINTS = 3
_SHORT = {"h": "help", "?": "help", "q": "quit", "exit": "quit"}
# These may be typed in the player's language, as well as in English.
_WORDS = [say("help"), say("hint"), say("table"), say("resign"), say("quit")]
_WORDS += [say("match"), say("trade"), say("pass"), say("all")]


class Quit(Exception):
    """The player asked to leave."""


def wait_for_enter(terminal: Terminal, prompt: str) -> None:
    if _in_english(terminal, terminal.ask(prompt)) == "quit":
        raise Quit


def ask_for_move(
    terminal: Terminal,
    view: kd.View,
    names: Sequence[str],
    seed: int,
    play: Callable[[kd.Action | None], Played],
) -> Played:
    """Ask until `play` takes the mover's action, or None for a resignation."""
    offered = _show(terminal, view, names)
    verbs = [form.verb for form in view.rules.extra_actions]
    while True:
        line = terminal.ask(f"{names[view.turn.player]}>")
        command = _in_english(terminal, line, verbs)
        try:
            if command == "quit":
                raise Quit
            if command == "resign":
                return play(None)
            if command == "help":
                show_help(terminal, view.rules)
            elif command == "hint":
                _hint(terminal, view, offered, seed)
            elif command == "table":
                _show(terminal, view, names)
            elif command:
                return play(_action(terminal, line, view, offered, verbs))
        except (kd.NotationError, kd.IllegalActionError, kd.VariantError) as error:
            why = render.describe_error(error, names=names, language=terminal.language)
            terminal.tell(say("No: {why}.", why=one_line(why).removesuffix(".")), "red")


def _in_english(terminal: Terminal, text: str, verbs: Sequence[str] = ()) -> str:
    """Return text in lower case, with its commands in English. A variant's verb stays its own."""
    english = _SHORT | {terminal.words(word): str(word) for word in _WORDS}
    words = text.lower().split()
    return " ".join(word if word in verbs else english.get(word, word) for word in words)


def _action(
    terminal: Terminal, line: str, view: kd.View, offered: Sequence[kd.Match], verbs: Sequence[str]
) -> kd.Action:
    command = _in_english(terminal, line, verbs)
    if command == "trade all":
        return kd.TradeCards(view.hand)
    if number := re.fullmatch(r"([0-9]{1,9})[.)]?", command):
        if not 1 <= int(number[1]) <= len(offered):
            raise kd.NotationError(
                say("there is no match number {number} in the list", number=number[1])
            )
        return offered[int(number[1]) - 1]
    typed, verb = line.split()[0], command.split()[0]
    if verb in ("match", "trade", "pass") and typed.lower() != verb:
        line = verb + line.removeprefix(typed)
    try:
        return kd.parse_action(line, rules=view.rules)
    except kd.NotationError:
        if command.isalpha() and command not in ("match", "trade"):  # a guess at a command
            problem = say("cannot read {text}; type help to see your moves", text=repr(line[:40]))
            raise kd.NotationError(problem) from None
        raise


def _hint(terminal: Terminal, view: kd.View, offered: Sequence[kd.Match], seed: int) -> None:
    best = bots.evaluate(view, seed=seed)[:_HINTS]
    terminal.tell(say("The best moves, with your estimated chance of winning:"))
    for each in best:
        parts = [f"{each.chance:>6.0%}  {each.action}"]
        if each.action in offered:
            parts.append(say("(number {number})", number=offered.index(each.action) + 1))
        terminal.tell(joined(" ", parts))


def _show(terminal: Terminal, view: kd.View, names: Sequence[str]) -> list[kd.Match]:
    show_table(terminal, view, names)
    offered = offer_matches(terminal, view)
    offer_extra_actions(terminal, view)
    legal = view.legal_actions()
    choices: list[str] = [say("a number")] if offered else []
    choices += [f"'{a}'" for a in legal if isinstance(a, kd.TradeCards)][:1]
    choices += ["'trade all'"] * (kd.TradeCards(view.hand) in legal)
    for kind in (kd.TradeDomino, kd.Pass):
        choices += [f"'{action}'" for action in legal if isinstance(action, kind)][-1:]
    choices += [say("hint"), say("help"), say("quit")]
    sentences = [say("Type {choices}.", choices=any_one_of(choices))]
    if view.turn.actions or not offered:
        sentences.insert(0, say("Match again.") if offered else say("No match."))
    terminal.tell(joined(" ", sentences))
    return offered
