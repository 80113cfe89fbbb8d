"""What a parent is told when variants do not make a game."""

import pickle
import random
import re
from itertools import product

import pytest

import kortdomino as kd
from kortdomino import render
from kortdomino._plugins.hookspecs import HOOKS
from kortdomino._plugins.plain_errors import SUBJECTS
from tests.helpers import BUNDLED, scaled, thinned
from tests.plugins.making import variant
from tests.ui.danish import english_in


def values_for(schema):
    if "minimum" in schema:
        low, high = schema["minimum"], schema["maximum"]
        return [low - 1, low, low + 1, high, high + 1, "x", "1.5", ""]
    if "boolean" in schema["type"]:
        return ["true", "false", "x"]
    return ["", "?", "A", "K-A", "JOKER", "+" * 101]


WITH_OPTIONS = [
    f"{listed.name}:{option}={value}"
    for listed in kd.installed_variants()
    if listed.name in BUNDLED
    for option, schema in listed.options_schema["properties"].items()
    for value in values_for(schema)
]


def check(players, variants):
    """Return whether the choices were refused, after checking what is said of them."""
    try:
        kd.make_rules(players, variants=variants)
    except kd.KortdominoError as caught:
        error = pickle.loads(pickle.dumps(caught))
        english, danish = (render.describe_error(error, language=code) for code in ("en", "da"))
        assert re.fullmatch(r"[a-z][^_(){}\[\]\\\n]*([^.]|\.\.\.)", english), english
        assert not re.search(r"kortdomino|regex|True|False|None|hook", english), english
        assert english_in(danish) == set(), danish
        assert set(error.variants) <= {text.partition(":")[0] for text in variants}
        assert all(name in english and name in danish for name in error.variants), english
        # Without the variants that are blamed, that error is gone.
        rest = [text for text in variants if text.partition(":")[0] not in error.variants]
        assert error.variants or players
        assert rest == variants or not is_refused_in_the_same_way(players, rest, error)
        return True
    return False


def is_refused_in_the_same_way(players, variants, error):
    try:
        kd.make_rules(players, variants=variants)
    except kd.KortdominoError as other:
        return str(other) == str(error)
    return False


def test_every_pair_of_bundled_variants():
    pairs = thinned(product(BUNDLED, repeat=2))
    assert sum(check(None, list(pair)) for pair in pairs) > scaled(len(BUNDLED))


def test_every_option_at_and_past_its_bounds():
    assert sum(check(None, [text]) for text in WITH_OPTIONS) > 60


def test_mixtures_of_variants_options_and_players():
    rng, refused = random.Random(1), 0
    for _ in range(scaled(1_500)):
        variants = [*rng.sample(BUNDLED, rng.randint(0, 2)), rng.choice(WITH_OPTIONS)]
        refused += check(rng.choice([None, None, 1, 2, 5, 12, 13]), variants)
    assert refused > scaled(500)


@pytest.mark.parametrize(
    ("variants", "sentence"),
    [
        (["jokers", "no-wilds"], "jokers and no-wilds disagree about which cards are wild"),
        (
            ["partners", "cooperative"],
            "partners and cooperative disagree about who is on which team",
        ),
        (
            ["arithmetic", "handicap:cards=2"],
            "with arithmetic and handicap, a hand can have at most 6 cards, not 7",
        ),
        (
            ["house:dominoes=3", "handicap:dominoes=-2"],
            "with handicap and house, North can start with at most 1 domino fewer",
        ),
        (["house:hand_size=11"], "with house, hand size must be from 1 to 10, not 11"),
        (["jokers:cuont=1"], "with jokers, there is no option 'cuont'; use 'count'"),
        (["solitaire"], "with solitaire, the game is for 1 player, not 4"),
    ],
)
def test_some_sentences(variants, sentence):
    with pytest.raises(kd.KortdominoError) as caught:
        kd.make_rules(4, variants=variants)
    assert (
        render.describe_error(caught.value, names=["North", "B", "C", "D"])
        == sentence
        != str(caught.value)
    )


def test_a_conflict_between_strangers_gets_the_same_sentence():
    both = [variant("one", hand_size=lambda: 4), variant("two", hand_size=lambda: 6)]
    with pytest.raises(
        kd.VariantConflictError, match="kortdomino_hand_size: 4 against 6"
    ) as caught:
        kd.make_rules(variants=both)
    assert (
        render.describe_error(caught.value)
        == "one and two disagree about how many cards a hand has"
    )


def test_every_hook_that_can_conflict_has_a_subject():
    never = {"extra_cards", "turn_effects", "scores", "describe", "translate"}
    assert {hook for hook in HOOKS if not hook.startswith("veto_")} - never == SUBJECTS.keys()
