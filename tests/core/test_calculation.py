"""`Rules.explain_match`, checked by reading its text back and doing the arithmetic again."""

import ast
import random
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from tests.generated.random_variants import random_spec, rules_and_variants
from tests.plugins.making import rules_with, variant

TIMES, DIVIDED_BY = "\u00d7\u00f7"
WAYS = {
    "+": lambda a, b: [a + b],
    "-": lambda a, b: [a - b],
    "*": lambda a, b: [a * b],
    "/": lambda a, b: [a // b] if b and a % b == 0 else [],
    "mean": lambda a, b: [] if (a + b) % 2 else [(a + b) // 2],
    "small sums": lambda a, b: [a + b] if a + b < 8 else [],
}
NODES = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
MIXES = ["+", "-", "*", "/", "+,-", "-,*", "+,-,*,/", "mean", "+,mean", "small sums,*"]


def made_of(ways, a, b):
    return {number for way in ways for number in WAYS[way](max(a, b), min(a, b)) if number <= 150}


@cache
def rules_for(mix):
    odd_values = variant(
        combine_values=lambda a, b: made_of(mix.split(","), a, b),
        card_values=lambda card: {kd.Rank.ACE: [1, 11], kd.Rank.JACK: [0]}.get(card.rank),
        domino_values=lambda domino: [domino.total, domino.high - domino.low],
    )
    return rules_with(odd_values)


def brute_force(ways, values):
    """Return all that some numbers make, by combining any two of them until one is left."""
    if len(values) == 1:
        return set(values)
    results = set()
    for i, j in product(range(len(values)), repeat=2):
        rest = [value for place, value in enumerate(values) if place not in (i, j)]
        for number in made_of(ways, values[i], values[j]) if i < j else ():
            results |= brute_force(ways, [number, *rest])
    return results


def read_back(node, ways):
    """Return an expression's value and the numbers in it, and check that each step is allowed."""
    if isinstance(node, ast.Constant):
        return node.value, [node.value]
    parts = node.elts[:2] if isinstance(node, ast.Tuple) else [node.left, node.right]
    (a, left), (b, right) = (read_back(part, ways) for part in parts)
    if isinstance(node, ast.Tuple):
        result = node.elts[2].value
    else:
        assert NODES[type(node.op)] in ways
        [result] = WAYS[NODES[type(node.op)]](a, b)
    assert result in made_of(ways, a, b) or (a, result, "/" in ways) == (0, 0, True)
    return result, left + right


def check_is_true(calculation, rules, domino, cards, ways):
    expression, total = str(calculation).split(" = ")
    if len(cards) == 1:  # one card is named, and counts as the total
        assert expression == str(cards[0])
        expression = total
    as_python = expression.translate({ord(TIMES): "*", ord(DIVIDED_BY): "/", ord("→"): ","})
    value, numbers = read_back(ast.parse(as_python, mode="eval").body, ways)
    assert value == int(total) == calculation.total
    assert value in rules.domino_values(domino)
    assert sorted(numbers) == sorted(calculation.values)
    for card, counted in zip(sorted(cards), calculation.values, strict=True):
        assert counted in rules.card_values(card)


@pytest.mark.parametrize("mix", MIXES)
@given(st.lists(st.sampled_from(kd.make_rules().cards), min_size=1, max_size=3), st.booleans())
def test_there_is_a_true_calculation_exactly_when_the_cards_make_the_domino(mix, cards, more):
    rules, ways = rules_for(mix), mix.split(",")
    cards = cards + [kd.Card.parse("6H")] * more
    choices = list(product(*map(rules.card_values, cards)))
    made = set().union(*(brute_force(ways, values) for values in choices))
    for domino in rules.dominoes:
        calculation, needed = rules.explain_match(domino, cards), set(rules.domino_values(domino))
        assert (calculation is not None) == bool(made & needed)
        if calculation is not None:
            check_is_true(calculation, rules, domino, cards, ways)
            if "+" in ways and cards[1:] and needed & set(map(sum, choices)):
                assert str(calculation).startswith(" + ".join(map(str, calculation.values)) + " =")


@given(st.integers(0, 39), st.integers())
def test_under_generated_variants_it_agrees_with_totals_and_ignores_vetoes(salt, seed):
    rules, _ = rules_and_variants(salt)
    rng = random.Random(seed)
    cards = rng.sample(rules.cards, rng.randint(1, min(4, len(rules.cards))))
    for domino in rules.dominoes:
        calculation = rules.explain_match(domino, cards)
        assert bool(calculation) == bool({*rules.totals(cards)} & {*rules.domino_values(domino)})
        if calculation:
            check_is_true(calculation, rules, domino, cards, list(random_spec(salt).operations))


@pytest.mark.parametrize(
    ("operations", "domino", "cards", "text"),
    [
        ("+", "3-4", "7H", "7H = 7"),
        ("+", "4-6", "KS 7H", "7 + 3 = 10"),
        ("+-*", "4-6", "9C 4D 2S", f"(9 - 4) {TIMES} 2 = 10"),
        ("+-", "1-6", "9C 4D 2S", "9 - 4 + 2 = 7"),
        ("*", "2-2", "2C 2D", f"2 {TIMES} 2 = 4"),
        ("*+", "2-2", "2C 2D", "2 + 2 = 4"),
        ("/", "0-3", "QC 4D", f"12 {DIVIDED_BY} 4 = 3"),
        ("-", "1-6", "10C 4D AS", "10 - (4 - 1) = 7"),
    ],
)
def test_the_text(operations, domino, cards, text):
    rules = kd.make_rules(variants=[f"arithmetic:operations={operations}"])
    assert str(rules.explain_match(domino, cards)) == text


def test_a_step_that_is_no_allowed_operation_is_an_arrow():
    assert str(rules_for("mean").explain_match("1-6", "9C 5D")) == "(9, 5 → 7) = 7"
    assert str(rules_for("small sums,*").explain_match("1-4", "2C 3D")) == "(3, 2 → 5) = 5"


def test_no_cards_a_wrong_sum_a_veto_and_too_many_cards():
    rules = kd.make_rules(variants=["strict-kings"])
    assert rules.explain_match("1-5", "") is rules.explain_match("1-5", "KS 6H") is None
    assert rules.explain_match("1-5", "KS AC 2C").values == (1, 2, 3)
    with pytest.raises(kd.RulesError, match="the cards to combine"):
        rules_for("+,-").explain_match("1-5", "AS 2S 3S 4S 5S 6S 7S")
