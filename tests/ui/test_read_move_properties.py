"""`ui.read_move`, on generated text, in generated games."""

import random
import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import render, ui
from tests.helpers import scaled
from tests.ui.positions import views, without_suits

RANK_WORDS = {
    "en": "ace two three four five six seven eight nine ten jack queen king joker",
    "da": "es to tre fire fem seks syv otte ni ti bonde dame konge joker",
}
SUIT_WORDS = {"en": "clubs diamonds hearts spades", "da": "klør ruder hjerter spar"}
DANISH_VERBS = {"trade": "byt", "pass": "pas"}


any_view = st.integers(0, settings().max_examples // 2).flatmap(
    lambda salt: st.sampled_from(views(salt))
)


# A word for one or two, or a number before a rank in words.
WORD = "|".join(" ".join([*RANK_WORDS.values(), *SUIT_WORDS.values()]).split())
DOUBTFUL = re.compile(rf"\bto |(\d|{WORD}) ({WORD})", re.IGNORECASE)


def spell_card(card, view, language, rng):
    word = RANK_WORDS[language].split()[card.rank - 1]
    ways = [str(card), card.symbol, card.rank.symbol, word, word.upper()]
    if card.suit:
        suit = SUIT_WORDS[language].split()["CDHS".index(card.suit)]
        ways.append(f"{word} of {suit}" if language == "en" else f"{suit} {word}")
    if not view.rules.is_wild(card) and card.rank in (1, 11, 12, 13):
        ways.append(str(card.rank.value))
    return rng.choice(ways)


def spell(action, view, rng):
    language, data = rng.choice(["en", "da"]), action.to_dict()
    verb = DANISH_VERBS.get(data["verb"], data["verb"]) if language == "da" else data["verb"]
    joiners = [" ", ", ", " and " if language == "en" else " og "]
    joiners += [] if verb == "match" else [" + ", "+"]
    names = [spell_card(card, view, language, rng) for card in action.cards]
    rng.shuffle(names)
    # With nothing between them, a rank and a suit-first card would be one other card.
    text = rng.choice(joiners[1:] if any(" " in name for name in names) else joiners).join(names)
    if domino := action.domino:
        ends = rng.sample([domino.low, domino.high], 2)
        spelt = rng.choice(["{}-{}", "{}|{}", "[{}|{}]", "{}:{}", "{} - {}"]).format(*ends)
        text = rng.choice([f"{spelt} {text}", f"{spelt} with {text}", f"{text}, {spelt}"])
        verb = "" if verb == "match" and text.startswith(spelt) and rng.random() < 0.5 else verb
    if data["seat"] is not None:
        text += f" {'to' if language == 'en' else 'til'} {data['seat']}"
    return f"{rng.choice([verb, verb.upper()])} {text}"


@pytest.mark.parametrize("salt", range(scaled(120)))
def test_every_legal_action_in_any_spelling_reads_back_as_itself_or_its_twin(salt):
    rng = random.Random(salt)
    for view in rng.sample(views(salt), min(4, len(views(salt)))):
        legal = view.legal_actions()
        for action in {*legal.matches[:15], *rng.sample(legal, min(25, len(legal))), legal[-1]}:
            text = spell(action, view, random.Random(f"{salt} {action}"))
            try:
                read = ui.read_move(text, view)
            except kd.NotationError as error:  # the manual's exceptions, which offer a spelling
                may_be_a_domino = len(action.cards) <= 2 and not action.domino
                assert may_be_a_domino or DOUBTFUL.search(text), text
                read = ui.read_move(str(error).split("'")[-2], view)
            assert (read in legal, without_suits(read)) == (True, without_suits(action)), text


SIGNS = [" ", " ", ",", "+", "-", "*", " x ", "/", " and ", " with ", " med ", "(", ")"]


def short_spellings(card):
    rank_first = [str(card), card.symbol]
    return rank_first + [name[-1] + name[:-1] for name in rank_first if card.suit]


