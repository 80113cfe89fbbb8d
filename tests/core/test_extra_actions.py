import pytest

import kortdomino as kd
from kortdomino import render
from kortdomino.render import describe_error
from tests.helpers import hand, position, refusal, texts
from tests.plugins.making import rules_with, variant

KNOCK, ADD = kd.ActionForm("knock"), kd.ActionForm("add", cards=2)
GIVE = kd.ActionForm("give", cards=1, domino=True, seat=True)
FORMS = variant(extra_actions=lambda: [KNOCK, ADD, GIVE])
RULES = rules_with(FORMS)


def table(*more):
    hands, dominoes = ["2C 9C 9D", "", ""], ["0-2 3-6", "0-1", "0-3"]
    return position(hands, dominoes, variants=[FORMS, *more], discard_pile="5S")


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("knock", kd.ExtraAction("knock")),
        ("add AD 2D", kd.ExtraAction("add", "AD 2D")),
        ("ADD 2♦, ace of diamonds", kd.ExtraAction("add", "AD 2D")),
        ("give 5-6 9C to 2", kd.ExtraAction("give", "9C", "5-6", 2)),
        ("Give 9c, [6|5] to seat 2.", kd.ExtraAction("give", "9C", "5-6", 2)),
        ("give 5-6 klør ni til plads 2", kd.ExtraAction("give", "9C", "5-6", 2)),
        ("give 0-1 ruder to to 2", kd.ExtraAction("give", "2D", "0-1", 2)),
    ],
)
def test_text_is_read_with_the_rules_and_reads_back(typed, action):
    assert kd.parse_action(typed, rules=RULES) == action
    assert kd.parse_action(str(action), rules=RULES) == action
    with pytest.raises(kd.NotationError):
        kd.parse_action(typed)


def test_they_are_listed_last_by_variant_form_cards_domino_and_seat():
    bow = variant("bow", extra_actions=lambda: [kd.ActionForm("bow")])
    listed = texts(table(bow).legal_actions())
    assert listed[listed.index("trade 3-6") + 1 :] == [
        "knock",
        *("add 2C 9C", "add 2C 9D", "add 9C 9D"),
        *(
            f"give {domino} {card} to {seat}"
            for card in ("2C", "9C", "9D")
            for domino in ("0-2", "3-6")
            for seat in (1, 2)
        ),
        "bow",
    ]


def test_copies_of_a_piece_give_no_choice_twice():
    twins = ["house:deck_count=2,set_count=2", FORMS]
    game = position(["9C 9C", ""], ["0-1 0-1", "0-2"], variants=twins)
    assert texts(game.legal_actions()[-3:]) == ["knock", "add 9C 9C", "give 0-1 9C to 1"]


def test_it_is_a_whole_turn_whose_cards_are_discarded_and_replaced():
    game = table().after("add 9D 2C")
    assert (game.turn.player, str(game.discard_pile)) == (1, "9D 2C 5S")
    assert len(game.seats[0].hand) == 5
    assert "9C" in hand(game, 0)


def test_naming_a_domino_or_a_seat_moves_nothing():
    game = table().after("give 0-2 2C to 1")
    assert [seat.dominoes for seat in game.seats] == [seat.dominoes for seat in table().seats]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (kd.ExtraAction("fold"), "unknown-action"),
        ("add 2C", "unknown-action"),
        ("knock 2C", "unknown-action"),
        ("give 0-2 2C", "unknown-action"),
        ("add 2C AS", "card-not-in-hand"),
        ("give 0-1 2C to 1", "not-your-domino"),
        ("give 0-2 2C to 0", "bad-seat"),
        ("give 0-2 2C to 3", "bad-seat"),
        (kd.ExtraAction("give", "2C", "0-2", -1), "bad-seat"),
    ],
)
def test_a_refusal(move, code):
    assert refusal(table(), move).code == code
    assert move not in table().legal_actions()


def test_it_cannot_name_a_seat_that_has_resigned():
    game = table().resign(2)
    assert refusal(game, "give 0-2 2C to 2").code == "bad-seat"
    assert "give 0-2 2C to 1" in game.legal_actions()


def test_it_is_refused_after_a_match_as_a_trade_is():
    assert refusal(table().after("match 0-2 2C"), "knock").code == "must-keep-matching"
    may_stop = table("house:must_continue=false").after("match 0-2 2C")
    assert refusal(may_stop, "knock").code == "trade-after-match"


