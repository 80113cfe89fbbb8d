"""Drawing the table in colour. Pieces are spelt as they are typed."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

import kortdomino as kd
from kortdomino import render
from kortdomino._common.language import joined, say
from kortdomino._common.phrases import alternatives, spaced
from kortdomino.cli._terminal import Terminal


def show_table(terminal: Terminal, view: kd.View, names: Sequence[str]) -> None:
    parts: list[Table | Text] = [_seats(terminal, view, names), Text()]
    if view.direction < 0 and not view.is_over:
        parts.append(Text(f"  {terminal.words(say('Play is reversed.'))}"))
    parts.append(_piles(terminal, view))
    if view.player is not None:
        parts.append(_hand(terminal, view))
    title = say("Game over") if view.is_over else say("Turn {number}", number=view.turn.number)
    terminal.console.print(
        Panel(Group(*parts), box.ROUNDED, title=Text(terminal.words(title)), border_style="green")
    )


def _seats(terminal: Terminal, view: kd.View, names: Sequence[str]) -> Table:
    grid, words = Table.grid(padding=(0, 2)), terminal.words
    for number, seat in enumerate(view.seats):
        moves = number in view.outcome.winners if view.outcome else number == view.turn.player
        dominoes = [_with_worth(terminal, view.rules, domino) for domino in seat.dominoes]
        is_finished = not view.dominoes_to_match(number)
        no_dominoes = Text(words(say("finished") if is_finished else say("no dominoes")), "green")
        pieces = [_spaced(dominoes) if dominoes else no_dominoes]
        if seat.hand:
            pieces.append(cards_in_colour(seat.hand))
        counts = say(
            "{matched} matched, {held} in hand", matched=len(seat.matches), held=seat.hand_size
        )
        notes = [Text(words(counts), "dim")]
        if unusual := render.describe_seat(view, number, language=terminal.language):
            notes.append(Text(", ".join(unusual), "yellow"))
        grid.add_row(
            Text(f"{'>' if moves else ' '} {names[number]}", "bold yellow" if moves else ""),
            Text("\n").join(pieces),
            Text("\n").join(notes),
        )
    return grid


def _piles(terminal: Terminal, view: kd.View) -> Text:
    pile = view.discard_pile
    discards = say("{count} ({card} on top)", count=len(pile), card=pile.top) if pile else 0
    sizes = [
        (say("Foundation"), view.foundation_size),
        (say("Discards"), discards),
        (say("Boneyard"), view.boneyard_size),
    ]
    line = Text(f"  {terminal.words(joined('   ', [joined(' ', size) for size in sizes]))}")
    if pile.top:
        line.highlight_words([str(pile.top)], _colour(pile.top))
    return line


def _hand(terminal: Terminal, view: kd.View) -> Text:
    cards = cards_in_colour(view.hand) if view.hand else terminal.words(say("empty"))
    line = Text.assemble((f"  {terminal.words(say('Your hand'))}  ", "bold"), cards)
    if wild := spaced(card for card in view.hand if view.rules.is_wild(card)):
        note = say("(wild: {cards})", cards=wild)
        line.append(f"   {terminal.words(note)}", "yellow")
    return line


def _spaced(parts: Iterable[Text]) -> Text:
    return Text(" ").join(parts)


def domino_in_colour(domino: kd.Domino) -> Text:
    return Text(str(domino), "bold cyan")


def _with_worth(terminal: Terminal, rules: kd.Rules, domino: kd.Domino) -> Text:
    values = rules.domino_values(domino)
    if values == (domino.total,):
        return domino_in_colour(domino)
    return Text.assemble(domino_in_colour(domino), f"(={terminal.words(alternatives(values))})")


def cards_in_colour(cards: Iterable[kd.Card]) -> Text:
    return _spaced(Text(str(card), _colour(card)) for card in cards)


def _colour(card: kd.Card) -> str:
    return "bold red" if card.suit in (kd.Suit.DIAMONDS, kd.Suit.HEARTS) else "bold"
