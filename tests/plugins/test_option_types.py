"""The types that an option may have, and what its schema says of its values."""

import re
import sys
from typing import TYPE_CHECKING, Annotated, ClassVar, Final, NewType

import attrs
import pytest
from attrs.validators import ge, in_, le, matches_re, not_, or_
from typing_extensions import TypeAliasType

import kortdomino as kd
from kortdomino._plugins.option_schema import options_schema
from tests.plugins.making import listed, rules_with

if TYPE_CHECKING:
    from decimal import Decimal


def with_option(kind=None, **field):
    body = {
        "__annotations__": {"n": kind} if kind else {},
        "n": attrs.field(**field),
        "kortdomino_round_limit": kd.hookimpl(lambda self: 50),
        "__module__": __name__,
    }
    return attrs.frozen(type("Optioned", (), body))


Count = TypeAliasType("Count", int | None)


@pytest.mark.parametrize(
    "cls",
    [
        *(
            with_option(kind, default=1)
            for kind in (Count, "Count", NewType("Size", int), Final[int], Annotated[int, "cm"])
        ),
        with_option(default=1, type=int),
    ],
)
def test_each_way_to_say_whole_number(cls):
    assert repr(kd.load_variant("optioned", {"n": 4.0}, among=[cls]).n) == "4"
    for wrong in ("abc", 4.5):
        with pytest.raises(kd.VariantError, match="option n must be a whole number"):
            kd.load_variant("optioned", {"n": wrong}, among=[cls])


def test_only_the_options_annotations_are_evaluated():
    @attrs.frozen
    class Priced(with_option(int, default=1)):
        prices: "ClassVar[dict[str, Decimal]]"
        total: "Decimal | None" = attrs.field(default=None, init=False)

    assert kd.make_rules(variants=[Priced()]).variants[0].options == {"n": 1}


class LooksLikeABound:
    options, pattern = range(3), re.compile("a")

    def __call__(self, *_):
        pass


@pytest.mark.parametrize(
    ("kind", "field", "expected"),
    [
        (int, {"validator": [ge(3), in_(range(10))]}, {"minimum": 3, "maximum": 9}),
        (int, {"validator": [le(5), le(7), ge(0.5)]}, {"maximum": 5}),
        (int, {"validator": [in_([1, 2, 3]), in_((3, 2, 9))]}, {"enum": [2, 3]}),
        (int, {"validator": in_({10, 9, 100})}, {"enum": [9, 10, 100]}),
        (int, {"validator": [not_(ge(3)), or_(ge(5), le(1)), LooksLikeABound()]}, {}),
        (int, {"validator": ge(1), "converter": abs}, {}),
        (str, {"validator": in_(set("cab"))}, {"enum": ["a", "b", "c"]}),
        (str, {"validator": matches_re("[a-z]+|x{2}")}, {"pattern": "^(?:[a-z]+|x{2})$"}),
        (str, {"validator": matches_re("a|b", func=re.match)}, {"pattern": "^(?:a|b)"}),
        (str, {"validator": matches_re("[a-z]+", re.I)}, {}),
        *(
            (str, {"validator": matches_re(pattern)}, {})
            for pattern in ("(?P<x>a)", "(?i)a", r"\d", r"a\Z", "a++", "[-+]", "a{,2}", r"\-", ".")
        ),
    ],
)
def test_a_schema_states_only_what_is_certain(install, monkeypatch, kind, field, expected):
    install("schema_plugin", f"optioned = {__name__}:Optioned")
    monkeypatch.setattr(sys.modules[__name__], "Optioned", with_option(kind, **field), False)
    schema = listed("optioned")[0].options_schema["properties"]["n"]
    assert schema == {"type": "integer" if kind is int else "string", **expected}


def test_an_attrs_whose_validators_have_other_fields_costs_only_a_bound(monkeypatch):
    changed = property(lambda validator: "at least", lambda validator, value: None)

    @attrs.frozen
    class Bounded:
        count: int = attrs.field(default=2, validator=attrs.validators.le(9))

    monkeypatch.setattr(type(attrs.validators.ge(0)), "compare_op", changed)
    assert options_schema(Bounded, str)["properties"]["count"] == {"type": "integer", "default": 2}


def test_an_option_typed_rank_takes_any_spelling():
    @attrs.frozen
    class Trump:
        rank: kd.Rank = kd.Rank.ACE

        @kd.hookimpl
        def kortdomino_is_wild(self, card):
            return card.rank is self.rank

    for value in ("q", "Dronning", "queen", 12, kd.Rank.QUEEN):
        assert kd.load_variant("trump", {"rank": value}, among=[Trump]).rank is kd.Rank.QUEEN
    assert rules_with(Trump("Q")).is_wild("QS")
    with pytest.raises(kd.VariantError, match="option rank must be a rank: cannot read 'X'"):
        kd.load_variant("trump", {"rank": "X"}, among=[Trump])
