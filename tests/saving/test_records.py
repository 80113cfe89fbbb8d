import json
import sys

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import bots, records
from tests.helpers import any_game, position
from tests.plugins import short_game
from tests.plugins.making import variant
from tests.saving.editing import FINISHED, JSON, SAMPLES, check_damaged, edited, places

FROM_POSITION = (SAMPLES / "v1-position.json").read_text()


@given(any_game)
def test_saving_and_loading_changes_nothing_about_the_rest_of_a_game(game):
    loaded = records.loads(records.dumps(game))
    assert loaded == game
    assert bots.play_out(loaded, bots.random_bot) == bots.play_out(game, bots.random_bot)


@given(
    st.sampled_from([None, "", "9C 9D"]),
    st.sampled_from([None, "", "5-5 6-6"]),
    st.booleans(),
    st.integers(0, 1),
    st.integers(0, 99),
)
def test_a_game_from_a_position_is_saved_at_every_point(
    foundation, boneyard, shuffle, player, seed
):
    game = position(
        ["7H 2C", ""],
        ["3-4 1-1 0-5", "0-2"],
        variants=[f"house:shuffle_on_turnover={shuffle},round_limit=3"],
        discard_pile="QS JS 3D",
        foundation=foundation,
        boneyard=boneyard,
        player=player,
        seed=seed,
    )
    moments = list(records.replay(end := bots.play_out(game, bots.greedy_bot)))
    assert (moments[0], moments[-1]) == (game, end)
    assert len(moments) == 1 + sum(len(turn.actions) for turn in end.history)
    assert all(records.loads(records.dumps(moment)) == moment for moment in moments)


@attrs.frozen
class Motto:
    words: str = ""
    size: int = 5

    @kd.hookimpl
    def kortdomino_hand_size(self):
        return self.size


@pytest.mark.parametrize("offered", [Motto, Motto(), Motto("other", 3)])
def test_the_records_options_are_applied_to_the_callers_variants(offered):
    game = kd.new_game(variants=[Motto("a=b, c:d", 4), short_game])
    assert records.loads(records.dumps(game), variants=iter([short_game, offered])) == game


@pytest.mark.parametrize(
    "data",
    [
        "\ufeff" + FINISHED,
        FINISHED.encode("utf-8-sig"),
        FINISHED.encode("utf-16"),
        FINISHED.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(FINISHED), indent="\t", sort_keys=True),
        edited(
            turns=[
                [f" {move.lower().replace(' ', ',  ').replace('-', '|')} " for move in turn]
                for turn in json.loads(FINISHED)["turns"]
            ]
        ),
        edited(meta=...),
    ],
    ids=["bom", "bom-bytes", "utf-16", "crlf", "reordered", "typed-moves", "no-meta"],
)
def test_a_record_as_people_save_it(data):
    assert records.loads(data) == records.loads(FINISHED)


TURNS = json.loads(FINISHED)["turns"]
START = json.loads(FROM_POSITION)["start"]
DAMAGED = [
    (FINISHED[:-20], "cut short or is not JSON"),
    (b"\xff\xfe\xfd", "not JSON"),
    ("[" * 100_000, "not JSON"),
    ("[]", "a record must be an object"),
    ("{}", "not a Kortdomino record"),
    (FINISHED.replace("{", '{"seed": "1",', 1), "'seed' appears twice"),
    (edited(format=4, novelty=1), "format 4 is newer than this release"),
    (edited(format=0), "format 0 is unknown"),
    (edited(format=True), "'format' must be a whole number"),
    (edited(extra=1), "unknown key, 'extra'"),
    (edited(turns=...), "lacks the key 'turns'"),
    (edited(seed=7), "'seed' must be a string"),
    (edited(seed="-7"), "'seed' must be a string of up to 78 digits"),
    (edited(seed=str(2**256)), "a seed must be from 0"),
    (edited(players="3"), "'players' must be a whole number"),
    (edited(players=10**9), "from 1 to 30"),
    (edited(players=2), "have changed since"),
    (edited(meta=[]), "'meta' must be an object"),
    (edited(variants=[{"name": "tavern2"}]), "there is no variant 'tavern2'"),
    (edited(variants=[{"name": "jokers"}] * 100_000), "given twice"),
    (edited(variants=[{"name": "jokers", "options": {"count": 10**7}}]), "must be from 1 to 20"),
    (edited(variants=[{"name": "jokers", "options": {"count": "2"}}]), "must be a whole number"),
    (edited(variants=[{"name": "jokers", "module": "os"}]), "unknown key, 'module'"),
    (edited(variants=[{"name": "jokers"}]), "have changed since"),
    (edited(turns=[TURNS[0], ["trade JOKER"]]), "turn 2: cannot play 'trade JOKER': you hold no"),
    (edited(turns=[TURNS[0], ["fold"]]), "turn 2: cannot play 'fold': cannot read"),
    (edited(turns=[*TURNS, ["pass"]]), "the game is over"),
    (edited(turns=[TURNS[0] + TURNS[1]]), "turn 1 is over before its move"),
    (edited(turns=[TURNS[0][:1], TURNS[0][1:]]), "turn 1 is unfinished"),
    (edited(turns=[[]]), "turn 1 has no moves"),
    (edited(turns=[[7]]), "each entry of turn 1 must be a string"),
    (edited(turns=TURNS[:-1]), "but its moves give an unfinished game"),
    (edited(outcome={"ending": "won", "winners": [2]}), "the outcome has changed"),
    (edited(meta={"a": float("nan")}), "'NaN' is no finite number"),
    (FINISHED.replace('"meta": {', '"meta": {"a": 1e999, '), "'1e999' is no finite number"),
    (edited(turns=[["resign 1"]]), "turn 1: cannot play 'resign 1'"),
    (edited(first_player=1), "unknown key, 'first_player'"),
    (edited(outcome=None), "the record says 'unfinished'"),
    (edited(FROM_POSITION, start={**START, "foundation": "AS AS"}), "but the rules supply 1"),
    (edited(FROM_POSITION, start={**START, "boneyard": None}), "'boneyard' must be a string"),
]


