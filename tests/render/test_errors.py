import pickle

import pytest

import kortdomino as kd
from kortdomino import render
from tests.helpers import play, position, refusal
from tests.plugins.making import variant

NAMES = ["North", "East", "South"]
GIVE = variant(extra_actions=lambda: [kd.ActionForm("give", seat=True)])


def start(*variants, own="3-4 1-1 6-6", **piles):
    return position(["7H 2C 9S", "AS", "4D"], [own, "5-6", "0-4"], variants=variants, **piles)


def refusals():
    finished = play(start("equal-turns", own="3-4"), "match 3-4 7H")
    never = play(
        start(variant(winners=lambda: []), own="3-4"), "match 3-4 7H", "trade AS", "trade 4D"
    )
    may_stop = start("house:must_continue=false").after("match 3-4 7H")
    return [
        (refusal(start().resign(0).resign(1), "pass"), "spillet er slut: vundet af plads 2"),
        (refusal(finished, "pass", player=2), "det er plads 1, der har turen, ikke plads 2"),
        (
            refusal(start(), "trade 0-1"),
            "0-1 er ikke en af de dominoer, du mangler at matche (1-1 3-4 6-6)",
        ),
        (refusal(start(), "trade AS"), "du har ikke AS på hånden"),
        (refusal(start(), kd.TradeCards([])), "du skal vælge mindst ét kort"),
        (refusal(start(), "match 6-6 2C 9S"), "2C + 9S giver 11, men 6-6 kræver 12"),
        (
            refusal(start("action-cards"), "block 2C"),
            "det må du ikke: kun en bonde kan blokere",
        ),
        (
            refusal(start().after("match 3-4 7H"), "pass"),
            "du har matchet i denne tur og skal blive ved, så længe du kan",
        ),
        (
            refusal(may_stop, "trade 2C"),
            "det træk tager en hel tur, og du har allerede matchet; match igen, eller meld pas",
        ),
        (
            refusal(start(boneyard=""), "trade 1-1"),
            "dominobunken er tom, så der er ingen domino at bytte med",
        ),
        (refusal(start(), "pass"), "du kan kun melde pas, når du hverken kan matche eller bytte"),
        (refusal(never, "trade 2C"), "du har matchet alle dine dominoer, så du kan kun melde pas"),
        (refusal(start(), kd.ExtraAction("fold")), "'fold' er ikke et træk i dette spil"),
        (
            refusal(start(GIVE), "give to 0"),
            "nævn en anden spiller, der stadig er med, ikke plads 0",
        ),
        (refusal(start().resign(1), "pass", player=1), "plads 1 har givet op"),
    ]


def test_every_refusal_comes_in_both_languages():
    assert [error.code for error, _ in refusals()] == list(kd.RefusalCode)
    for error, danish in refusals():
        assert render.describe_error(error) == str(error)
        assert render.describe_error(error, language="da") == danish
        assert render.describe_error(pickle.loads(pickle.dumps(error)), language="da") == danish


def test_seats_go_by_their_names():
    changed = [
        (text, render.describe_error(error, names=NAMES, language="da"))
        for error, _ in refusals()
        if (text := render.describe_error(error, names=NAMES)) != str(error)
    ]
    assert changed == [
        ("the game is over: won by South", "spillet er slut: vundet af South"),
        ("it is East's turn, not South's", "det er East, der har turen, ikke South"),
        (
            "name another player who is still playing, not North",
            "nævn en anden spiller, der stadig er med, ikke North",
        ),
        ("East has resigned", "East har givet op"),
    ]


def test_unreadable_text_is_explained_in_danish():
    with pytest.raises(kd.NotationError) as caught:
        start().after("trade {x}")
    assert render.describe_error(caught.value, language="da-DK") == (
        "kan ikke læse 'trade {x}' som et træk ('{x}' er hverken et kort eller en domino); "
        "skriv for eksempel 'match 6-6 6H 6S', 'trade AS 9C', 'trade 5-6' eller 'pass'"
    )


@pytest.mark.parametrize("reason", ["a card", "{reason} {", "<b>100%</b>"])
def test_a_variants_reason_is_shown_as_written(reason):
    error = refusal(start(variant(veto_action=lambda: reason)), "trade 2C")
    assert render.describe_error(error, language="da") == f"custom forbyder dette træk: {reason}"


def test_other_errors_keep_their_text():
    for error in (kd.RulesError("a card"), OSError(2, "gone"), ValueError()):
        assert render.describe_error(error, language="da") == str(error)
    with pytest.raises(kd.RulesError, match="the languages are en, da"):
        render.describe_error(ValueError(), language="xx")
    with pytest.raises(TypeError, match="expected an error"):
        render.describe_error("wrong-sum")


def test_a_bundled_variant_gives_its_reason_without_its_name():
    error = refusal(kd.new_game(seed=7, variants=["no-singles"]), "1-4 5D")
    danish = "det må du ikke: et match kræver mindst to kort"
    assert render.describe_error(error, language="da") == danish
    assert list(error.details.items())[1] == ("variant", "no-singles")