def test_exactly_the_cards_that_are_named_are_played():
    """The names are drawn from the hand and from outside it, so many of these are not legal."""
    played = Counter()
    for salt in range(scaled(100)):
        rng = random.Random(salt)
        for view in views(salt):
            pool = [*view.hand, *view.hand, rng.choice(view.rules.cards)]
            cards = rng.sample(pool, rng.randint(1, min(4, len(pool))))
            in_full = [card for card in cards if rng.random() < 0.5]
            by_rank = (Counter(cards) - Counter(in_full)).elements()
            names = [rng.choice(short_spellings(card)) for card in in_full]
            names += [card.rank.symbol for card in by_rank]
            first, *others = rng.sample(names, len(names))
            text = first + "".join(f" {rng.choice(SIGNS)} {name}" for name in others)
            start = rng.choice(["trade", *view.dominoes_to_match(view.player)[:2]])
            try:
                action = ui.read_move(f"{start} {text}", view)
            except kd.NotationError:
                continue
            played[type(action)] += 1
            ranks = sorted(card.rank for card in cards)
            if isinstance(action, kd.TradeDomino):  # such as "trade 2-5"
                assert ranks == [action.domino.low, action.domino.high], text
            else:
                assert ranks == [card.rank for card in action.cards], text
                assert kd.Hand(in_full) <= action.cards, text
    assert min(played[kd.Match], played[kd.TradeCards]) > scaled(100)


def test_the_english_word_to_spends_no_two_in_a_legal_match():
    answers = Counter()
    for view in [view for salt in range(scaled(40)) for view in views(salt)]:
        for match in view.legal_actions().matches[:5]:
            cards = " and ".join(card.rank.name.lower() for card in match.cards)
            for text in f"match {cards} to the {match.domino}", f"match {match.domino} to {cards}":
                try:
                    read, answer = ui.read_move(text, view), "played"
                except kd.NotationError as error:
                    read, answer = kd.parse_action(str(error).split("'")[1]), "asked"
                assert without_suits(read) == without_suits(match), text
                assert (answer == "asked") == any(card.rank == 2 for card in view.hand), text
                answers[answer] += 1
    assert min(answers["played"], answers["asked"]) > 10


OPERATIONS = {
    "+": (1, lambda a, b: a + b, ["+", " plus "]),
    "-": (1, lambda a, b: a - b, ["-", " minus ", " \u2212 "]),
    "*": (2, lambda a, b: a * b, ["*", " x ", "\u00d7", " times ", " gange "]),
    "/": (2, lambda a, b: a / b, ["/", " \u00f7 ", " divided by "]),
}


def random_calculation(cards, view, rng):
    """Return a calculation's text, the precedence of its last step, and all its results."""
    if len(cards) == 1:
        [card] = cards
        is_plain = card.rank in (1, 11, 12) and not view.rules.is_wild(card)
        name = str(card.rank.value) if is_plain and rng.random() < 0.5 else card.rank.symbol
        name = spell_card(card, view, rng.choice(["en", "da"]), rng) if rng.random() < 0.5 else name
        return name, 3, set(map(Fraction, view.rules.card_values(card)))
    cut, sign = rng.randrange(1, len(cards)), rng.choice("+++--*/")
    precedence, operate, spellings = OPERATIONS[sign]
    left, left_precedence, firsts = random_calculation(cards[:cut], view, rng)
    right, right_precedence, seconds = random_calculation(cards[cut:], view, rng)
    left = f"({left})" if left_precedence < precedence or rng.random() < 0.1 else left
    right = f"({right})" if right_precedence <= precedence else right
    results = {operate(a, b) for a, b in product(firsts, seconds) if b or sign != "/"}
    if sign == "*" and right.startswith("(") and rng.random() < 0.5:
        spellings = [""]
    if sign == "-" and precedence < min(left_precedence, right_precedence) and rng.random() < 0.3:
        return f"(-{right}+{left})", 3, results
    return f"{left}{rng.choice(spellings)}{right}", precedence, results


