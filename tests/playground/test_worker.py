"""The worker's Python, without a browser."""

import base64
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from docs.playground import worker
from kortdomino import records
from tests.helpers import BUNDLED, ROOT

PREFERENCES = {"language": "da", "practice": False}


def ask(request, **given):
    return json.loads(worker.handle(request, json.dumps(given), lambda share: None))


def opened(content):
    return ask("open", content=base64.b64encode(content).decode(), code=None, **PREFERENCES)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_screen_is_the_persons_view_and_undo_returns_to_an_earlier_one(name):
    settings = {"players": None, "variants": [name], "code": None, "bot": "random", "seed": "5"}
    screen, rng, own = ask("deal", **settings, **PREFERENCES)["result"], random.Random(1), []
    for _ in range(12):
        game, request = records.loads(screen["saved"]["record"]), screen["saved"] | PREFERENCES
        assert screen["view"] == game.view(0).to_dict()
        if game.is_over:
            break
        if game.turn.player:
            screen = ask("bot", **request)["result"]
        else:
            own += [screen] * (len(game.legal_actions()) > 1)
            screen = ask("move", text=str(rng.choice(game.legal_actions())), **request)["result"]
            assert ask("undo", **screen["saved"], **PREFERENCES)["result"] == own[-1]


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/samples/records/*")), ids=lambda p: p.name)
def test_every_released_record_opens_and_keeps_its_meta(path):
    record = opened(path.read_bytes())["result"]["saved"]["record"]
    assert records.loads(record) == records.load(path)
    assert records.read_meta(record)["expected"] == records.read_meta(path)["expected"]


anything = st.none() | st.integers() | st.text() | st.sampled_from(["planner", [], {}, "os:system"])
per_seat = anything | st.lists(anything, min_size=3, max_size=3)


@given(anything | st.fixed_dictionaries({"names": per_seat, "bots": per_seat}))
def test_any_meta_seats_one_person_and_bundled_bots(seating):
    text = records.dumps(kd.new_game(seed=7), meta={"kortdomino-play": seating})
    screen = opened(text.encode())["result"]
    assert screen["bots"].count(None) == 1
    assert set(screen["bots"]) <= {None, "random", "greedy", "planner"}
    assert all(name.strip() and len(name) <= 24 for name in screen["names"])


def test_a_variant_with_no_move_of_its_own_is_compared_by_the_greedy_bot():
    code = "import kortdomino as kd\nclass Three:\n    @kd.hookimpl\n"
    code += "    def kortdomino_player_counts(self): return [2]"
    comparison = ask("compare", code=code, seconds=0)["result"]
    assert (comparison["bot"], comparison["rows"][-1][0]) == ("greedy_bot", "wins by seat 1")
