"""Ten times the input is about ten times the work, wherever the library reads users' text."""

import sys
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino.cli._user_code import variant_texts
from tests.plugins.making import rules_with, variant


def lines_run(function, *arguments):
    count, old_tracer = 0, sys.gettrace()

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(old_tracer)
    return count


def test_the_totals_of_many_wild_cards():
    totals = kd.make_rules().totals
    assert totals(["KS"] * 300) == tuple(range(300, 3601))
    assert lines_run(totals, ["KS"] * 300) < 12 * lines_run(totals, ["KS"] * 30)
    with pytest.raises(kd.RulesError, match="from 0 to 2000"):
        totals(["KS"] * 2001)


GAPS = rules_with(
    variant(card_values=lambda card: [[], [0], [1, 11], [2, 3, 9], [10**9]][card.rank % 5])
)


@given(st.lists(st.sampled_from(GAPS.cards), min_size=1, max_size=5))
def test_totals_are_every_sum(cards):
    sums = set(map(sum, product(*map(GAPS.card_values, cards))))
    assert GAPS.totals(cards) == tuple(sorted(sums))


# A regular expression's steps cannot be counted. With this much text, one that backtracked over
# it would run for hours.
@pytest.mark.parametrize("filler", [" ", "\t", "K", "7", "-", " -", ",", ",2", "=", '"', "\\", "+"])
@pytest.mark.parametrize("start", ["", "short-deck:", "short-deck:ranks=K", 'short-deck:ranks="'])
def test_a_variants_text_is_read_in_one_pass(start, filler):
    text = start + filler * 300_000
    assert "".join(variant_texts([text])).strip("+ \t") == text.strip("+ \t")
    with suppress(kd.VariantError, kd.RulesError):
        rules = kd.make_rules(variants=[text])
        assert rules.variants[0].name == "short-deck"


def test_a_variants_text_is_not_refused_for_its_length_alone():
    rules = kd.make_rules(variants=["short-deck:" + " " * 300_000])
    assert rules.variants[0].name == "short-deck"
