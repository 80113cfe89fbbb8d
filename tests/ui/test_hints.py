"""`ui.hints`. Each claim in a hint's text is read back, and checked in the game."""

import re
from fractions import Fraction

import pytest

import kortdomino as kd
from kortdomino import bots, ui
from tests.helpers import position, scaled
from tests.ui.positions import games


@pytest.fixture(scope="module", params=range(scaled(90)))
def some_games(request):
    """Positions under one set of rules. Their tests run together, and so share the study of it."""
    return games(request.param)[request.param % 7 :: 7]


def matches_in(text):
    found = re.findall(r"(\d+-\d+) with ((?:(?:\w+[CDHS]|JOKER)\b ?)+)", text)
    return [kd.Match(domino, cards) for domino, cards in found]


def check_reasons(game, action, reasons):
    """Return the kinds of claim that were made. Any sentence that is not known fails the test."""
    seat, number = game.turn.player, game.turn.number
    view, end, kinds = game.view(seat), game.after(action), set()
    played = [action]
    for sentence in reasons.removesuffix(".").split(". "):
        left = len(view.dominoes_to_match(seat)) - len(played)
        kinds.add(" ".join(sentence.split()[:3]))
        if sentence.startswith("Then you can match"):
            for match in matches_in(sentence):
                assert end.turn.number == number
                end = end.after(match)
                played.append(match)
        elif sentence == "That uses up your hand, so you draw a new one at once":
            assert kd.Hand([card for each in played for card in each.cards]) == view.hand
            events = end.events(since=len(game.events()))
            assert any(event.kind == "drew" and event.seat == seat for event in events)
        elif sentence == "That wins the game":
            assert seat in end.outcome.winners
        elif sentence == "That matches your last domino":
            assert left == 0
        elif count := re.fullmatch(r"That leaves (\d+) domino(?:es)?", sentence):
            assert left == int(count[1])
        elif sentence.startswith("You keep the cards to match"):
            kept, later = view.hand - action.cards, matches_in(sentence)
            assert later
            assert kd.Hand([card for match in later for card in match.cards]) <= kept
            dominoes = list(view.dominoes_to_match(seat))
            for each in [action, *later]:
                assert each is action or view.rules.is_match(each.domino, each.cards)
                if each.domino:
                    dominoes.remove(each.domino)
        elif sentence.startswith("You keep "):
            assert kd.Hand(sentence.removeprefix("You keep ")) == view.hand - action.cards
        elif sentence == "You get a whole new hand":
            assert kd.Hand(action.cards) == view.hand
        elif sentence.startswith("You cannot match"):
            assert sentence.split()[3] not in [str(m.domino) for m in view.legal_actions().matches]
        else:
            assert (sentence, len(view.legal_actions())) == ("You have no other move", 1)
    return kinds


def check_ordinary_hints(game):
    view, kinds = game.view(game.turn.player), set()
    hints = ui.hints(view)
    assert 1 <= len({hint.action for hint in hints}) == len(hints) <= 3
    rated = {each.action: each.chance for each in bots.evaluate(view, seed=0)}
    assert hints[0].action == next(iter(rated))
    for hint in hints:
        move, percent, reasons = re.fullmatch(
            r"(.*?)(?: \((\d+)% to win\))?: (.*)", hint.text
        ).groups()
        assert move == str(hint.action)
        chance = rated[hint.action]
        if percent:
            assert abs(int(percent) - 100 * chance) <= 1
            assert (percent in ("0", "100")) == (chance in (0, 1))
        else:
            assert abs(chance - rated[hints[0].action]) < 0.016
        if not isinstance(hint.action, kd.ExtraAction):
            kinds |= check_reasons(game, hint.action, reasons)
        elif kept := re.search("You keep .*", reasons):  # it follows the variant's own help
            kinds |= check_reasons(game, hint.action, kept[0])
    return kinds


def test_each_hint_is_a_legal_move_with_true_reasons(some_games):
    for game in some_games:
        check_ordinary_hints(game)


def test_the_standard_game_gives_every_kind_of_reason():
    kinds = set().union(*(check_ordinary_hints(kd.new_game(seed=seed)) for seed in range(40)))
    assert kinds >= {"Then you can", "That uses up", "You keep the"}


def test_the_steps_of_practice_lead_to_a_true_sum_with_no_needless_wild_card(some_games):
    for game in some_games:
        view, rules = game.view(game.turn.player), game.rules
        *first, last = ui.hints(view, practice=True)
        assert last.action in view.legal_actions()
        assert "%" not in last.text
        if not (matches := view.legal_actions().matches):
            can_trade = any(isinstance(each, kd.TradeCards) for each in view.legal_actions())
            assert (first, isinstance(last.action, kd.TradeCards)) == ([], can_trade)
            assert last.text.startswith("You have no match.")
            continue
        [nudge], (domino, cards) = first, (last.action.domino, last.action.cards)
        total = int(re.fullmatch(rf"You can match {domino}, which is worth (\d+)\.", nudge.text)[1])
        assert (nudge.action, total in rules.domino_values(domino)) == (None, True)
        assert not any(map(rules.is_wild, cards)) or all(
            any(map(rules.is_wild, match.cards)) for match in matches
        )
        told = re.findall(r"(\w+) counts as (\d+)", last.text)
        assert all(int(value) in rules.card_values(card) for card, value in told)
        unusual = {str(c) for c in cards if rules.is_wild(c) or not c.rank.symbol.isdigit()}
        assert unusual <= dict(told).keys()
        if len(cards) > 1 and rules.operations is not None:
            calculation = re.search(rf": (.*) = {total}\.", last.text)[1]
            numbers = [int(number) for number in re.findall(r"\d+", calculation)]
            faces = [int(card.rank) for card in cards if str(card) not in dict(told)]
            assert set(numbers) == {*faces, *(int(value) for _, value in told)}
            python = re.sub(r"\d+", r"Fraction(\g<0>)", calculation)
            python = python.replace("\u00d7", "*").replace("\u00f7", "/")
            assert (len(numbers), eval(python, {"Fraction": Fraction})) == (len(cards), total)


def test_a_trade_that_holds_a_match_back_says_what_it_keeps():
    texts = [ui.hints(kd.new_game(seed=seed).view(0))[0].text for seed in range(20)]
    assert any(re.match(r"trade .*You keep the cards to match .* next turn", t) for t in texts)


def test_no_move_comes_twice_in_other_suits_and_equal_chances_are_left_out():
    view = position(["5C 5D 5H 5S", "9D"], ["2-3", "0-1"]).view(0)
    moves = [(type(hint.action), len(hint.action.cards)) for hint in ui.hints(view)]
    assert len(set(moves)) == 3
    view = position(["AC 2C 3C 4C 5D", "9D"], ["2-3", "0-1"]).view(0)
    assert [hint.text.partition(":")[2] for hint in ui.hints(view) if "%" not in hint.text] == [
        " That wins the game."
    ] * 3


def test_only_the_mover_has_hints():
    game = kd.new_game(seed=7)
    assert ui.hints(game.view(1)) == ui.hints(game.view(None), practice=True) == ()
