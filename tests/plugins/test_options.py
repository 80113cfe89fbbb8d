"""A variant means what its author wrote: in the game, in text and in a record."""

import enum
import json
from typing import Literal

import attrs
import jsonschema
import numpy as np
import pytest
from attrs import validators
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import records
from kortdomino.testing import check_variant
from tests.helpers import BUNDLED
from tests.plugins.making import rules_with, variant


class Sized:
    @kd.hookimpl
    def kortdomino_hand_size(self):
        return self.size


class Plain(Sized):
    def __init__(self, size=5):
        self.size = size


@attrs.frozen
class Doubled(Sized):
    size: int = attrs.field(default=2, converter=lambda n: n * 2)


@attrs.frozen
class Clamped(Sized):
    size: int = attrs.field(default=2, converter=lambda n: min(n, 6))


@attrs.define
class Mutable(Sized):
    size: int = 5

    @kd.hookimpl
    def kortdomino_veto_match(self, cards):
        return "too many" if len(cards) > self.size else None


def unsavable(game):
    with pytest.raises(kd.RecordError) as caught:
        records.dumps(game)
    assert caught.value.code == "unsavable"
    return caught.value


@pytest.mark.parametrize(
    ("lossy", "size", "cause"),
    [(Plain(7), 7, "would lose its attributes"), (Doubled(2), 4, "would load as 8, not 4")],
)
def test_what_a_record_cannot_hold_still_plays_but_is_refused_at_the_save(lossy, size, cause):
    game = kd.new_game(variants=[lossy])
    assert len(game.seats[0].hand) == size
    error = unsavable(game)
    assert (error.variant, cause in str(error)) == (type(lossy).__name__.lower(), True)
    with pytest.raises(AssertionError, match=cause):
        check_variant(lossy, players=[2], games=1)


@pytest.mark.parametrize("sound", [Plain(), Clamped(9)])
def test_what_a_record_can_hold_is_saved(sound):
    game = kd.new_game(variants=[sound])
    assert records.loads(records.dumps(game), variants=[type(sound)]) == game


def test_a_record_is_not_opened_under_an_option_that_its_converter_changes():
    record = json.loads(records.dumps(kd.new_game(variants=[Clamped(4)])))
    record["variants"][0]["name"] = "doubled"
    with pytest.raises(kd.RecordError, match="cannot be loaded as it was saved"):
        records.loads(json.dumps(record), variants=[Doubled])


def test_changing_a_variant_afterwards_does_not_change_the_rules():
    rules = rules_with(mutable := Mutable(4))
    mutable.size = 1
    assert rules.is_match("1-2", "AS 2S")
    assert rules == rules_with(Mutable(4))


def test_a_dict_of_names_and_options():
    rules = kd.make_rules(
        variants={"house": {"hand_size": 6}, "jokers": None, Clamped(): {"size": 6}}
    )
    assert str(rules) == "3 players with house:hand_size=6 + jokers:count=2 + clamped:size=6"
    with pytest.raises(TypeError, match="the options of 'jokers' must be a dict, not 4"):
        kd.make_rules(variants={"jokers": 4})


def test_altered_rules_play_but_are_refused_at_the_save():
    game = kd.Game.deal(attrs.evolve(kd.make_rules(), hand_size=3), seed=7)
    assert len(game.after(game.legal_actions()[-1]).seats[0].hand) == 3
    assert "altered after make_rules()" in str(unsavable(game))


def test_an_altered_game_is_refused_at_the_save():
    game = kd.new_game(seed=7).after("trade 5D")
    for change in ({"seats": game.seats[::-1]}, {"rules": rules_with("jokers")}, {"direction": -1}):
        assert "do not lead to it" in str(unsavable(attrs.evolve(game, **change)))


class Colour(enum.Enum):
    RED = "red"
    BLACK = "black"


@attrs.frozen
class Mixed:
    """Has an option of each kind."""

    words: str = "plain"
    note: str | None = "some"
    limit: int | None = 3
    anything: bool | int | str | None = None
    flag: bool = True
    shade: Literal["red", "black"] = "red"
    colour: Colour = Colour.RED

    @kd.hookimpl
    def kortdomino_must_continue(self):
        return self.colour is Colour.RED and self.flag


TRICKY = st.sampled_from(["", " a ", "a,b", "a=b", "none", "7", "true", '"x"', "a+b", "\\", "\n"])
TEXT = TRICKY | st.text(max_size=6)


@given(
    st.builds(
        Mixed,
        TEXT,
        st.none() | TEXT,
        st.none() | st.integers(),
        st.none() | st.booleans() | st.integers() | TEXT,
        colour=st.sampled_from(Colour),
    )
)
def test_a_variants_text_reads_back(install_mixed, mixed):
    [applied] = rules_with(mixed).variants
    [again] = rules_with(str(applied)).variants
    assert repr(again.options) == repr(applied.options)  # as text, since True == 1


