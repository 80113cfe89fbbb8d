"""`ui.hints`. Each claim in a hint's text is read back, and checked in the game."""

import random
import re
from fractions import Fraction

import pytest

import kortdomino as kd
from kortdomino import bots, ui
from tests.bots.test_chances import after_plan, late_positions
from tests.helpers import play, position, scaled
from tests.ui.positions import games


@pytest.fixture(scope="module", params=range(scaled(90)))
def some_games(request):
    """Positions under one set of rules. Their tests run together, and so share the study of it."""
    return games(request.param)[request.param % 7 :: 7]


def matches_in(text):
    found = re.findall(r"(\d+-\d+) with ((?:(?:\w+[CDHS]|JOKER)\b ?)+)", text)
    return [kd.Match(domino, cards) for domino, cards in found]


def next_turns(view, action):
    """Yield the seat's next turn in sampled games, wherever that turn comes."""
    # Generated effects depend on every move, so the first game is the likeliest: the hint's own.
    for seed in range(20):
        game, rng = kd.sample_game(view, seed=seed).after(action), random.Random(seed)
        while not game.is_over and game.turn.player != view.player:
            legal = game.legal_actions()
            others = legal[len(legal.matches) :] or legal
            game = game.after(rng.choice(others) if seed else others[0])
        if not game.is_over:
            yield game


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
            assert any(after_plan(each, later) is not None for each in next_turns(view, action))
            dominoes = list(view.dominoes_to_match(seat))
            for each in [action, *later]:
                assert each is action or view.rules.is_match(each.domino, each.cards)
                if each.domino:
                    dominoes.remove(each.domino)
        elif sentence.startswith("You keep "):
            kept = view.hand - action.cards
            assert kd.Hand(sentence.removeprefix("You keep ")) == kept
            assert any(kept <= each.seats[seat].hand for each in next_turns(view, action))
        elif sentence == "You get a whole new hand":
            assert kd.Hand(action.cards) == view.hand
            assert len(game.foundation) >= len(view.hand)
        elif sentence == "It takes your turn":
            assert not isinstance(action, kd.Match)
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


@pytest.mark.parametrize(
    "variants",
    [["cooperative"], ["equal-turns"], ["house:round_limit=3", "fewest-pips", "action-cards"]],
    ids=str,
)
def test_hints_in_a_games_last_turns_promise_only_what_can_still_happen(variants):
    kinds, rules = set(), kd.make_rules(variants=variants)
    for seed in range(scaled(20) + 3):
        for game in late_positions(rules, seed, count=5):
            kinds |= check_ordinary_hints(game)
    assert "It takes your" in kinds


def test_a_move_that_never_wins_is_not_suggested_beside_one_that_may():
    game = kd.new_game(3, seed=5921, variants=["equal-turns"])
    game = play(game, "1-5 2D 4C", "0-6 6S", "3-6 9C", "4-6 10S", "1-1 KD", "3-5 KS")
    assert {type(hint.action) for hint in ui.hints(game.view(2))} == {kd.Match}


def test_no_hint_promises_new_cards_from_empty_piles():
    view = position(["9C 10C", "AS"], ["0-1", "0-2"], foundation="").view(0)
    texts = [hint.text for practice in (True, False) for hint in ui.hints(view, practice)]
    assert len(texts) > 1
    assert not re.search("new", " ".join(texts))


def test_the_standard_game_gives_every_kind_of_reason():
    kinds = set().union(*(check_ordinary_hints(kd.new_game(seed=seed)) for seed in range(40)))
    assert kinds >= {"Then you can", "That uses up", "You keep the"}


def test_the_steps_of_practice_lead_to_a_true_sum_of_several_cards_and_then_no_wild_one(some_games):
    for game in some_games:
        view, rules = game.view(game.turn.player), game.rules
        *first, last = ui.hints(view, practice=True)
        assert last.action in view.legal_actions()
        assert "%" not in last.text
        if not (matches := view.legal_actions().matches):
            can_trade = any(isinstance(each, kd.TradeCards) for each in view.legal_actions())
            assert (first, "something new" in last.text) == (
                [],
                can_trade and bool(game.foundation),
            )
            assert last.text.startswith("You have no match.")
            continue
        [nudge], (domino, cards) = first, (last.action.domino, last.action.cards)
        total = int(re.fullmatch(rf"You can match {domino}, which is worth (\d+)\.", nudge.text)[1])
        assert (nudge.action, total in rules.domino_values(domino)) == (None, True)
        sums = [match for match in matches if len(match.cards) > 1]
        assert (len(cards) > 1) == bool(sums)
        assert not any(map(rules.is_wild, cards)) or all(
            any(map(rules.is_wild, match.cards)) for match in sums or matches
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


def test_a_step_names_its_cards_in_the_order_of_its_sum():
    game = position(["4D 9H QC", "JD"], ["2-3", "0-1"], variants=["arithmetic"])
    assert ui.hints(game.view(0), practice=True)[-1].text == "Use 9H and 4D: 9 - 4 = 5."


def test_most_openings_get_a_sum_in_practice_mode():
    steps = [ui.hints(kd.new_game(seed=seed).view(0), practice=True)[-1] for seed in range(50)]
    assert sum(len(step.action.cards) > 1 and "=" in step.text for step in steps) > 25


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
