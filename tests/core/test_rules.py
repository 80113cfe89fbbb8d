"""What `Rules` answer for themselves."""

import random

import attrs
import pytest

import kortdomino as kd
from tests.generated.random_variants import positions, random_spec, rules_and_variants
from tests.helpers import scaled
from tests.plugins.making import rules_with, variant


@pytest.mark.parametrize("salt", range(scaled(100)))
def test_under_generated_variants(salt):
    spec, (rules, _) = random_spec(salt), rules_and_variants(salt)
    game = list(positions(kd.Game.deal(rules, seed=salt), random.Random(salt)))[-1]
    for seat in range(rules.players):
        mates = next(team for team in spec.teams if seat in team) if spec.shares else [seat]
        owners = sorted(mates, key=lambda mate: (mate - seat) % rules.players)
        dominoes = tuple(domino for owner in owners for domino in game.seats[owner].dominoes)
        assert rules.owners_for(seat) == tuple(owners)
        assert game.dominoes_to_match(seat) == game.view(None).dominoes_to_match(seat) == dominoes
    assert rules.operations == tuple(spec.operations.replace("*", "\u00d7"))
    assert rules.can_block == (spec.operations == "+" and not (spec.forms or spec.effect_kinds))
    as_lists = {hook: list(names) for hook, names in rules.changed_by.items()}
    assert as_lists == rules.to_dict()["changed_by"]


@pytest.mark.parametrize(
    ("combine", "operations"),
    [
        (lambda a, b: [], ()),
        (lambda a, b: [a], None),
        (lambda a, b: [a + b, (a + b) // 2], None),
        (lambda a, b: [a + b] if a + b < 8 else [], None),
    ],
)
def test_operations_are_none_if_they_do_not_tell_the_whole_rule(combine, operations):
    assert rules_with(variant(combine_values=combine)).operations == operations


@pytest.mark.parametrize(
    ("typed", "shown"), [("+", "+"), ("-", "-"), ("*", "\u00d7"), ("/", "\u00f7")]
)
def test_each_operation_is_recognised_when_it_is_the_only_one(typed, shown):
    assert rules_with(f"arithmetic:operations={typed}").operations == (shown,)


def test_changed_by_cannot_be_changed():
    with pytest.raises(TypeError):
        kd.make_rules().changed_by["deck"] = ("mine",)


@pytest.mark.parametrize("seat", [-1, 3])
def test_a_seat_must_exist(seat):
    game = kd.new_game()
    for ask in (game.rules.owners_for, game.dominoes_to_match):
        with pytest.raises(kd.RulesError, match="a seat must be from 0 to 2"):
            ask(seat)


def test_rules_are_complete_when_they_are_constructed():
    rules = kd.make_rules(variants=["jokers"])
    again = attrs.evolve(rules)
    assert (again.to_dict(), again.explain()) == (rules.to_dict(), rules.explain())