@pytest.fixture(scope="module")
def install_mixed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "mixed-1.dist-info"
    folder.mkdir()
    (folder / "METADATA").write_text("Metadata-Version: 2.1\nName: mixed\nVersion: 1\n")
    points = "".join(f"{c.__name__.lower()} = {__name__}:{c.__name__}\n" for c in (Mixed, Bounded))
    (folder / "entry_points.txt").write_text(f"[kortdomino]\n{points}")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder.parent)
        yield


def test_numpy_scalars_are_options_and_answers():
    assert kd.load_variant("jokers", {"count": np.int64(3)}).count == 3
    rules = kd.make_rules(variants={"house": {"must_continue": np.False_}})
    assert json.dumps(rules.variants[0].options["must_continue"]) == "false"
    assert rules_with(variant(must_continue=lambda: np.False_)).must_continue is False
    assert rules_with(variant(is_wild=lambda card: np.bool_(card.rank == 2))).is_wild("2S")
    assert records.loads(records.dumps(game := kd.Game.deal(rules))) == game


@pytest.mark.parametrize("option", ["shade", "colour"])
def test_a_choice_must_be_one_of_those_listed(install_mixed, option):
    problem = f"option {option} must be 'red' or 'black', not 'green'"
    for ask in (
        lambda: kd.load_variant("mixed", {option: "green"}),
        lambda: rules_with(f"mixed:{option}=green"),
        lambda: rules_with(Mixed(**{option: "green"})),
    ):
        with pytest.raises(kd.VariantError, match=problem):
            ask()


def test_an_enum_option_reaches_the_variant_as_a_member_and_a_record_as_its_value(install_mixed):
    game = kd.new_game(variants=["mixed:colour=BLACK"])
    assert (game.rules.must_continue, game.rules.variants[0].options["colour"]) == (False, "black")
    assert kd.load_variant("mixed", {"colour": "red"}).colour is Colour.RED
    assert records.loads(records.dumps(game)) == game


@pytest.mark.parametrize("option", ["hand_size", "deck_count", "set_count", "round_limit"])
@pytest.mark.parametrize("value", [0, 99_999])
def test_house_checks_its_own_options(option, value):
    with pytest.raises(kd.VariantError, match=f"these options: {option} must be from 1 to"):
        kd.load_variant("house", {option: value})


def test_player_counts_lists_only_what_can_be_dealt():
    assert rules_with("house:set_count=1").player_counts == (2, 3, 4, 5)


def test_an_installed_variant_is_accepted():
    [jokers] = [each for each in kd.installed_variants() if each.name == "jokers"]
    assert rules_with(jokers) == rules_with("jokers")


@attrs.frozen
class Bounded(Sized):
    size: int = attrs.field(validator=[validators.ge(2), validators.lt(7)])
    """The cards in a hand,
    at most six."""
    seat: int | None = attrs.field(default=None, validator=validators.optional(validators.le(3)))
    step: int = attrs.field(default=1, validator=validators.in_(range(1, 4)))
    side: str = attrs.field(default="l", validator=validators.in_(["l", "r"]))


def schema_of(name):
    [schema] = [each.options_schema for each in kd.installed_variants() if each.name == name]
    return json.loads(json.dumps(schema))


def test_the_options_as_json_schema(install_mixed):
    assert schema_of("bounded") == {
        "type": "object",
        "properties": {
            "size": {
                "type": "integer",
                "minimum": 2,
                "exclusiveMaximum": 7,
                "description": "The cards in a hand, at most six.",
            },
            "seat": {"type": ["integer", "null"], "default": None, "maximum": 3},
            "step": {"type": "integer", "default": 1, "minimum": 1, "maximum": 3},
            "side": {"type": "string", "default": "l", "enum": ["l", "r"]},
        },
        "required": ["size"],
        "additionalProperties": False,
    }
    choice = {"type": "string", "default": "red", "enum": ["red", "black"]}
    assert [schema_of("mixed")["properties"][key] for key in ("shade", "colour")] == [choice] * 2


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_variants_schema_accepts_just_what_the_variant_does(name):
    schema = schema_of(name)
    jsonschema.Draft202012Validator.check_schema(schema)
    for option, about in schema["properties"].items():
        assert about["description"]
        for value in (None, True, "+*", "x", "", -20, -9, -1, 0, 1, 10, 11, 21, 30, 2001, 10_001):
            try:
                is_accepted = bool(kd.load_variant(name, {option: value}))
            except kd.VariantError:
                is_accepted = False
            assert jsonschema.Draft202012Validator(schema).is_valid({option: value}) is is_accepted
