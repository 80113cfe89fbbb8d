"""Wherever a public function takes a piece or an action, it takes its text."""

import inspect
import pkgutil
import re

import pytest

import kortdomino as kd
from kortdomino import bots, ui
from kortdomino.series import Series
from kortdomino.simulation import simulate
from tests.helpers import ROOT, needs_pettingzoo
from tests.plugins.making import rules_with, variant

GAME = kd.new_game(seed=7)
RULES, VIEW = GAME.rules, GAME.view(0)
SERIES = Series.start(RULES, games=1, seed=7)
TRADE = SERIES.game.legal_actions()[-1]

CARD, DOMINO, MOVE = kd.Card.parse("5D"), kd.Domino(4, 6), kd.Match("4-6", "5D 5S")
CARDS = list(MOVE.cards)


def envs():
    return pytest.importorskip("kortdomino.envs", exc_type=ImportError)


def position(cards, domino):
    piles = {"foundation": [], "discard_pile": cards[1:], "boneyard": []}
    return kd.Game.from_position(
        kd.make_rules(2), hands=[cards[:1], []], dominoes=[[domino], ["0-1"]], **piles, seed=1
    )


def opening(move):
    """Return a bot that starts the game with this move."""
    return lambda view, rng: move if view == VIEW else bots.greedy_bot(view, rng)


def simulated(example):
    """Run a bot that gives its moves in the same form as the example."""
    form = str if isinstance(example, str) else lambda action: action
    return simulate(
        RULES, lambda view, rng: form(bots.greedy_bot(view, rng)), games=3, seed=1
    ).rows()


CALLS = {
    "ExtraAction": (lambda cards, domino: kd.ExtraAction("give", cards, domino), CARDS, DOMINO),
    "bots.advance": (lambda move: bots.advance(GAME, [opening(move), None, None]), MOVE),
    "bots.play_out": (lambda move: bots.play_out(GAME, opening(move)), MOVE),
    "simulation.simulate": (simulated, MOVE),
    "Game.after": (GAME.after, MOVE),
    "Game.from_position": (position, CARDS, DOMINO),
    "Hand": (kd.Hand, CARDS),
    "Hand.count": (VIEW.hand.count, CARD),
    "Hand.index": (VIEW.hand.index, CARD),
    "Hand operators": (lambda card: (card in VIEW.hand, VIEW.hand + card, VIEW.hand - card), CARD),
    "LegalActions.count": (GAME.legal_actions().count, MOVE),
    "LegalActions.index": (GAME.legal_actions().index, MOVE),
    "Match": (kd.Match, DOMINO, CARDS),
    "Pile": (kd.Pile, CARDS),
    "Pile.count": (kd.Pile(CARDS).count, CARD),
    "Pile.index": (kd.Pile(CARDS).index, CARD),
    "Pile.put": (kd.Pile().put, DOMINO),
    "Rules.card_values": (RULES.card_values, CARD),
    "Rules.domino_values": (RULES.domino_values, DOMINO),
    "Rules.explain_match": (RULES.explain_match, DOMINO, CARDS),
    "Rules.find_matches": (RULES.find_matches, DOMINO, CARDS),
    "Rules.is_match": (RULES.is_match, DOMINO, CARDS),
    "Rules.is_wild": (RULES.is_wild, CARD),
    "Rules.totals": (RULES.totals, CARDS),
    "TradeCards": (kd.TradeCards, CARDS),
    "TradeDomino": (kd.TradeDomino, DOMINO),
    "Turn": (lambda move, new: kd.Turn(1, 0, [move], new, drawn_dominoes=[new]), MOVE, DOMINO),
    "effects.GiveDomino": (lambda domino: kd.effects.GiveDomino(domino, 0, 1), DOMINO),
    "envs.action_to_index": (lambda move: envs().action_to_index(VIEW, move), MOVE),
    "series.Series.after": (SERIES.after, TRADE),
    "ui.write_move": (lambda move: ui.write_move(move, VIEW, language="da"), MOVE),
    "the deck hook": (lambda cards: rules_with(variant(deck=lambda: cards * 20)).cards, CARDS),
    "the domino_set hook": (
        lambda dominoes: rules_with(variant(domino_set=lambda: dominoes)).dominoes,
        list(RULES.dominoes),
    ),
}


@pytest.mark.parametrize("name", CALLS)
def test_text_gives_the_same_result(name):
    call, *pieces = CALLS[name]
    texts = [list(map(str, each)) if isinstance(each, list) else str(each) for each in pieces]
    assert call(*texts) == call(*pieces)


def test_a_hook_may_return_all_its_pieces_as_one_text():
    deck, dominoes = (" ".join(map(str, pieces)) for pieces in (RULES.cards, RULES.dominoes))
    rules = rules_with(variant(deck=lambda: deck, domino_set=lambda: dominoes))
    assert (rules.cards, rules.dominoes) == (RULES.cards, RULES.dominoes)


@needs_pettingzoo
def test_no_public_function_that_takes_a_piece_or_an_action_is_left_out():
    listed = (ROOT / "tests/samples/public-api.txt").read_text("utf-8")
    taking = set()
    for path in re.findall(r"^kortdomino\.([\w.]+)\(", listed, re.M):
        function = pkgutil.resolve_name(f"kortdomino.{path}")
        wanted = " ".join(
            str(p.annotation) for p in inspect.signature(function).parameters.values()
        )
        # A bundled variant's hooks are for the library to call.
        if re.search(r"\b(Card|Domino|\w*Action)\b", wanted) and "kortdomino_" not in path:
            taking.add(path)
    assert len(taking) > 15
    assert taking <= CALLS.keys()
