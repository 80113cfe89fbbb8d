"""The numbered list of matches, and the calculations that are shown beside matches."""

from collections.abc import Hashable, Sequence
from itertools import groupby

from rich.columns import Columns
from rich.text import Text

import kortdomino as kd
from kortdomino._common.language import say
from kortdomino.cli._table import cards_in_colour, domino_in_colour
from kortdomino.cli._terminal import Terminal

_SHORT_LIST = 30  # matches that are all shown
_OFFERED_A_DOMINO = 6
_HOOKS_THAT_SEE_CARDS = {"veto_match", "veto_action", "veto_extra", "turn_effects"}
_HOOKS_THAT_SEE_CARDS |= {"winners", "stalemate_winners", "scores"}


def offer_matches(terminal: Terminal, view: kd.View) -> list[kd.Match]:
    """Show the simplest matches for each domino, numbered from 1, and return them."""
    matches = distinct_matches(view.rules, view.legal_actions().matches)
    most = _OFFERED_A_DOMINO if len(matches) > _SHORT_LIST else _SHORT_LIST
    offered = [
        match
        for _, ways in groupby(matches, lambda match: match.domino)
        for match in list(ways)[:most]
    ]
    if offered:
        entries = [_entry(view.rules, number, match) for number, match in enumerate(offered, 1)]
        terminal.console.print(Columns(entries, padding=(0, 2), column_first=True))
    if rest := [match for match in matches if match not in offered]:
        more = say("and {more} more, which you can type: '{move}'", more=len(rest), move=rest[0])
        terminal.tell(f"  {terminal.words(more)}", "dim")
    return offered


def _entry(rules: kd.Rules, number: int, match: kd.Match) -> Text:
    pieces = domino_in_colour(match.domino), " ", cards_in_colour(match.cards)
    entry = Text.assemble((f"{number:>3})", "bold"), " match ", *pieces)
    if calculation := calculation_to_show(rules, match):
        entry.append(f": {calculation}", "dim")
    return entry


def distinct_matches(rules: kd.Rules, matches: Sequence[kd.Match]) -> list[kd.Match]:
    """Keep the first of any matches that differ only in suits which make no difference."""
    if _suits_may_matter(rules):
        return list(matches)
    first: dict[Hashable, kd.Match] = {}
    for match in matches:
        cards = [(card.rank, rules.is_wild(card), rules.card_values(card)) for card in match.cards]
        first.setdefault((match.domino, *sorted(cards)), match)
    return list(first.values())


def _suits_may_matter(rules: kd.Rules) -> bool:
    """No bundled variant looks at suits in play. Nobody can tell whether another one does."""
    data = rules.to_dict()
    others = {variant["name"] for variant in data["variants"] if not variant["bundled"]}
    return any(others & set(data["changed_by"].get(hook, ())) for hook in _HOOKS_THAT_SEE_CARDS)


def calculation_to_show(rules: kd.Rules, match: kd.Match) -> kd.Calculation | None:
    """Return a match's calculation, unless its cards' ranks just add up to the domino's pips."""
    calculation = rules.explain_match(match.domino, match.cards)
    ranks = [card.rank.value for card in match.cards]
    obvious = (
        f"{' + '.join(map(str, ranks)) if ranks[1:] else match.cards[0]} = {match.domino.total}"
    )
    has_a_choice = any(
        rules.is_wild(card) or rules.card_values(card) != (card.rank,) for card in match.cards
    )
    return calculation if has_a_choice or str(calculation) != obvious else None
