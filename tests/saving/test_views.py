"""`load_view` on data that cannot be trusted. `tests/play` gives it the views of whole games."""

import json

import attrs
import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import bots
from tests.helpers import play
from tests.plugins.making import variant
from tests.saving.editing import JSON, places

GAME = play(
    kd.new_game(variants=["take-discard", "action-cards", "open-hands:seat=2"], seed=7),
    *("take 6C", "trade 0-4", "trade 1-1", "match 4-6 5D 5S"),
).resign(1)
TEXT = json.dumps(GAME.view(0).to_dict())


def changed(*path, to):
    data = parent = json.loads(TEXT)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = to
    return data


def test_a_bot_chooses_alike_on_a_client():
    view = kd.load_view(json.loads(TEXT))
    assert bots.greedy_bot(view, None) == bots.greedy_bot(GAME.view(0), None)
    assert kd.sample_game(view, seed=1) == kd.sample_game(GAME.view(0), seed=1)


def test_unknown_keys_are_ignored_at_every_level():
    data = json.loads(TEXT, object_hook=lambda each: {**each, "later": 1} if each else each)
    for entry in data["rules"]["variants"]:
        entry["options"].pop("later", None)
    assert kd.load_view(data) == GAME.view(0)


def test_variants_are_found_as_for_records():
    view = kd.new_game(variants=[own := variant(hand_size=lambda: 4)]).view(0)
    assert kd.load_view(view.to_dict(), variants=[own]) == view
    with pytest.raises(kd.RecordError, match="or pass it in variants=") as caught:
        kd.load_view(view.to_dict())
    assert (caught.value.code, caught.value.variant) == ("unknown-variant", "custom")


LOOP = []
LOOP.append(LOOP)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (TEXT, "malformed"),
        ({}, "malformed"),
        (changed("history", to=LOOP), "too-large"),
        (changed("rules", "fingerprint", to="0"), "rules-changed"),
        (changed("opening", "foundation_size", to=10**9), "bad-setup"),
        (changed("opening", "dominoes", 1, to=["0-3"]), "bad-setup"),
        (changed("history", 0, "actions", 0, "text", to="take KC"), "illegal-move"),
        (changed("history", 1, "new_domino", to="0-3"), "illegal-move"),
        (changed("history", 1, "player", to=2), "illegal-move"),
        (changed("history", to=[]), "illegal-move"),
        (changed("turn", "actions", 0, "text", to="match 4-6 5D 7H"), "illegal-move"),
        (changed("hand", to=["5D", "7H", "10H"]), "mismatch"),
        (changed("hand", to=["7H", "10H", "QC"]), "mismatch"),  # everyone saw it take the king
        (changed("seats", 1, "dominoes", to=[]), "mismatch"),
        (changed("seats", 1, "resigned", to=False), "mismatch"),
        (changed("discard_pile", to=[]), "mismatch"),
        (changed("direction", to=-1), "mismatch"),
        (changed("legal_actions", to=["pass"]), "mismatch"),
        (changed("outcome", to={"ending": "won", "winners": [0], "scores": [1, 0, 0]}), "mismatch"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_a_view_that_does_not_follow_from_its_history_is_refused(data, code):
    with pytest.raises(kd.RecordError) as caught:
        kd.load_view(data)
    assert caught.value.code == code, caught.value


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (
            ("history", 1, "skipped"),
            True,
            "turn 2: it is marked as skipped, but seat 1 had no turn to miss",
        ),
        (
            ("history", 1, "player"),
            2,
            "turn 2: it is marked as turn 2 of seat 2, but it should be turn 2 of seat 1",
        ),
        (
            ("history", 2, "turned_over"),
            True,
            "turn 3: its 'turned_over' is True, but should be False",
        ),
        (
            ("history", 1, "new_domino"),
            "0-3",
            "turn 2: a domino must come from the boneyard, but the data has 0-3",
        ),
        (
            ("history", 0, "actions", 0, "text"),
            "take KC",
            "turn 1: the hand is said to hold KC, but that card is elsewhere",
        ),
        (("turn", "resignations"), [[7, 1]], "turn 4: it names seat 7, but there is no such seat"),
    ],
)
def test_a_refusal_names_the_turn_and_what_the_data_should_say(path, value, message):
    with pytest.raises(kd.RecordError) as caught:
        kd.load_view(changed(*path, to=value))
    assert str(caught.value) == message


def check_damaged(data):
    """Return whether the view opens, after checking that some game could then have given it."""
    try:
        view = kd.load_view(data)
    except kd.RecordError:
        return False
    assert kd.sample_game(view, seed=1).view(view.player) == view
    return True


