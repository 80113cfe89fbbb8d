"""Every authoring mistake gives a VariantError that names the variant and the cause."""

import dataclasses
import itertools
import pydoc
import re
import sys
from typing import Literal, Optional

import attrs
import pytest

import kortdomino as kd
from kortdomino.variants import House, Jokers
from tests.helpers import position
from tests.plugins import short_game
from tests.plugins.making import rules_with, variant


def fault(*variants, name="custom", cause):
    with pytest.raises(kd.VariantError) as caught:
        rules_with(*variants)
    assert str(caught.value).startswith(f"variant {name!r}: ")
    assert cause in str(caught.value)
    return caught.value


def marked(name, function, **options):
    return type("Custom", (), {name: staticmethod(kd.hookimpl(function, **options))})()


def returns_nothing():
    yield


def returns_a_number():
    yield
    return 52


def yields_twice():
    yield
    yield


def never_yields():
    return 5
    yield


def unmarked_wrapper():
    deck = yield
    return deck


class Undecorated:
    name = "custom"

    def kortdomino_hand_size(self):
        return 4


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (variant(handsize=lambda: 4), "did you mean 'kortdomino_hand_size'?"),
        (marked("hand_size", lambda: 4), "did you mean 'kortdomino_hand_size'?"),
        (
            Undecorated(),
            "kortdomino_hand_size must be a plain function marked @kortdomino.hookimpl",
        ),
        (variant(hand_size=lambda player: 4), "no argument 'player'; did you mean 'players'?"),
        (variant(hand_size=lambda player=3: 4), "no argument 'player'; did you mean 'players'?"),
        (variant(hand_size=lambda *, players: 4), "keyword-only argument 'players'"),
        (variant(hand_size=lambda **players: 4), "no argument 'players'"),
        (variant(wrapper=True, hand_size=returns_nothing), "returned nothing"),
        (variant(wrapper=True, hand_size=yields_twice), "must yield exactly once"),
        (variant(wrapper=True, hand_size=never_yields), "must yield exactly once"),
        (variant(wrapper=True, hand_size=lambda: 4), "not a generator"),
        (variant(wrapper=True, winners=returns_nothing), "cannot be a wrapper"),
        (variant(wrapper=True, veto_match=returns_nothing), "cannot be a wrapper"),
        (variant(deck=unmarked_wrapper), "mark it wrapper=True"),
        (marked("kortdomino_deck", lambda: None, tryfirst=True), "tryfirst or trylast"),
        (marked("kortdomino_deck", lambda: None, trylast=True), "tryfirst or trylast"),
        (marked("kortdomino_deck", lambda: (yield), hookwrapper=True), "cannot use hookwrapper"),
        (Undecorated, "pass an instance, not the class: Undecorated()"),
        (variant(), "it has no hooks"),
        (variant(hand_size=lambda: "5"), "the hand size must be a whole number, not '5'"),
        (variant(wrapper=True, deck=returns_a_number), "kortdomino_deck returned a bad value"),
        (variant(round_limit=lambda: "9"), "kortdomino_round_limit returned a bad value"),
        (variant(hand_size=lambda: True), "must be a whole number"),
        (variant(hand_size=lambda: 0), "from 1 to 10, not 0"),
        (variant(hand_size=lambda: 11), "from 1 to 10, not 11"),
        (variant(round_limit=lambda: 10_001), "from 1 to 10000"),
        (variant(deck_count=lambda: 0), "the number of decks"),
        (variant(set_count=lambda: 10**9), "the number of sets"),
        (variant(player_counts=lambda: 4), "expected a list of player counts, not 4"),
        (variant(player_counts=lambda: []), "no number of players is left"),
        (variant(player_counts=lambda: [0]), "from 1 to 30, not 0"),
        (variant(player_counts=lambda: [31]), "from 1 to 30, not 31"),
        (variant(deck=lambda: "AS 2X"), "'2X' is not one"),
        (variant(deck=lambda: itertools.repeat(kd.Card.parse("AS"))), "1 to 2,000 cards"),
        (variant(domino_set=lambda: [(1, 2)]), "expected a Domino or its text, not (1, 2)"),
        (variant(draft=lambda: (1, 1, 3)), "expected a Draft"),
        (variant(is_wild=lambda: 1), "expected a bool"),
        (variant(card_values=lambda: [-1]), "at least 0, not -1"),
        (variant(must_continue=lambda: "no"), "expected a bool"),
    ],
)
def test_an_authoring_mistake(broken, cause):
    fault(broken, cause=cause)


def test_other_things_that_are_not_variants():
    fault(None, name="none-type", cause="it has no hooks")
    fault(variant("a:b", hand_size=lambda: 4), name="a:b", cause="a name may hold only")
    fault("jokers", Jokers(4), name="jokers", cause="given twice")
    with pytest.raises(kd.VariantError, match=re.escape("variants=[Jokers(count=2)]")):
        kd.make_rules(variants=Jokers())


def test_an_optional_hook_from_a_later_release_is_ignored():
    assert rules_with(marked("kortdomino_future", lambda: 4, optionalhook=True)).hand_size == 5


