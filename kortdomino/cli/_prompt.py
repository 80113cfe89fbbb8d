"""Asking a person for a move, and carrying out the commands that they type instead."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

import kortdomino as kd
from kortdomino import render, ui
from kortdomino._common.language import joined, say
from kortdomino._common.phrases import any_one_of
from kortdomino._common.safe_text import one_line
from kortdomino._common.vocabulary import ALL, VERBS
from kortdomino.cli._match_list import offer_matches
from kortdomino.cli._opening import offer_extra_actions, show_help
from kortdomino.cli._table import show_table
from kortdomino.cli._terminal import Terminal

Played = TypeVar("Played")

_REFUSALS = (kd.NotationError, kd.IllegalActionError, kd.VariantError, ui.UndoError)
_SHORT = {"h": "help", "?": "help", "exit": "quit"}
# These may be typed in the player's language, as well as in English.
_WORDS = [say("help"), say("hint"), say("table"), say("undo"), say("resign"), say("quit")]
# A match to show in practice mode, for each operation that the rules may allow.
_EXAMPLES = {"+": "4-6 3+7", "-": "1-4 9-4", "\u00d7": "4-6 2*5", "\u00f7": "1-4 10/2"}


class Quit(Exception):
    """The player asked to leave."""


def wait_for_enter(terminal: Terminal, prompt: str) -> None:
    if _in_english(terminal, terminal.ask(prompt)) == "quit":
        raise Quit


def _in_english(terminal: Terminal, text: str, verbs: Sequence[str] = ()) -> str:
    """Return a line in lower case, and a command in English. A variant's verb stays its own."""
    english = _SHORT | {terminal.words(word): str(word) for word in _WORDS}
    word = text.lower()
    return word if word in verbs else english.get(word, word)


class Prompt:
    """One decision of one person. In practice mode, their matches are not listed."""

    def __init__(self, terminal: Terminal, view: kd.View, seating: ui.Seating) -> None:
        self._terminal, self._view = terminal, view
        self._names, self._is_practice = seating.names, seating.practice
        self._offered: Sequence[kd.Match] = []
        self._hints_given = 0

    def ask(
        self,
        *,
        play: Callable[[kd.Action], Played],
        resign: Callable[[], Played],
        undo: Callable[[], Played],
    ) -> Played:
        """Keep asking until one of the three functions has changed the game."""
        terminal, view = self._terminal, self._view
        verbs = [form.verb for form in view.rules.extra_actions]
        self._show()
        while True:
            line = terminal.ask(f"{self._names[view.turn.player]}>")
            command = _in_english(terminal, line, verbs)
            try:
                if command == "quit":
                    raise Quit
                if command == "resign":
                    return resign()
                if command == "undo":
                    return undo()
                if command == "help":
                    show_help(terminal, view.rules, self._names, is_practice=self._is_practice)
                elif command == "hint":
                    self._hint()
                elif command == "table":
                    self._show()
                elif command:
                    return play(self._action(line))
            except _REFUSALS as error:
                self._refuse(self._reason(error))

    def _reason(self, error: Exception) -> str:
        with self._terminal.reporting_faults():
            return render.describe_error(error, names=self._names, language=self._terminal.language)
        return str(error)

    def _refuse(self, reason: str) -> None:
        why = one_line(self._terminal.words(reason)).removesuffix(".")
        self._terminal.tell(say("No: {why}.", why=why), "red")

    def _action(self, line: str) -> kd.Action:
        number = re.fullmatch(r"([0-9]{1,9})[.)]?", line)
        if number and not self._is_practice:
            return self._from_the_list(int(number[1]))
        try:
            return ui.read_move(line, self._view)
        except kd.NotationError:
            if not line.isalpha() or line.lower() in (*VERBS, *map(self._terminal.words, VERBS)):
                raise
        # One word by itself is most likely a guess at a command.
        raise kd.NotationError(
            say("cannot read {text}; type help to see your moves", text=repr(line[:40]))
        )

    def _from_the_list(self, number: int) -> kd.Match:
        if not 1 <= number <= len(self._offered):
            problem = say("there is no match number {number} in the list", number=number)
            raise kd.NotationError(problem)
        return self._offered[number - 1]

    def _hint(self) -> None:
        terminal = self._terminal
        hints = ui.hints(self._view, self._is_practice, language=terminal.language)
        if not self._is_practice:
            terminal.tell(say("The best moves:"))
            for hint in hints:
                terminal.tell(f"  {self._number_in_the_list(hint.action)}{hint.text}")
            return
        step = hints[min(self._hints_given, len(hints) - 1)]
        self._hints_given += 1
        then = say("Type {hint} again to see how.", hint=say("hint"))
        if step.action is not None:
            then = say("Type '{move}'.", move=terminal.typed(step.action, self._view))
        terminal.tell(joined(" ", [step.text, then]))

    def _number_in_the_list(self, action: kd.Action | None) -> str:
        return f"{self._offered.index(action) + 1}) " if action in self._offered else ""

    def _show(self) -> None:
        terminal, view = self._terminal, self._view
        show_table(terminal, view, self._names)
        if not self._is_practice:
            self._offered = offer_matches(terminal, view)
        offer_extra_actions(terminal, view)
        sentences = [say("Type {choices}.", choices=any_one_of(self._things_to_type()))]
        if view.turn.actions and view.legal_actions().matches:
            sentences.insert(0, say("Match again."))
        elif not (self._offered or self._is_practice):
            sentences.insert(0, say("No match."))
        terminal.tell(joined(" ", sentences))

    def _things_to_type(self) -> list[str]:
        legal = self._view.legal_actions()
        choices: list[str] = [say("a number")] if self._offered else []
        if self._is_practice and list(legal[:2]) != [kd.Pass()]:
            example = _EXAMPLES[(self._view.rules.operations or "+")[0]]
            choices.append(say("a domino and your sum (as in '{example}')", example=example))
        for trade in [action for action in legal if isinstance(action, kd.TradeCards)][:1]:
            written = self._terminal.typed(trade, self._view)
            choices.append(f"'{written}'")
            if kd.TradeCards(self._view.hand) in legal:
                choices.append(f"'{written.split()[0]} {self._terminal.words(ALL)}'")
        for kind in (kd.TradeDomino, kd.Pass):
            last = [action for action in legal if isinstance(action, kind)][-1:]
            choices += [f"'{self._terminal.typed(action, self._view)}'" for action in last]
        return [*choices, say("hint"), say("help"), say("quit")]
