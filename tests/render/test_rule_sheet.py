"""`describe_rules`, and the `describe` and `translate` hooks."""

import json
import pickle
import re
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import records, render
from kortdomino._core.rules.hooks import PLAY_HOOKS
from kortdomino._core.rules.wording import WORDING_HOOKS
from kortdomino._plugins.hookspecs import HOOKS
from kortdomino.testing import check_variant
from kortdomino.variants import DeucesWild
from tests.generated.random_variants import rules_and_variants
from tests.helpers import BUNDLED, position, refusal
from tests.plugins.making import rules_with, variant

STANDARD = kd.make_rules()
# For each setting: another value, and the words that it must bring into the English sheet.
CHANGES = {
    "player_counts": (lambda: [3, 4], "3 or 4 players"),
    "deck": (lambda: STANDARD.cards[4:], "96 cards: 2 to 10, J, Q and K."),
    "deck_count": (lambda: 3, "156 cards"),
    "domino_set": (lambda: STANDARD.dominoes[1:], "52 dominoes, from 0-2 to 6-6"),
    "set_count": (lambda: 3, "81 dominoes"),
    "hand_size": (lambda seat: 6 if seat == 1 else None, "Seat 1 gets 6 cards"),
    "draft": (lambda: kd.Draft(2, 0, 1), "3 dominoes (2 blanks and 1 other)"),
    "is_wild": (lambda card: str(card) == "2H" or None, "2H or a king (K) is wild"),
    "card_values": (lambda card: [1, 11] if card.rank == 1 else None, "(A) is worth 1 or 11."),
    "must_continue": (lambda: False, "or pass to stop"),
    "shuffle_on_turnover": (lambda: True, "shuffle the discard pile"),
    "round_limit": (lambda: 1, "after 1 round,"),
    "open_hand": (lambda seat: seat == 2, "can see the cards of Seat 2"),
    "teams": (lambda: [[0, 1], [2, 3]], "Seat 2 and Seat 3 are a team"),
    "domino_values": (lambda domino: [7] if str(domino) == "0-1" else None, "0-1 is worth 7"),
    "combine_values": (lambda a, b: [a + b, a * b], "You may add or multiply the"),
    "extra_actions": (lambda: [kd.ActionForm("rest", help="do nothing")], "'rest': do nothing."),
    "extra_cards": (lambda: 2, "grow by up to 2 cards"),
    "shared_dominoes": (lambda: True, "your team-mates' dominoes"),
}


def sheet(*variants, language="en", players=None):
    return render.describe_rules(rules_with(*variants, players=players), language=language)


def last_paragraph(*variants, language="en"):
    return sheet(*variants, language=language).split("\n\n")[-1]


def test_every_setting_has_a_case():
    assert {*CHANGES, *PLAY_HOOKS, *WORDING_HOOKS} == set(HOOKS)


@pytest.mark.parametrize("setting", CHANGES)
def test_changing_a_setting_changes_the_sheet_in_both_languages(setting):
    function, words = CHANGES[setting]
    base = ["partners"] if setting == "shared_dominoes" else []

    def without_its_description(hook, language):
        whole = sheet(*base, variant(**{setting: hook}), language=language, players=4)
        return whole.rpartition("\n\n")[0]

    for language in ("en", "da"):
        usual = without_its_description(lambda: None, language)
        assert without_its_description(function, language) != usual
    assert words in without_its_description(function, "en")
    assert words not in without_its_description(lambda: None, "en")


def test_it_promises_only_the_operations_that_are_allowed():
    assert "You may add or subtract the cards' values." in sheet("arithmetic")
    assert "multiply" not in sheet("arithmetic")
    assert "add" not in sheet("arithmetic:operations=*/")
    larger = sheet(variant(combine_values=lambda a: [a]))
    assert ("So 3S and 2S can make 3." in larger, "add" in larger) == (True, False)


def test_it_says_when_a_variant_decides_who_wins():
    assert "The variant equal-turns decides who wins." in sheet("equal-turns")
    assert "The first player" not in sheet("equal-turns")
    assert "Nobody wins" not in sheet("fewest-pips")


def test_it_says_that_a_game_can_be_blocked_only_if_it_can():
    blocking = "no match is possible"
    assert [blocking in sheet(name) for name in ("jokers", "arithmetic", "take-discard")] == [
        True,
        False,
        False,
    ]


class Threes(DeucesWild):
    """Makes threes wild."""


def test_a_subclass_of_a_bundled_variant_is_described_by_its_own_docstring():
    assert last_paragraph(Threes()) == "Variant threes: Makes threes wild."


@given(st.integers(0, 39), st.sampled_from(["en", "da"]))
def test_any_generated_rules_have_a_sheet_of_whole_sentences(salt, language):
    paragraphs = render.describe_rules(rules_and_variants(salt)[0], language=language).split("\n\n")
    assert len(paragraphs) >= 9
    assert all(each.endswith(".") and each.isprintable() and "{" not in each for each in paragraphs)