def test_specname_names_the_hook():
    assert rules_with(marked("size", lambda: 4, specname="kortdomino_hand_size")).hand_size == 4


def raises_after_yield():
    yield
    raise ZeroDivisionError


@pytest.mark.parametrize(
    "broken",
    [
        variant(deck=lambda: 1 / 0),
        variant(deck=lambda: (1 / 0 for _ in "x")),
        variant(wrapper=True, deck=raises_after_yield),
    ],
)
def test_a_hook_that_raises_is_chained(broken):
    error = fault(broken, cause="kortdomino_deck raised ZeroDivisionError")
    assert isinstance(error.__cause__, ZeroDivisionError)


@pytest.mark.parametrize(
    ("hooks", "cause", "chained"),
    [
        ({"veto_match": lambda: 1 / 0}, "veto_match raised ZeroDivisionError", ZeroDivisionError),
        ({"veto_match": lambda: False}, "a reason as text, or None, not False", type(None)),
        ({"veto_match": lambda: True}, "a reason as text", type(None)),
        ({"veto_match": lambda: ""}, "a reason as text", type(None)),
        ({"winners": lambda: 1 / 0}, "winners raised ZeroDivisionError", ZeroDivisionError),
        ({"winners": lambda: (1 / 0 for _ in "x")}, "raised ZeroDivisionError", ZeroDivisionError),
        ({"winners": lambda: 0}, "a list of seats, or None, not int", type(None)),
        ({"winners": lambda seats: seats}, "'Seat' object cannot be [a-z ]+$", TypeError),
        ({"winners": lambda: [True, False]}, "not True", TypeError),
        ({"winners": lambda: [2]}, "from 0 to 1, not 2", kd.RulesError),
        ({"winners": lambda: [-1]}, "from 0 to 1, not -1", kd.RulesError),
    ],
)
def test_a_play_time_hook_that_fails(hooks, cause, chained):
    game = position(["AS", ""], ["0-1", "0-2"], variants=[variant(**hooks)])
    with pytest.raises(kd.VariantError, match=f"^variant 'custom': .*{cause}") as caught:
        game.after("match 0-1 AS")
    assert isinstance(caught.value.__cause__, chained)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("jokers:count=-1", "count must be from 1 to 20, not -1"),
        ("jokers:count=10000000", "count must be from 1 to 20"),
        ("jokers:count=many", "option count must be a whole number, not 'many'"),
        ("jokers:count=none", "option count must be a whole number"),
        ("jokers:count=", "option count must be a whole number"),
        ("jokers:cuont=2", "no option 'cuont'; did you mean 'count'?"),
        ("jokers:x=2", "options: count"),
        ("jokers:4", "write options as jokers:option=value"),
        ("jokers:count=2,count=3", "given twice"),
        ("solitaire:x=1", "options: none"),
        ("house:must_continue=maybe", "must be true or false or none"),
        ("house:hand_size=11", "from 1 to 10"),
        (House(hand_size="6"), "option hand_size must be a whole number or none, not '6'"),
        (Jokers(True), "option count must be a whole number"),
    ],
)
def test_a_bad_option(given, cause):
    name = given.partition(":")[0] if isinstance(given, str) else type(given).__name__.lower()
    fault(given, name=name, cause=cause)


def test_a_validators_error_is_chained():
    assert isinstance(fault("jokers:count=0", name="jokers", cause="from 1").__cause__, ValueError)


def test_a_set_up_error_with_no_message_is_named():
    @attrs.frozen
    class Custom:
        def __attrs_post_init__(self):
            raise LookupError

    with pytest.raises(kd.VariantError, match=r"^variant 'custom': .*LookupError\(\)$"):
        kd.load_variant("custom", among=[Custom])


def test_an_unknown_name_suggests_the_nearest():
    with pytest.raises(kd.VariantError, match=r"no variant 'joker' .*; did you mean 'jokers'\?"):
        rules_with("joker")
    with pytest.raises(kd.VariantError, match="known variants: action-cards, arithmetic, "):
        rules_with("zzz")
    with pytest.raises(kd.VariantError, match=r"did you mean 'short-game'\?"):
        kd.load_variant("shortgame", among=[short_game])


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (" Jokers : Count = +4 , ", "jokers:count=4"),
        ("Double_Nine", "double-nine"),
        ("double nine:", "double-nine"),
        ("house:hand_size=null", "house"),
        ("house:hand-size=6,MUST_CONTINUE=False", "house:hand_size=6,must_continue=false"),
        ("house:shuffle_on_turnover=yes,round_limit=None", "house:shuffle_on_turnover=true"),
    ],
)
def test_variants_as_people_type_them(typed, clean):
    assert kd.make_rules(variants=typed) == rules_with(clean)
    assert str(rules_with(typed).variants[0]) == clean


