import os
from collections import Counter

import pytest

import kortdomino as kd
from tests.core.playthroughs import CASES, playthrough
from tests.helpers import ROOT, position, python


def stored(name):
    return (ROOT / "tests/samples/playthroughs" / f"{name}.txt").read_text()


@pytest.mark.parametrize("name", CASES)
def test_a_seed_keeps_its_game(name):
    assert playthrough(name) == stored(name)


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_playthroughs_hold_under_any_hash_seed(hash_seed):
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    result = python("-m", "tests.core.playthroughs", *CASES, env=environment, cwd=ROOT)
    assert result.stdout == "".join(map(stored, CASES))


def test_a_seed_keeps_its_position():
    game = position(["AS", "2S"], ["0-1", "0-2"], seed=5)
    assert str(game.foundation).startswith("7S 6D KD 8S KS 7H 8C 4H")
    shuffling = ["house:shuffle_on_turnover=true"]
    pile = "2C 3C 4C 5C 6C 7C"
    game = position(["", ""], ["0-1", "0-2"], variants=shuffling, foundation="", discard_pile=pile)
    assert str(game.foundation) == "3C 7C 6C 4C 5C 2C"


def test_an_omitted_seed_is_128_random_bits():
    seeds = [kd.new_game().seed for _ in range(40)]
    assert len(set(seeds)) == 40
    assert max(seeds).bit_length() == 128


def test_the_deal_is_even():
    tops = Counter(kd.new_game(seed=seed).discard_pile.top for seed in range(5200))
    chi_squared = sum((tops[card] - 100) ** 2 / 100 for card in kd.make_rules().cards)
    assert chi_squared < 88  # the 0.1% point for 51 degrees of freedom


@pytest.mark.parametrize("seed", [-1, 2**256, 10**5000], ids=["negative", "just past", "huge"])
def test_a_seed_past_the_limit_is_refused(seed):
    with pytest.raises(kd.RulesError, match=r"from 0 to 2\*\*256 - 1"):
        kd.new_game(seed=seed)


@pytest.mark.parametrize("seed", ["7", 7.0, True])
def test_a_seed_must_be_a_whole_number(seed):
    with pytest.raises(TypeError, match="a seed must be a whole number"):
        kd.new_game(seed=seed)
