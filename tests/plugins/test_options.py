"""A variant means what its author wrote: in the game, in text and in a record."""

import copy
import enum
import json
import pickle
import sys
from functools import cached_property
from typing import Literal, NamedTuple

import attrs
import jsonschema
import numpy as np
import pytest
from attrs import validators
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import records
from kortdomino.bots import greedy_bot, play_out
from kortdomino.testing import check_variant
from kortdomino.variants import House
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
    [(Plain(7), 7, "would lose its attribute 'size'"), (Doubled(2), 4, "would load as 8, not 4")],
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


class Memo:
    def __init__(self):
        self.memo = {}

    @kd.hookimpl
    def kortdomino_veto_match(self, cards):
        return self.memo.setdefault(cards, "too many" if len(cards) > 3 else None)


def test_a_cache_inside_the_object_plays_but_is_refused_by_name():
    game = kd.new_game(variants=[Memo()], seed=7)
    text = records.dumps(kd.new_game(variants=[variant("memo", veto_match=lambda: None)], seed=7))
    assert game.legal_actions()
    assert "its attribute 'memo'" in str(unsavable(game))
    with pytest.raises(AssertionError, match="its attribute 'memo'"):
        check_variant(Memo(), players=2, games=1)
    assert records.loads(text, variants=[Memo]).seed == 7  # loading does not check


@attrs.frozen(cache_hash=True)
class Hashed(Sized):
    size: int = 6

    @cached_property
    def most(self):
        RUNS.append(self)
        return self.size


RUNS = []


def test_a_property_is_not_run_by_make_rules_and_stops_no_save():
    RUNS.clear()
    used = Hashed()
    records.dumps(game := kd.new_game(variants=[used]))
    assert RUNS == []
    hash(used), used.most
    assert records.loads(records.dumps(game), variants=[Hashed]) == game


HELD = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from([1.0, "", "5D", object()]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.tuples(inner)
        | st.dictionaries(st.just("5D"), inner)
        | inner.map(lambda value: lambda: value)
        | st.booleans().map(lambda value: np.array([value] * 2))
    ),
    max_leaves=3,
)


def check_holder(usual, other, when, slots):
    """Return whether the game was saved, after checking that it loads alike or is refused."""

    def count(value):
        parts = (
            [value()] if callable(value) else value.items() if isinstance(value, dict) else value
        )
        return (
            1 + sum(map(count, parts))
            if np.iterable(parts) and parts is not str(parts)
            else bool(value)
        )

    class Holder:
        __slots__ = ("held",) if slots else ("__dict__",)

        def __init__(self, held=usual):
            self.held = [copy.deepcopy(held)]

        @kd.hookimpl
        def kortdomino_veto_match(self, cards):
            return "no" if (count(getattr(self, "held", 0)) + len(cards)) % 2 else None

        @kd.hookimpl
        def kortdomino_scores(self):
            return [count(getattr(self, "held", 0)), 0]

    holder = Holder(other) if when == "argument" else Holder()
    if when == "before":
        holder.held = other
    if when == "deleted":
        del holder.held
    game = kd.new_game(2, variants=[holder], seed=7)
    if when == "after":
        holder.held.append(other)
    try:
        text = records.dumps(game)
    except kd.RecordError as error:
        refused = error.code, "'held'" in str(error)
    else:
        loaded = records.loads(text, variants=[Holder])
        assert loaded.legal_actions() == game.legal_actions()
        assert loaded.resign(0).outcome == game.resign(0).outcome
        return True
    assert refused == ("unsavable", True)
    return False


@given(
    HELD, HELD, st.sampled_from(["never", "argument", "before", "after", "deleted"]), st.booleans()
)
def test_whatever_a_plain_class_holds_its_game_loads_alike_or_is_refused(usual, other, when, slots):
    check_holder(usual, other, when, slots)


@pytest.mark.parametrize("slots", [False, True])
def test_a_plain_class_is_saved_until_what_it_holds_is_changed(slots):
    assert check_holder([1, "5D"], 2, "never", slots)
    assert not check_holder([1, "5D"], 2, "before", slots)


