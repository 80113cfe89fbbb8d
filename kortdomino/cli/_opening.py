"""Telling the rules at this table: the opening lines, and the help."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.padding import Padding
from rich.table import Table

import kortdomino as kd
from kortdomino._common.language import joined, say, say_counted
from kortdomino._common.safe_text import one_line
from kortdomino._common.variant_facts import hooks_in_use, summary_of
from kortdomino._common.words import any_one_of, form_words
from kortdomino.cli._bundled_texts import TRANSLATABLE
from kortdomino.cli._loading import variants_in
from kortdomino.cli._terminal import Terminal

_PREFIX = "kortdomino_"
_GOAL = say(
    "Be the first to match all your dominoes, with cards that add up to the pips. A is 1, J is 11 "
    "and Q is 12. The suits C, D, H and S do not matter."
)


def show_title(terminal: Terminal, rules: kd.Rules) -> None:
    title = say_counted(
        "Kortdomino for {count} player", "Kortdomino for {count} players", rules.players
    )
    terminal.tell(title, "bold")


def show_variants(terminal: Terminal, rules: kd.Rules, own: Sequence[object]) -> None:
    for applied, variant in zip(rules.variants, variants_in(rules, own), strict=True):
        summary = _summary(variant)
        _show_rows(terminal, [("+", joined(": ", filter(None, [one_line(str(applied)), summary])))])


def _summary(variant: object) -> str:
    """Return the first paragraph of a variant's docstring, or else the hooks that it has."""
    if variant is not None and (text := summary_of(variant)):
        return _written(text)
    hooks = [name.removeprefix(_PREFIX) for name in dir(variant) if name.startswith(_PREFIX)]
    return say("Changes {hooks}.", hooks=one_line(", ".join(hooks))) if hooks else ""


def _tell_goal(terminal: Terminal, rules: kd.Rules) -> None:
    sentences, cards, wild = [_GOAL], sorted(set(rules.cards)), list[object]()
    for rank, (*suits,) in groupby(cards, lambda card: card.rank):
        some = [card for card in suits if rules.is_wild(card)]
        wild += [rank.symbol] if some == suits else some
    if "winners" in hooks_in_use(rules):
        sentences.insert(1, say("Here a variant decides who wins."))
    if wild:
        sentences.append(say("{cards} is wild: it is the value you need.", cards=any_one_of(wild)))
    terminal.tell(joined(" ", sentences))


def show_opening(terminal: Terminal, rules: kd.Rules, own: Sequence[object]) -> None:
    show_title(terminal, rules)
    _tell_goal(terminal, rules)
    show_variants(terminal, rules, own)
    if rules.extra_actions:
        terminal.tell(say("Extra moves, each a whole turn:"))
        _show_rows(terminal, map(_form_row, rules.extra_actions))


def show_help(terminal: Terminal, rules: kd.Rules) -> None:
    _tell_goal(terminal, rules)
    terminal.tell(
        say(
            "Use up your hand and you draw a new one at once. Any move but a match is your whole "
            "turn. You may write a card in words too, such as queen of hearts."
        )
    )
    rows = [
        ("2", say("play match number 2 from the list")),
        ("match 6-6 6H 6S", say("play any match")),
        ("trade AS 9C", say("trade some cards")),
        ("trade all", say("trade your whole hand")),
        ("trade 5-6", say("trade a domino for one from the boneyard")),
        *map(_form_row, rules.extra_actions),
        ("pass", say("when you must, or where a variant lets you stop")),
        (say("hint"), say("see the three best moves, and your chance with each")),
        (say("table"), say("show the table again")),
        (say("resign"), say("give up this game")),
        (say("quit"), say("stop for now; you can save the game")),
    ]
    _show_rows(terminal, rows)


def offer_extra_actions(terminal: Terminal, view: kd.View) -> None:
    """Show the first move of each form that can be played now."""
    extras = [action for action in view.legal_actions() if isinstance(action, kd.ExtraAction)]
    first = {action.verb: action for action in reversed(extras)}
    forms = [form for form in view.rules.extra_actions if form.verb in first]
    _show_rows(terminal, [(str(first[form.verb]), _written(form.help)) for form in forms])


def _form_row(form: kd.ActionForm) -> tuple[str, str]:
    return form_words(str(form)), _written(form.help)


def _written(text: str) -> str:
    """Return a variant's own text, made safe to show."""
    return TRANSLATABLE.get(text) or one_line(text)


def _show_rows(terminal: Terminal, rows: Iterable[tuple[str, str]]) -> None:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", overflow="fold")
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*map(terminal.words, row))
    if grid.rows:
        terminal.console.print(Padding(grid, (0, 0, 0, 2), expand=False))
