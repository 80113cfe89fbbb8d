"""Telling the rules at this table: the opening lines, and the help."""

from collections.abc import Iterable, Sequence

from rich.padding import Padding
from rich.table import Table

import kortdomino as kd
from kortdomino import render
from kortdomino._common.language import say, say_counted
from kortdomino._common.phrases import move_in_words
from kortdomino._common.safe_text import one_line
from kortdomino._common.vocabulary import VERBS
from kortdomino.cli._terminal import Terminal


def show_title(terminal: Terminal, rules: kd.Rules) -> None:
    title = say_counted(
        "Kortdomino for {count} player", "Kortdomino for {count} players", rules.players
    )
    terminal.tell(title, "bold")


def show_variants(terminal: Terminal, rules: kd.Rules) -> None:
    with terminal.reporting_faults():
        for description in render.describe_variants(rules, language=terminal.language):
            terminal.tell(description)


def show_opening(terminal: Terminal, rules: kd.Rules, names: Sequence[str]) -> None:
    show_title(terminal, rules)
    with terminal.reporting_faults():
        sheet = render.describe_rules(rules, names=names, language=terminal.language, brief=True)
        terminal.tell(sheet.replace("\n\n", "\n"))


def show_help(
    terminal: Terminal, rules: kd.Rules, names: Sequence[str], *, is_practice: bool
) -> None:
    with terminal.reporting_faults():
        terminal.tell(render.describe_rules(rules, names=names, language=terminal.language))
    terminal.console.line()
    terminal.tell(say("What you can type:"), "bold")
    rows = [
        ("2", say("play match number 2 from the list")),
        ("4-6 3 7", say("match the domino 4-6 with a 3 and a 7")),
        (_move("match 6-6 6H 6S"), say("match with exactly these cards")),
        (_move("trade A 9"), say("trade some cards, here an ace and a 9")),
        (_move("trade all"), say("trade your whole hand")),
        (_move("trade 5-6"), say("trade a domino for one from the boneyard")),
        (_move("pass"), say("when you must, or where a variant lets you stop")),
        (
            say("hint"),
            say("get help with a sum") if is_practice else say("see the best moves, and why"),
        ),
        (say("undo"), say("take back your last move")),
        (say("table"), say("show the table again")),
        (say("resign"), say("give up this game")),
        (say("quit"), say("stop for now; you can save the game")),
    ]
    _show_rows(terminal, rows[1:] if is_practice else rows)
    terminal.tell(
        say("You may just name the cards of a match. If you type a sum, it must be true.")
    )
    terminal.tell(say("You may write a card in words too, such as queen of hearts."))


def _move(text: str) -> str:
    return move_in_words(text, {verb: verb for verb in VERBS})


def offer_extra_actions(terminal: Terminal, view: kd.View) -> None:
    """Show the first move of each form that can be played now."""
    extras = [action for action in view.legal_actions() if isinstance(action, kd.ExtraAction)]
    first = {action.verb: terminal.typed(action, view) for action in reversed(extras)}
    forms = [form for form in view.rules.extra_actions if form.verb in first]
    _show_rows(terminal, [(first[form.verb], _help(terminal, view.rules, form)) for form in forms])


def _help(terminal: Terminal, rules: kd.Rules, form: kd.ActionForm) -> str:
    with terminal.reporting_faults():
        return render.describe_form(rules, form, language=terminal.language)
    return one_line(form.help)


def _show_rows(terminal: Terminal, rows: Iterable[tuple[str, str]]) -> None:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", overflow="fold")
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*map(terminal.words, row))
    if grid.rows:
        terminal.console.print(Padding(grid, (0, 0, 0, 2), expand=False))
