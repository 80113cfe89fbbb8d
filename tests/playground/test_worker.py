"""The worker's Python, without a browser."""

import base64
import os
import random
import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import bots, records, ui
from tests.helpers import BUNDLED, ROOT, python
from tests.playground.asking import ask

PREFERENCES = {"language": "da", "practice": False}
UTF8 = os.environ | {"PYTHONUTF8": "1"}


def opened(content, preferences=PREFERENCES):
    return ask("open", content=base64.b64encode(content).decode(), code=None, **preferences)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_screen_is_the_persons_view_and_undo_returns_to_an_earlier_one(name):
    seats = [{"name": "", "bot": bot} for bot in (None, "random")]
    settings = {"players": None, "variants": [name], "code": None, "seats": seats, "seed": "5"}
    screen, rng, own = ask("deal", **settings, **PREFERENCES)["result"], random.Random(1), []
    for _ in range(12):
        game = records.loads(screen["saved"]["record"])
        request = screen["saved"] | PREFERENCES | {"shown": 0}
        assert screen["view"] == game.view(0).to_dict()
        if game.is_over:
            break
        if game.turn.player:
            screen = ask("bot", **request)["result"]
        else:
            own += [screen | {"flights": []}] * (len(game.legal_actions()) > 1)
            screen = ask("move", text=str(rng.choice(game.legal_actions())), **request)["result"]
            undone = ask("undo", **request | screen["saved"])["result"]
            assert (bool(undone.pop("undone")), undone) == (True, own[-1])


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/samples/records/*")), ids=lambda p: p.name)
def test_every_released_record_opens_and_keeps_its_meta(path):
    record = opened(path.read_bytes())["result"]["saved"]["record"]
    assert records.loads(record) == records.load(path)
    assert records.read_meta(record)["expected"] == records.read_meta(path)["expected"]


anything = st.none() | st.integers() | st.text() | st.sampled_from(["planner", [], {}, "os:system"])
per_seat = anything | st.lists(anything, min_size=3, max_size=3)


@example({"bots": [None, None, "greedy"]}, 0)
@example({"bots": [None, None, "greedy"]}, 1)
@given(anything | st.fixed_dictionaries({"names": per_seat, "bots": per_seat}), st.integers(0, 2))
def test_under_any_meta_a_hand_is_shown_only_to_a_lone_person_or_a_mover_who_asks(stored, shown):
    text = records.dumps(kd.new_game(seed=7), meta={"kortdomino-play": stored})
    screen = opened(text.encode())["result"]
    people = [seat for seat, bot in enumerate(screen["bots"]) if bot is None]
    assert screen["view"]["player"] == (people[0] if len(people) == 1 else None)
    request = screen["saved"] | PREFERENCES | {"shown": shown}
    if len(people) != 1:
        may_see = shown == 0 and 0 in people
        assert ask("show", **request)["result"]["view"]["player"] == (0 if may_see else None)
        assert ("result" in ask("move", text="trade 5D", **request)) == may_see
    assert ask("bot", **request)["result"]["bots"] == screen["bots"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("meta", "variants"),
    [
        ({"names": ["North", "East", "West"]}, ["take-discard"]),
        ({"names": ["North", "", ""]}, ["arithmetic", "jokers"]),
        (ui.Seating(["Nord", "", ""], [None, "random", "planner"], "da", True).to_meta({}), []),
        (ui.Seating(["A", "B", "C"], [None, None, "greedy"], "da").to_meta({}), ["action-cards"]),
    ],
)
def test_the_terminal_and_the_worker_agree_on_names_log_hints_and_undo(tmp_path, meta, variants):
    seating, path = ui.Seating.from_meta(meta, 3), tmp_path / "game.json"
    preferences = {"language": seating.language, "practice": seating.practice}
    for seed in (1, 2):
        game = kd.new_game(seed=seed, variants=variants)
        game = bots.advance(game.after(game.legal_actions()[-1]), [None, *[bots.random_bot] * 2])
        assert not game.is_over
        records.dump(game, path, meta=meta)
        request = (
            opened(path.read_bytes(), preferences)["result"]["saved"] | preferences | {"shown": 0}
        )
        screen, hints, undone = (ask(name, **request) for name in ("show", "hints", "undo"))
        shown = python(
            "-m",
            "kortdomino",
            "play",
            "--resume",
            path,
            input="\nhint\nhint\nundo\n",
            encoding="utf-8",
            env=UTF8,
        )
        said = " ".join(shown.stdout.split())
        screen = screen["result"]
        assert records.read_meta(path) == records.read_meta(screen["saved"]["record"])
        for text in [*screen["names"], *screen["log"][-3:], *(h["text"] for h in hints["result"])]:
            assert text in said
        if "error" in undone:
            assert (undone["error"]["message"] in said, records.load(path)) == (True, game)
        else:
            assert records.loads(undone["result"]["saved"]["record"]) == records.load(path) != game


def test_a_variant_with_no_move_of_its_own_is_compared_by_the_greedy_bot():
    code = "import kortdomino as kd\nclass Three:\n    @kd.hookimpl\n"
    code += "    def kortdomino_player_counts(self): return [2]"
    comparison = ask("compare", code=code, seconds=0, games=14)["result"]
    assert (comparison["baseline"], comparison["own"]) == ("2 players", "2 players with three")
    assert (comparison["games"], comparison["bot"]) == (14, "greedy_bot")
    assert re.search(r"wins by seat 1 .*% to \+.*% +unclear", comparison["table"])