@pytest.mark.parametrize("name", BUNDLED)
def test_every_bundled_variant_describes_itself_in_both_languages(name):
    english, danish = (last_paragraph(name, language=code).partition(": ") for code in ("en", "da"))
    assert (english[0], danish[0]) == (f"Variant {name}", f"Varianten {name}")
    assert english[2] != danish[2]
    for form in kd.make_rules(variants=[name]).extra_actions:
        assert (form.help in sheet(name), form.help in sheet(name, language="da")) == (True, False)


@pytest.mark.parametrize(
    ("text", "description"),
    [
        ("house:hand_size=6,must_continue=false", "The usual hand has 6 cards. You may stop"),
        ("handicap:seat=1,cards=2,dominoes=-1", "seat 1 gets 2 more cards and 1 domino fewer"),
        ("open-hands:seat=2", "the player in seat 2"),
        ("wild-cards:ranks=two K,per_match=1", "2, K. A match may use at most 1 wild card."),
        ("cooperative:rounds=4", "within 4 rounds"),
    ],
)
def test_a_bundled_description_gives_the_options(text, description):
    assert description in last_paragraph(text)


@pytest.mark.parametrize(
    ("name", "move", "danish"),
    [
        ("action-cards", "block AS", "kun en bonde kan blokere"),
        ("action-cards", "reverse AS", "kun en dronning kan vende retningen"),
        ("take-discard", "take AS", "kassebunken er tom"),
        ("strict-kings", "match 1-5 AS KS KH", "sammen med netop ét andet kort"),
        ("wild-cards:per_match=1", "match 1-5 KS KH", "der er for mange vilde kort i matchet"),
    ],
)
def test_every_bundled_veto_is_danish_in_a_danish_game(name, move, danish):
    error = refusal(position(["AS KS KH", ""], ["1-5", "0-1"], variants=[name]), move)
    assert render.describe_error(error, language="da-DK").endswith(danish)
    assert type(error.details["reason"]) is str
    assert str(error).endswith(json.loads(json.dumps(error.details))["reason"])
    assert render.describe_error(pickle.loads(pickle.dumps(error)), language="da").endswith(danish)


def test_the_description_falls_back_on_english_and_then_on_the_docstring():
    asked = []
    silent = variant(describe=lambda language: asked.append(language))
    type(silent).__doc__ = "Does a\n    thing.\n\nMore."
    assert last_paragraph(silent, language="da_DK") == "Varianten custom: Does a thing."
    assert asked == ["da", "en"]
    english = variant(describe=lambda language: {"en": "Be kind."}.get(language))
    assert last_paragraph(english, language="da") == "Varianten custom: Be kind."
    translated = variant(describe=lambda: "Be kind.", translate=lambda: "Vær sød.")
    assert last_paragraph(translated, language="da") == "Varianten custom: Vær sød."


@dataclass
class Undocumented:
    @kd.hookimpl
    def kortdomino_hand_size(self):
        return 4


def test_a_variant_with_no_words_of_its_own_is_described_by_its_hooks():
    assert last_paragraph(Undocumented()) == "Variant undocumented: Changes hand_size."


def test_translate_gets_only_its_own_variants_texts_and_never_english():
    seen = []
    mine = variant(
        extra_actions=lambda: [kd.ActionForm("rest", help="do nothing")],
        describe=lambda language: "You may rest." if language == "en" else None,
        translate=lambda text, language: seen.append((text, language)),
    )
    sheet(mine, "take-discard")
    assert "do nothing" in sheet(mine, "take-discard", language="da")
    assert set(seen) == {("rest", "da"), ("do nothing", "da"), ("You may rest.", "da")}


@pytest.mark.parametrize("hook", WORDING_HOOKS)
@pytest.mark.parametrize(
    ("function", "problem"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError"),
        (lambda: ["text"], "must return text, or None, not list"),
        (lambda: " ", "must return text, or None, not blank text"),
    ],
)
def test_broken_wording_is_named_and_does_not_touch_play(hook, function, problem):
    broken = variant(**{hook: function}, veto_match=lambda: "never")
    type(broken).__doc__ = "Forbids every match."
    with pytest.raises(kd.VariantError, match=f"'custom': kortdomino_{hook} {problem}"):
        sheet(broken, language="da")
    with pytest.raises(kd.VariantError, match=f"kortdomino_{hook}"):
        check_variant(broken, players=2, games=1)
    error = refusal(kd.new_game(variants=[broken], seed=7), "match 1-4 5D")
    assert render.describe_error(error) == "custom forbids this match: never"


def test_the_kit_finds_a_translation_that_forgets_a_veto():
    forgetful = variant(veto_match=lambda: "never", translate=lambda text: {}[text])
    with pytest.raises(AssertionError, match="kortdomino_translate raised KeyError"):
        check_variant(forgetful, "house:round_limit=3", players=2, games=1)