def test_a_calculation_is_accepted_exactly_when_it_is_true_and_its_cards_match():
    verdicts = Counter()
    everything = kd.make_rules(variants=["arithmetic:operations=+-*/", "deuces-wild"])
    for salt in range(scaled(150)):
        rng = random.Random(salt)
        deals = [kd.Game.deal(everything, seed=salt).view(0)] * 20
        for view in [view for view in [*views(salt), *deals] if len(view.hand) > 1]:
            if not (dominoes := view.dominoes_to_match(view.player)):
                continue
            cards = rng.sample(view.hand, rng.randint(2, min(4, len(view.hand))))
            text, _, results = random_calculation(cards, view, rng)
            needs = {domino: set(view.rules.domino_values(domino)) for domino in dominoes}
            domino = rng.choice([each for each in dominoes if needs[each] & results] or dominoes)
            if rng.random() < 0.4:
                stated = rng.choice([domino.total, domino.total, rng.randrange(20)])
                text = rng.choice([f"{text} = {stated}", f"{stated}={text}"])
                results &= {stated}
            is_true = bool(results & needs[domino])
            wanted = without_suits(kd.Match(domino, cards))
            can_match = wanted in map(without_suits, view.legal_actions().matches)
            try:
                action = ui.read_move(f"{domino}{rng.choice([' ', ': '])}{text}", view)
                is_accepted = True
            except kd.NotationError as error:  # a true sum may still use a sign that is forbidden
                action, is_accepted = None, "is not allowed in this game" in str(error)
            assert is_accepted == is_true, f"{domino} {text}"
            assert (action in view.legal_actions()) == (is_true and can_match), f"{domino} {text}"
            verdicts[is_true, can_match] += 1
    assert min(verdicts[case] for case in product([True, False], repeat=2)) > 10


def test_a_school_sum_is_played_only_if_all_of_it_is_true_and_spends_the_cards_it_names():
    """The numbers are the hand's and the dominoes' own, so many parts look like a domino."""
    rules, verdicts = kd.make_rules(variants=["arithmetic:operations=+-*/", "no-wilds"]), Counter()
    for seed in range(scaled(3000)):
        view, rng = kd.Game.deal(rules, seed=seed).view(0), random.Random(seed)
        domino = rng.choice(view.seats[0].dominoes)
        numbers = [int(card.rank) for card in rng.sample(view.hand, rng.randint(2, 4))]
        if rng.random() < 0.4:
            numbers[(place := rng.choice([0, len(numbers)])) : place] = domino.high, domino.low
        first, *others = numbers
        text = f"{first}" + "".join(f"{rng.choice('+--*/')}{number}" for number in others)
        with suppress(ZeroDivisionError):
            result = eval(re.sub(r"\d+", r"Fraction(\g<0>)", text))
            stated = rng.choice([None, domino.total, abs(int(result))])
            if stated is not None:
                text += f"={stated}"
            text = rng.choice([text, re.sub(r"\D", r" \g<0> ", text)])
            try:
                action = ui.read_move(text, view)
            except kd.NotationError:
                verdicts["refused"] += 1
                continue
            assert stated in (None, result), text
            assert action.domino.total == result, text
            assert [card.rank for card in action.cards] == sorted(numbers), text
            verdicts["played"] += 1
    assert min(verdicts["played"], verdicts["refused"]) > scaled(50)


WORDS = (
    "match trade byt pass take give add all to til seat a A en K Q 0 1 2 5 7 10 11 5D qh of hearts"
)
WORDS += " spar joker 1-4 4-6 0-3 + - * x / : = ( ) [ ] | , . ' er plus"
WORDS += " \U0001f04a \U0001f0bd \u00b2 \u0663"
near_moves = st.lists(st.sampled_from([*WORDS.split(), " ", " "]), max_size=12).flatmap(
    lambda words: st.sampled_from([" ".join(words), "".join(words), f"1-4 {' '.join(words)}"])
)


@given(any_view, st.lists(st.text() | near_moves, min_size=20, max_size=20))
def test_any_text_is_an_action_or_a_notation_error_and_exact_text_keeps_its_meaning(view, texts):
    exact_text = str(view.legal_actions()[0])
    assert ui.read_move(exact_text, view) == view.legal_actions()[0]
    for text in [*texts, exact_text, f"{exact_text} {texts[0]}"]:
        try:
            action = ui.read_move(text, view)
            assert isinstance(action, kd.AnyAction)
        except kd.NotationError as error:
            action, message = None, render.describe_error(error, language="da")
            assert message.isprintable()
        with suppress(kd.NotationError):
            exact = kd.parse_action(text, rules=view.rules)
            may_be_a_false_sum = isinstance(exact, kd.Match) and set(text) & set("+*()[]:")
            assert action == exact or (action is None and may_be_a_false_sum)


@pytest.mark.parametrize("salt", range(scaled(120)))
def test_whatever_is_written_in_either_language_reads_back_as_itself(salt):
    for view in views(salt)[::3]:
        legal = view.legal_actions()
        for action in {*legal[:3], *legal[-9:], *random.Random(salt).choices(legal, k=9)}:
            assert ui.write_move(action, view) == str(action)
            for language in ("en", "da"):
                assert ui.read_move(ui.write_move(action, view, language=language), view) == action