def test_a_variant_with_only_settings_need_not_be_picklable():
    class Local(Plain):
        pass

    sound, lossy = (pickle.loads(pickle.dumps(kd.new_game(variants=[Local(n)]))) for n in (5, 6))
    assert records.loads(records.dumps(sound), variants=[Local]) == sound
    assert "'size'" in str(unsavable(lossy))


def test_a_setting_that_is_no_option_stops_a_save():
    class Few(NamedTuple):
        most: int = 5

        @kd.hookimpl
        def kortdomino_veto_match(self, cards):
            return "too many" if len(cards) > self.most else None

    @attrs.define
    class Late(Sized):
        size: int = attrs.field(default=5, init=False)

    class Closing:
        def __init__(self, most=5):
            self.allows = lambda cards: len(cards) <= most

        @kd.hookimpl
        def kortdomino_veto_match(self, cards):
            return None if self.allows(cards) else "too many"

    late, memo = Late(), Memo()
    late.size = memo.size = 6
    for lossy, lost in ((Few(1), "most"), (late, "size"), (memo, "size"), (Closing(1), "allows")):
        assert f"would lose its attribute '{lost}'" in str(unsavable(kd.new_game(variants=[lossy])))
    for sound in (Few(), Late()):
        game = kd.new_game(variants=[sound])
        assert records.loads(records.dumps(game), variants=[type(sound)]) == game


class Shade(enum.Enum):
    LIGHT = "light"
    DARK = "dark"


def test_hooks_see_their_options_as_a_record_would_give_them():
    @attrs.frozen
    class Exact:
        shade: Shade
        is_on: bool

        @kd.hookimpl
        def kortdomino_hand_size(self):
            return 4 if self.shade is Shade.DARK and self.is_on is True else 5

    assert rules_with(Exact("dark", np.True_)).hand_size == 4


def test_a_format_1_record_never_means_a_variant_that_was_bundled_later():
    own = variant("pip-scoring", veto_match=lambda cards: "one" if len(cards) > 1 else None)
    record = json.loads(records.dumps(game := kd.new_game(variants=[own])))
    del record["digest"], record["first_player"], record["variants"][0]["bundled"]
    text = json.dumps(record | {"format": 1})
    assert records.loads(text, variants=[own]) == game
    with pytest.raises(kd.RecordError) as caught:
        records.loads(text)
    assert (caught.value.code, caught.value.variant) == ("unknown-variant", "pip-scoring")


def test_a_house_rule_out_of_range_is_a_variant_error():
    with pytest.raises(kd.VariantError, match="hand_size must be from 1 to 10, not 11"):
        kd.make_rules(variants=[House(hand_size=11)])


def test_a_dict_may_just_tick_a_variant():
    assert kd.make_rules(variants={"jokers": True}) == kd.make_rules(variants=["jokers"])


@pytest.mark.parametrize("hook", ["hand_size", "veto_action", "turn_effects"])
def test_a_hook_that_exits_is_a_variant_error(hook):
    with pytest.raises(kd.VariantError, match=f"{hook} raised SystemExit"):
        kd.new_game(variants=[variant(**{hook: lambda: sys.exit()})], seed=7).after("trade 5D")


@pytest.mark.parametrize(
    ("hook", "item"),
    [("turn_effects", kd.effects.Reverse()), ("extra_actions", kd.ActionForm("go"))],
)
def test_an_answer_whose_order_counts_may_not_be_a_set(hook, item):
    with pytest.raises(kd.VariantError, match=f"{hook}.* a list of .*set"):
        kd.new_game(variants=[variant(**{hook: lambda: {item}})], seed=7).after("trade 5D")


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
    game = kd.Game.deal(attrs.evolve(kd.make_rules(), round_limit=3), seed=7)
    assert len(play_out(game, greedy_bot).history) <= 9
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
            is_valid = jsonschema.Draft202012Validator(schema).is_valid({option: value})
            is_free_text = option == "ranks" and isinstance(value, str)  # no pattern says it all
            assert is_valid is (is_accepted or is_free_text)