@pytest.mark.parametrize("hook", WORDING_HOOKS)
def test_wording_cannot_be_a_wrapper(hook):
    with pytest.raises(kd.VariantError, match="cannot be a wrapper"):
        rules_with(variant(wrapper=True, **{hook: lambda: (yield)}))


def test_adding_words_to_a_variant_keeps_its_saved_games():
    before = variant(hand_size=lambda: 4)
    after = variant(hand_size=lambda: 4, describe=lambda: "Four.", translate=lambda: "Fire.")
    record = records.dumps(kd.new_game(variants=[before], seed=7).after("trade 0-3"))
    assert records.dumps(records.loads(record, variants=[after])) == record
    assert rules_with(after).explain() == rules_with(before).explain()


def test_names_and_a_variants_words_stay_text():
    shouting = variant(describe=lambda: "a\x1b[2J\n\n{b}", open_hand=lambda seat: seat == 0)
    text = render.describe_rules(rules_with(shouting), names=["e\x07{x}", "B", "C"])
    assert text.endswith("Variant custom: a?[2J {b}")
    assert "the cards of e?{x}." in text


def test_bad_arguments():
    with pytest.raises(kd.RulesError, match="the languages are en, da, not 'sv'"):
        sheet(language="sv")
    with pytest.raises(TypeError, match="expected Rules"):
        render.describe_rules(kd.new_game())


@pytest.mark.parametrize("language", ["en", "da"])
def test_the_most_cards_of_a_move_is_told_wherever_its_form_is(language):
    shed = variant(extra_actions=lambda: [kd.ActionForm("shed", cards=1, max_cards=2)])
    game, limit = kd.new_game(seed=7, variants=[shed]), {"en": "at most 2", "da": "højst 2"}
    with pytest.raises(kd.NotationError) as unreadable:
        game.after("shed banana")
    refused = refusal(game, "shed 5D 5S 6C")
    for error in (refused, unreadable.value):
        assert limit[language] in render.describe_error(error, language=language)
    assert limit[language] in sheet(shed, language=language)
    assert limit["en"] in game.rules.explain()
    assert refused.details["forms"] == ["shed CARD [CARD...]"]


def test_describe_may_read_the_rules_without_taking_the_language():
    counting = variant(
        describe=lambda rules: f"{len(rules.cards)} cards.", translate=lambda: "Kort."
    )
    assert last_paragraph("jokers", counting) == "Variant custom: 54 cards."
    assert last_paragraph(counting, language="da") == "Varianten custom: Kort."


def test_explain_does_not_say_that_a_hook_forbids_anything():
    assert "forbid" not in kd.make_rules(variants=["wild-cards", "take-discard"]).explain()


@pytest.mark.parametrize("language", ["en", "da"])
def test_the_parts_of_the_sheet_are_those_of_the_whole(language):
    rules = kd.make_rules(variants=["action-cards", "jokers"])
    whole = render.describe_rules(rules, language=language)
    brief = render.describe_rules(rules, language=language, brief=True)
    assert render.describe_variants(rules, language=language) == whole.split("\n\n")[-2:]
    assert all(
        render.describe_form(rules, f, language=language) in brief for f in rules.extra_actions
    )
    assert all(sentence in whole for sentence in re.split(r"\.\s+", brief))
    with pytest.raises(kd.RulesError, match="have no move 'take'"):
        render.describe_form(rules, kd.ActionForm("take"))


def test_the_brief_sheet_tells_of_trading_and_of_going_on():
    brief = render.describe_rules(STANDARD, brief=True)
    assert ("To trade cards" in brief, "you must go on matching" in brief) == (True, True)
    assert len(brief) < len(render.describe_rules(STANDARD)) / 2


NO_JACKS = variant(deck=lambda: [c for c in kd.make_rules().cards if c.rank is not kd.Rank.JACK])


@pytest.mark.parametrize(
    ("deck", "offered"),
    [([], ["block", "reverse"]), (["up-to-ten"], []), ([NO_JACKS], ["reverse"])],
)
@pytest.mark.parametrize("brief", [False, True])
def test_the_sheet_offers_only_the_moves_that_the_deck_allows(deck, offered, brief):
    sheet = render.describe_rules(kd.make_rules(variants=["action-cards", *deck]), brief=brief)
    assert re.findall(r"'(\w+) CARD'", sheet) == offered


def test_the_sheet_offers_a_move_that_is_forbidden_only_for_now():
    late = variant(
        extra_actions=lambda: [kd.ActionForm("burn", cards=1)],
        veto_extra=lambda view: "too early" if view.turn.number < 50 else None,
    )
    assert "'burn CARD'" in render.describe_rules(kd.make_rules(variants=[late]))