@pytest.mark.parametrize(("data", "cause"), DAMAGED, ids=[cause for _, cause in DAMAGED])
def test_a_damaged_record_says_what_is_wrong(data, cause):
    with pytest.raises(kd.RecordError) as caught:
        records.loads(data)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    "hooks",
    [
        {"deck_count": lambda: 2},
        {"set_count": lambda: 2},
        {"hand_size": lambda: 4},
        {"draft": lambda: kd.Draft(1, 2, 2)},
        {"is_wild": lambda: False, "card_values": lambda card: kd.make_rules().card_values(card)},
        {"card_values": lambda: [1]},
        {"must_continue": lambda: False},
        {"shuffle_on_turnover": lambda: True},
        {"round_limit": lambda: 9},
        {"hand_size": lambda seat: 5 - seat},
        {"draft": lambda seat: kd.Draft(1, 1, 3 - seat)},
        {"open_hand": lambda seat: seat == 1},
        {"teams": lambda: [[0, 1], [2]]},
        {"domino_values": lambda domino: [domino.total, 1]},
        {"combine_values": lambda a, b: [a + b, a - b]},
        {"extra_actions": lambda: [kd.ActionForm("knock")]},
    ],
    ids=" ".join,
)
def test_the_fingerprint_covers_every_setting(hooks):
    text = records.dumps(kd.new_game(variants=[variant(deck=lambda: None)]))
    with pytest.raises(kd.RecordError, match="have changed since"):
        records.loads(text, variants=[variant(**hooks)])


@given(st.data(), st.sampled_from([path.read_text() for path in sorted(SAMPLES.glob("*.json"))]))
def test_damage_raises_nothing_but_record_error(data, text):
    record = json.loads(text)
    parent, key = data.draw(st.sampled_from(list(places(record))))
    if data.draw(st.integers(0, 3)):
        parent[key] = data.draw(JSON)
    else:
        del parent[key]
    cut = data.draw(st.integers(0, len(text)))
    spliced = text.encode()[:cut] + data.draw(st.binary(max_size=3)) + text.encode()[cut + 1 :]
    for damaged in (json.dumps(record), spliced, text[:cut]):
        check_damaged(damaged)


def test_a_record_that_survives_damage_can_be_saved_again():
    """Random damage seldom leaves a record that opens."""
    assert check_damaged(edited(meta={}))
    assert check_damaged(FINISHED.encode().replace(b"North", b"N\xc3\xb8rth"))


def test_a_record_never_imports_a_module_that_it_names(tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("planted", "planted:Variant"):
        with pytest.raises(kd.RecordError, match="there is no variant"):
            records.loads(edited(variants=[{"name": name}]))
    assert "planted" not in sys.modules


def test_the_size_limit_holds_both_ways(tmp_path):
    with open(tmp_path / "huge.json", "wb") as file:
        file.truncate(10**9)
    with pytest.raises(kd.RecordError, match="64 MB"):
        records.load(tmp_path / "huge.json")
    with pytest.raises(kd.RecordError, match="64 MB"):
        records.dumps(kd.new_game(), meta={"notes": "x" * 64_000_000})


def test_meta_comes_back_without_the_variants():
    meta = {"names": ["S\u00f8ren \ud800", "</script>"], "nested": {"a": [1, None]}}
    assert records.read_meta(records.dumps(kd.new_game(variants=[Motto()]), meta=meta)) == meta


@pytest.mark.parametrize("meta", [{"a": object()}, {"a": float("nan")}, {1: "a", "1": "b"}])
def test_meta_that_would_not_come_back_is_refused(meta):
    with pytest.raises(kd.RecordError, match="meta cannot be written"):
        records.dumps(kd.new_game(), meta=meta)


def test_mixing_up_paths_and_text_is_explained(tmp_path):
    with pytest.raises(kd.RecordError, match="pass a file as a Path"):
        records.read_meta("game.json")
    with pytest.raises(FileNotFoundError, match=r"nowhere'$"):
        records.dump(kd.new_game(), tmp_path / "nowhere/game.json")


def test_decisions_pair_each_chosen_action_with_the_position_before_it():
    first = kd.Game.from_position(
        kd.make_rules(4, variants=["action-cards"]),
        hands=["JS", "2C", "AS 2S", "3C"],
        dominoes=["6-6", "5-6", "0-1 0-2 4-6", "5-5"],
    )
    second = first.after("block JS").resign(3)
    third = second.after("match 0-1 AS")
    assert [(before, str(action)) for before, action in records.decisions(third)] == [
        (first, "block JS"),
        (second, "match 0-1 AS"),
    ]
    with pytest.raises(kd.RecordError, match="sampled"):
        records.decisions(kd.sample_game(third.view(0), seed=1))