@attrs.frozen
class XMLTable2Go:
    mood: Literal["calm", "wild"] = "calm"
    limit: "Optional[int]" = None  # noqa: UP045
    _secret: bool = False
    derived: float = attrs.field(init=False, default=0.5)

    @kd.hookimpl
    def kortdomino_round_limit(self):
        return self.limit


def test_names_and_kinds_of_option():
    [applied] = rules_with(XMLTable2Go("wild", 3)).variants
    assert (applied.name, applied.options) == (
        "xml-table2-go",
        {"mood": "wild", "limit": 3, "secret": False},
    )
    assert rules_with(short_game).variants[0].name == "short-game"


def test_load_variant_prefers_the_callers_own_and_applies_options():
    options = {"limit": 9, "secret": True}
    assert kd.load_variant("xml-table2-go", options, among=["x", XMLTable2Go]) == XMLTable2Go(
        "calm", 9, True
    )
    assert kd.load_variant("xml-table2-go", options, among=[XMLTable2Go("wild")]).mood == "wild"
    own = variant("jokers", hand_size=lambda: 4)
    assert kd.load_variant("jokers", among=[own]) is own


def test_load_variant_names_the_variant_with_a_bad_option():
    for options in ({"count": "4"}, {"count": 0}, {"cuont": 4}):
        with pytest.raises(kd.VariantError, match=r"^variant 'jokers': "):
            kd.load_variant("jokers", options)


def test_an_option_with_no_type_takes_any_kind_and_text_keeps_its_case():
    @attrs.frozen
    class Custom:
        title = attrs.field()

        @kd.hookimpl
        def kortdomino_hand_size(self):
            return 4

    shown = [str(rules_with(Custom(title)).variants[0]) for title in ("Big", 7, True, None)]
    assert shown == ["custom:title=Big", "custom:title=7", "custom:title=true", "custom:title=none"]


def test_an_option_whose_type_cannot_be_read():
    @attrs.frozen
    class Custom(XMLTable2Go):
        size: "Missing" = 4  # noqa: F821

    fault(Custom(), cause="the type of option size cannot be read: NameError")


def test_an_option_that_a_record_cannot_hold():
    @attrs.frozen
    class Custom(XMLTable2Go):
        ratio: float = 0.5

    fault(Custom(), cause="option ratio must be typed bool, int, str or None")


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"kortdomino_hand_size": kd.hookimpl(lambda: 6)}, "its first argument must be self"),
        ({"kortdomino_is_wild": kd.hookimpl(lambda card: None)}, "its first argument must be self"),
        ({"kortdomino_hand_size": 6}, "must be a plain function"),
    ],
)
def test_a_hook_that_is_not_a_proper_method(members, cause):
    fault(type("Custom", (), members)(), cause=cause)


def test_options_that_a_record_would_lose():
    class Custom:
        def __init__(self, size=4):
            self.size = size

        @kd.hookimpl
        def kortdomino_hand_size(self):
            return self.size

    assert rules_with(Custom(3)).hand_size == 3
    assert kd.load_variant("custom", among=[Custom]).size == 4
    Custom.__init__.__defaults__ = None
    with pytest.raises(kd.VariantError, match="fields of an attrs class"):
        kd.load_variant("custom", among=[Custom])
    fault(dataclasses.make_dataclass("Custom", ["size"], bases=(Custom,))(3), cause="attrs class")


@pytest.mark.parametrize("members", [{}, {"__init__": lambda self: None}])
def test_a_plain_class_with_no_arguments_is_loaded(members):
    plain = type("Custom", (), {"kortdomino_hand_size": kd.hookimpl(lambda self: 4), **members})
    assert rules_with(kd.load_variant("custom", among=[plain])).hand_size == 4


def test_a_misspelt_hook_with_no_mark_is_not_ignored():
    broken = variant(hand_size=lambda: 4)
    type(broken).kortdomino_roundlimit = lambda self: 9
    fault(broken, cause="kortdomino_roundlimit must be a plain function marked")


def test_a_name_that_is_an_attrs_field_is_found_on_the_class():
    @attrs.frozen
    class Named(XMLTable2Go):
        name: str = "short"

    assert kd.load_variant("short", among=[Named]) == Named()


def test_load_variant_checks_its_arguments():
    for arguments in ([Jokers], ["jokers", "count=4"]):
        with pytest.raises(TypeError, match="must be"):
            kd.load_variant(*arguments)


@pytest.mark.parametrize(
    "lone", [Jokers, Jokers(count=3), short_game, variant(scores=lambda: None)]
)
def test_the_advice_for_a_variant_outside_a_list_works(lone):
    with pytest.raises(kd.VariantError, match="must be a list") as caught:
        kd.make_rules(variants=lone)
    names = {"kd": kd, "Jokers": Jokers, "Custom": type(lone), "tests": sys.modules["tests"]}
    assert eval(f"kd.make_rules({str(caught.value).partition('write ')[2]})", names).variants


def test_the_help_for_the_mark_offers_no_option_that_is_refused():
    text = pydoc.render_doc(kd.hookimpl)
    assert "wrapper=True" in text
    assert not re.search("tryfirst|trylast|hookwrapper", text)
