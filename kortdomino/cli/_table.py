"""Drawing the table and the list of matches in colour."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich import box
from rich.columns import Columns
from rich.console import Console, Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

import kortdomino as kd

_SHORT_LIST = 30  # matches that are all shown
_OFFERED_A_DOMINO = 6


def show_table(console: Console, view: kd.View, names: Sequence[str]) -> None:
    seats = Table.grid(padding=(0, 2))
    for number, seat in enumerate(view.seats):
        moves = number in view.outcome.winners if view.outcome else number == view.turn.player
        seats.add_row(
            Text(f"{'>' if moves else ' '} {names[number]}", "bold yellow" if moves else ""),
            _spaced(map(_domino, seat.dominoes)) if seat.dominoes else Text("finished", "green"),
            Text(f"{len(seat.matches)} matched, {seat.hand_size} in hand", "dim"),
        )
    piles = Text(f"  Foundation {view.foundation_size}   Discards {len(view.discard_pile)}")
    if top := view.discard_pile.top:
        piles += Text.assemble(" (", _card(console, top, wild=False), " on top)")
    piles += Text(f"   Boneyard {view.boneyard_size}")
    parts: list[Table | Text] = [seats, Text(), piles]
    if view.player is not None:
        hand = _cards(console, view.rules, view.hand) if view.hand else "empty"
        wild = "   (* is wild)" if any(map(view.rules.is_wild, view.hand)) else ""
        parts.append(Text.assemble(("  Your hand  ", "bold"), hand, (wild, "dim")))
    title = Text("Game over" if view.is_over else f"Turn {view.turn.number}")
    console.print(Panel(Group(*parts), box.ROUNDED, title=title, border_style="green"))


def offer_matches(console: Console, view: kd.View) -> list[kd.Match]:
    """Show the simplest matches for each domino, numbered from 1, and return them."""
    matches = view.legal_actions().matches
    most = _OFFERED_A_DOMINO if len(matches) > _SHORT_LIST else _SHORT_LIST
    offered = [
        match
        for _, ways in groupby(matches, lambda match: match.domino)
        for match in list(ways)[:most]
    ]
    entries = [
        _spaced([Text(f"{number:>3})", "bold"), _domino(each.domino), cards])
        for number, each in enumerate(offered, 1)
        for cards in [_cards(console, view.rules, each.cards)]
    ]
    if entries:
        console.print(Columns(entries, padding=(0, 2), column_first=True))
    if rest := [match for match in matches if match not in offered]:
        console.print(f"  and {len(rest)} more, which you can type: '{rest[0]}'", style="dim")
    return offered


def _spaced(parts: Iterable[Text]) -> Text:
    return Text(" ").join(parts)


def _domino(domino: kd.Domino) -> Text:
    return Text(f"[{domino.low}|{domino.high}]", "bold cyan")


def _cards(console: Console, rules: kd.Rules, cards: Iterable[kd.Card]) -> Text:
    return _spaced(_card(console, card, wild=rules.is_wild(card)) for card in cards)


def _card(console: Console, card: kd.Card, *, wild: bool) -> Text:
    face = str(card)
    if card.suit and not console.options.ascii_only:
        face = card.rank.symbol + card.suit.symbol
    style = "bold red" if card.suit in (kd.Suit.DIAMONDS, kd.Suit.HEARTS) else "bold"
    return Text.assemble((face, style), ("*" if wild else "", "yellow"))
