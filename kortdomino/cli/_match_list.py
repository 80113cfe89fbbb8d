"""The numbered list of matches."""

from itertools import groupby

from rich.columns import Columns
from rich.text import Text

import kortdomino as kd
from kortdomino import ui
from kortdomino._common.language import say
from kortdomino._presenting.matches import simplest_first, sum_to_show
from kortdomino.cli._table import cards_in_colour, domino_in_colour
from kortdomino.cli._terminal import Terminal

_OFFERED_A_DOMINO = 3


def offer_matches(terminal: Terminal, view: kd.View) -> list[kd.Match]:
    """Show the simplest matches for each domino, numbered from 1, and return them."""
    matches = ui.distinct_matches(view)
    offered = [
        match
        for _, ways in groupby(matches, lambda match: match.domino)
        for match in simplest_first(ways, view.rules)[:_OFFERED_A_DOMINO]
    ]
    if offered:
        entries = [_entry(view.rules, number, match) for number, match in enumerate(offered, 1)]
        terminal.console.print(Columns(entries, padding=(0, 2), column_first=True))
    if rest := [match for match in matches if match not in offered]:
        move = terminal.typed(rest[0], view)
        more = say("and {more} more, which you can type: '{move}'", more=len(rest), move=move)
        terminal.tell(f"  {terminal.words(more)}", "dim")
    return offered


def _entry(rules: kd.Rules, number: int, match: kd.Match) -> Text:
    pieces = domino_in_colour(match.domino), " ", cards_in_colour(match.cards)
    entry = Text.assemble((f"{number:>3})", "bold"), " match ", *pieces)
    if calculation := sum_to_show(match, rules):
        entry.append(f": {calculation}", "dim")
    return entry
