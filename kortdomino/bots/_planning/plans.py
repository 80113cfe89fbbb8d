"""The plans that the mover has for this turn, and where the standard rules take each of them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._planning.outlook import Landing, Outlook
from kortdomino.bots._planning.runs import Pieces, RunFinder
from kortdomino.bots._situation import movers_dominoes, without

_MOST_SPARE_DOMINOES = 12


class Plan(NamedTuple):
    """The actions of the rest of a turn, and the equally likely places where they land."""

    actions: tuple[kd.AnyAction, ...]
    landings: tuple[Landing, ...]

    @property
    def finishes(self) -> bool:
        """Whether it matches the mover's last domino."""
        return isinstance(self.actions[0], kd.Match) and not self.landings[0].dominoes


def plans_for(view: kd.View, legal: kd.LegalActions, outlook: Outlook) -> list[Plan]:
    """Return plans that each start with a legal action. Extra actions are left to `rehearsal`."""
    matches = legal.matches
    return [*_runs(view, matches, outlook), *_trades(view, legal[len(matches) :], outlook)]


def _runs(view: kd.View, matches: Sequence[kd.Match], outlook: Outlook) -> Iterator[Plan]:
    def landing(left: Pieces) -> Landing:
        return outlook.landing(left.cards, left.dominoes, goes_on=not left.cards)

    finder = RunFinder(view, promise_of=lambda left: outlook.at_a_glance(landing(left)))
    for run in finder.best_runs(matches):
        yield Plan(run.actions, (landing(run.left),))


def _trades(view: kd.View, actions: Iterable[kd.AnyAction], outlook: Outlook) -> Iterator[Plan]:
    hand, dominoes = view.hand, movers_dominoes(view)
    spares = () if view.turn.actions else _spread_of(view.hidden_dominoes)
    for action in actions:
        match action:
            case kd.TradeCards(cards):
                yield Plan((action,), (outlook.landing(hand - cards, dominoes),))
            case kd.TradeDomino(domino):
                kept = without(dominoes, [domino])
                landings = [outlook.landing(hand, [*kept, spare]) for spare in spares]
                yield Plan((action,), tuple(landings))
            case kd.Pass():
                yield Plan((action,), (outlook.landing(hand, dominoes),))


def _spread_of(spares: Sequence[kd.Domino]) -> list[kd.Domino]:
    """Return a few dominoes that stand for the whole boneyard, evenly spaced by their pips."""
    by_pips = sorted(spares, key=lambda spare: spare.total)
    count = min(len(spares), _MOST_SPARE_DOMINOES)
    return [by_pips[(2 * place + 1) * len(spares) // (2 * count)] for place in range(count)]