@settings(max_examples=4 * settings().max_examples)
@given(st.data(), JSON | st.integers(-1, 3) | st.sampled_from(["KC", "5-5", "trade 7H", "skip"]))
def test_damage_raises_nothing_but_record_error(data, junk):
    damaged = json.loads(TEXT)
    part = data.draw(st.sampled_from(["history", "turn", "opening", "seats", "hand", None]))
    parent, key = data.draw(st.sampled_from(list(places(damaged[part] if part else damaged))))
    parent[key] = junk
    check_damaged(damaged)


@pytest.mark.parametrize("path", [("rules", "changed_by"), ("rules", "extra_actions", 0, "help")])
def test_a_view_that_survives_damage_still_fits_a_game(path):
    """Random damage seldom leaves a view that opens."""
    assert check_damaged(changed(*path, to="KC"))


@pytest.mark.parametrize(
    ("shape", "value"),
    [(kd.ViewDict, GAME.view(0)), (kd.EventDict, GAME.events()[1]), (kd.RulesDict, GAME.rules)],
)
def test_pydantic_reads_the_typed_dicts(shape, value):
    adapter = pydantic.TypeAdapter(shape)
    assert adapter.validate_python(value.to_dict(), strict=True) == value.to_dict()


def test_a_schema_lists_the_kinds_and_endings():
    shapes = pydantic.TypeAdapter(kd.EventDict).json_schema()["$defs"]
    assert "extra" in shapes["ActionDict"]["properties"]["kind"]["enum"]
    assert shapes["OutcomeDict"]["properties"]["ending"]["enum"] == list(kd.Ending)


def test_mixed_up_arguments_are_explained():
    with pytest.raises(kd.RecordError, match=r"json\.loads"):
        kd.load_view(TEXT)
    with pytest.raises(TypeError, match="variants must be a list, not a bare Custom"):
        kd.load_view(json.loads(TEXT), variants=variant(hand_size=lambda: 4))


def refused(data):
    with pytest.raises(kd.RecordError) as caught:
        kd.load_view(data)
    return caught.value.code


@pytest.mark.parametrize("variants", [[], ["take-discard"]])
def test_a_block_that_the_table_disproves_is_refused(variants):
    data = kd.new_game(variants=variants, seed=7).after("trade 5D").view(None).to_dict()
    data["outcome"] = {"ending": "blocked", "winners": [], "scores": [0, 0, 0]}
    assert refused(data) == "mismatch"


def test_a_block_that_is_left_out_is_refused():
    piles = {"foundation": "JC JD JH JS QC QD", "boneyard": ""}
    game = kd.Game.from_position(
        kd.make_rules(2), hands=["QS", "QH"], dominoes=["0-1", "0-2"], **piles
    )
    view = game.after("trade QS").view(None)
    assert (view.outcome.ending, kd.load_view(view.to_dict())) == ("blocked", view)
    assert refused(view.to_dict() | {"outcome": None}) == "mismatch"


def test_a_turn_that_goes_on_after_its_last_domino_is_refused():
    game = kd.Game.from_position(kd.make_rules(2), hands=["AS 9C", "2S"], dominoes=["0-1", "0-2"])
    data = game.after("match 0-1 AS").view(1).to_dict()
    data.update(turn=data["history"].pop(), outcome=None, next_player=1)
    assert refused(data) == "mismatch"


def test_a_pass_by_a_seat_that_could_trade_is_refused():
    data = kd.new_game(seed=7).after("trade 5D").view(None).to_dict()
    data["history"][0]["actions"] = [kd.Pass().to_dict()]
    assert refused(data) == "illegal-move"


@pytest.mark.parametrize("damage", [{"teams": [[0, 1, 2]]}, {"round_limit": 5}])
def test_settings_that_are_not_those_of_the_variants_are_refused(damage):
    data = kd.new_game(seed=7).view(0).to_dict()
    assert refused(data | {"rules": data["rules"] | damage}) == "mismatch"


def test_a_view_opens_after_its_plugin_has_gained_an_option_and_a_hook():
    @attrs.frozen
    class Custom:
        loud: bool = False

        @kd.hookimpl
        def kortdomino_hand_size(self):
            return 4

        @kd.hookimpl
        def kortdomino_round_limit(self):
            return 200

    data = kd.new_game(variants=[variant(hand_size=lambda: 4)], seed=1).view(0).to_dict()
    assert kd.load_view(data, variants=[Custom]) == kd.new_game(variants=[Custom()], seed=1).view(0)