def test_it_counts_under_u4():
    game = position(["", "AS"], ["0-2", "0-1"], variants=[FORMS], foundation="", boneyard="")
    assert texts(game.legal_actions()) == ["knock"]
    assert refusal(game, "pass").code == "cannot-pass"


def test_a_seat_with_no_domino_cannot_take_one():
    endless = variant("endless", winners=lambda: [])
    game = position(["AS", "2S"], ["0-1", "0-2"], variants=[FORMS, endless])
    game = game.after("match 0-1 AS").after("knock")
    assert texts(game.legal_actions()) == ["pass"]
    assert refusal(game, "knock").code == "must-pass"


def test_to_dict():
    assert kd.ExtraAction("give", "9C", "5-6", 2).to_dict() == {
        "kind": "extra",
        "text": "give 5-6 9C to 2",
        "domino": "5-6",
        "cards": ["9C"],
        "verb": "give",
        "seat": 2,
    }


@pytest.mark.parametrize("typed", ["give 0-2 2C to North", "give to 1 0-2 2C"])
def test_a_misplaced_seat_is_explained_with_the_form(typed):
    with pytest.raises(kd.NotationError, match=r"by its number\); .* 'give DOMINO CARD to SEAT'$"):
        table().after(typed)


def test_refusals_read_plainly():
    assert str(refusal(table(), "add")) == "'add' names the wrong things; write 'add CARD CARD'"
    error = refusal(table().resign(1), "give 0-2 2C to 1")
    assert str(error) == "name another player who is still playing, not seat 1"
    assert render.describe_error(error, names=["North", "East", "West"]).endswith("not East")


@pytest.mark.parametrize("verb", ["", " "])
def test_an_action_with_no_verb_is_unknown(verb):
    with pytest.raises(kd.IllegalActionError) as caught:
        kd.new_game(variants=["take-discard"]).after(kd.ExtraAction(verb))
    assert caught.value.code == "unknown-action"


# If text cannot be read, the advice keeps the English verb, since `after` reads no other.
@pytest.mark.parametrize(("text", "danish"), [("take", "'tag KORT'"), ("take 9X", "'take KORT'")])
def test_a_forms_placeholders_are_translated(text, danish):
    with pytest.raises(kd.KortdominoError, match="'take CARD'") as caught:
        kd.new_game(variants=["take-discard"]).after(text)
    assert danish in describe_error(caught.value, language="da")


def test_a_move_of_several_sizes_lists_the_smaller_choices_first():
    rule = variant(extra_actions=lambda: [kd.ActionForm("drop", cards=1, max_cards=2)])
    game = position(["AS 2S 3S", ""], ["6-6", "0-1"], variants=[rule])
    extras = [
        " ".join(texts(a.cards)) for a in game.legal_actions() if isinstance(a, kd.ExtraAction)
    ]
    assert extras == ["AS", "2S", "3S", "AS 2S", "AS 3S", "2S 3S"]
    assert refusal(game, "drop AS 2S 3S").details["forms"] == ["drop CARD [CARD...]"]


def test_veto_extra_sees_only_its_own_moves_and_the_unfiltered_list():
    seen = []

    def veto_extra(action, view):
        seen.append((action.verb, view.player, "block 5D" in view.legal_actions()))

    rule = variant(extra_actions=lambda: [kd.ActionForm("wait")], veto_extra=veto_extra)
    legal = kd.new_game(variants=["action-cards", rule], seed=7).legal_actions()
    assert (seen, "block 5D" in legal, "wait" in legal) == ([("wait", 0, True)], False, True)


def test_the_first_variant_that_forbids_a_move_gives_the_reason_whichever_hook_it_uses():
    strict = variant(veto_action=lambda: "never")
    for variants, first in (
        ([strict, "action-cards"], "custom"),
        (["action-cards", strict], "action-cards"),
    ):
        game = kd.new_game(variants=variants, seed=7)
        assert refusal(game, "block 5D").details["variant"] == first


def test_a_seat_whose_only_moves_are_vetoed_extras_must_pass():
    rule = variant(extra_actions=lambda: [kd.ActionForm("wait")], veto_extra=lambda: "no")
    game = position(["", "AS"], ["0-1", "0-2"], variants=[rule], boneyard="")
    assert game.legal_actions() == (kd.Pass(),)
    assert kd.load_view(game.after("pass").view(1).to_dict(), variants=[rule]).turn.number == 2
