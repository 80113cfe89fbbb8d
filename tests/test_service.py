"""The example service, through its HTTP routes."""

import random
import runpy
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from unittest.mock import Mock
from uuid import uuid4

import jsonschema
import pytest
from fastapi.testclient import TestClient

import kortdomino as kd
from kortdomino import records, render
from kortdomino.bots import greedy_bot
from kortdomino.series import Series
from tests import helpers
from tests.helpers import BUNDLED, ROOT
from tests.pages import json_on


class Club:
    """The service with one table, and its players' side of the wire."""

    def __init__(self, **setup):
        self.restart()
        invitation = self.client.post("/tables", json=setup).raise_for_status().json()
        self.address, self.tokens = f"/tables/{invitation['table']}", invitation["tokens"]

    def restart(self):
        self.client = TestClient(runpy.run_path(str(ROOT / "examples/game_service.py"))["app"])

    def ask(self, seat, route="", *, method="GET", json=None, **query):
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
        address = self.address + route
        return self.client.request(method, address, headers=headers, json=json, params=query)

    def look(self, seat):
        return self.ask(seat).raise_for_status().json()

    def poll(self, seat, game=0, since=0):
        return self.ask(seat, f"/games/{game}/events", since=since).raise_for_status().json()

    def move(self, seat, action, game=0, seen=0, **query):
        body = {"action": action, "seen": seen}
        return self.ask(seat, f"/games/{game}/moves", method="POST", json=body, **query)

    def resign(self, seat, game=0):
        return self.ask(seat, f"/games/{game}/resignations", method="POST")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KORTDOMINO_TABLES", str(tmp_path))
    monkeypatch.setattr(Series, "start", partial(Series.start, seed=7))
    return tmp_path


def refusal(reply):
    return reply.status_code, reply.json()["detail"]["code"]


def test_a_whole_series_with_a_resignation_a_restart_and_a_bot_that_has_only_json(folder):
    club, rng = Club(players=3, variants=["take-discard", "pip-scoring"]), random.Random(1)
    mirror = Series.start(kd.make_rules(3, variants=["take-discard", "pip-scoring"]))
    heard, moves_in_game = [[], [], []], [0, 0, 0]
    while not mirror.is_over:
        seat = mirror.game.turn.player
        state = club.look(seat)
        game, view = state["game"], state["view"]
        assert view == mirror.game.view(seat).to_dict()
        if (game, moves_in_game[game]) == (1, 2):
            club.resign(0, game).raise_for_status()
            mirror = mirror.resign(0)
        else:
            if seat == 2:
                action = str(greedy_bot(kd.load_view(view), rng))
            else:
                matches = [each["text"] for each in view["actions"] if each["kind"] == "match"]
                action = rng.choice(matches or view["legal_actions"])
            club.move(seat, action, game, state["seen"]).raise_for_status()
            mirror = mirror.after(action)
        moves_in_game[game] += 1
        if (game, moves_in_game[game]) == (1, 5):
            club.restart()
        heard[game] += club.poll(1, game, since=len(heard[game]))
        [path] = folder.iterdir()
        if mirror.game.is_over and not mirror.is_over:
            mirror = mirror.next_game()
        assert records.load_series(path) == mirror

    games, state = mirror.finished_games, club.look(0)
    assert moves_in_game[1] > 5
    assert [(game.first_player, game.seats[0].resigned) for game in games] == [
        (0, False),
        (1, True),
        (2, False),
    ]
    assert heard == [[event.to_dict() for event in game.events()] for game in games]
    assert (state["totals"], state["winners"]) == (list(mirror.totals), list(mirror.winners))
    assert refusal(club.move(0, "pass", 2, state["seen"])) == (400, "game-over")


def test_a_refusal_has_a_code_and_both_languages_and_loses_nothing():
    club = Club()
    before = club.look(0)
    card, domino = before["view"]["hand"][0], before["view"]["seats"][1]["dominoes"][0]
    for seat, action, seen, expected in [
        (1, "pass", 0, (400, "not-your-turn")),
        (0, f"match {domino} {card}", 0, (400, "not-your-domino")),
        (0, "trade '; DROP TABLE games; --", 0, (400, "unreadable")),
        (0, f"trade {card}", 1, (409, "stale")),
    ]:
        replies = [club.move(seat, action, seen=seen, language=code) for code in ("en", "da")]
        assert list(map(refusal, replies)) == [expected] * 2
        assert len({reply.json()["detail"]["message"] for reply in replies}) == 2
    error = helpers.refusal(kd.new_game(), "pass", player=1)
    assert club.move(1, "pass", language="da").json()["detail"] == {
        "code": "not-your-turn",
        "message": render.describe_error(error, language="da"),
        "details": {"seat": 1, "mover": 0},
    }
    assert refusal(club.ask(0, "/games/1/events")) == (404, "not-found")
    assert refusal(club.ask(0, "/games/-1/events")) == (404, "not-found")
    assert club.look(0) == before


def test_a_move_or_a_resignation_that_is_sent_twice_counts_once():
    club = Club(players=2)
    action = club.look(0)["view"]["legal_actions"][0]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: club.move(0, action), range(4)))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    assert club.resign(0).json()["game"] == 1
    assert refusal(club.resign(0)) == (409, "stale")
    assert refusal(club.move(1, "pass", game=0, seen=0)) == (409, "stale")


def test_only_a_seats_token_shows_its_hand(folder):
    club, other = Club(), Club()
    assert [club.look(seat)["view"]["player"] for seat in range(3)] == [0, 1, 2]
    assert list(folder.iterdir())
    assert not any(token in path.read_text() for token in club.tokens for path in folder.iterdir())
    assert club.client.get(club.address).status_code == 401
    club.tokens = other.tokens
    for reply in (
        club.ask(0),
        club.ask(0, "/games/0/events"),
        club.move(0, "pass"),
        club.resign(0),
    ):
        assert refusal(reply) == (401, "bad-token")
    club.address = f"/tables/{uuid4()}"
    assert refusal(club.ask(0)) == (404, "not-found")


def test_a_mover_whose_time_is_up_resigns_and_the_next_gets_a_full_clock(monkeypatch):
    club = Club(seconds=60)
    state = club.look(0)
    monkeypatch.setattr(time, "time", lambda: state["deadline"] - 1)
    assert club.poll(1) == []
    club.restart()
    monkeypatch.setattr(time, "time", lambda: state["deadline"] + 1000)
    assert refusal(club.move(0, state["view"]["legal_actions"][0])) == (409, "stale")
    assert [event["seat"] for event in club.poll(1) if event["kind"] == "resigned"] == [0]
    assert club.look(1)["deadline"] == pytest.approx(state["deadline"] + 1060, abs=0.01)


@pytest.mark.parametrize(
    "setup", [{"players": 99}, {"games": 0}, {"variants": ["nope"]}, {"variants": ["os:getcwd"]}]
)
def test_an_impossible_table_is_refused(setup):
    assert refusal(Club().client.post("/tables", json=setup)) == (400, "bad-setup")


def test_the_openapi_schema_describes_the_replies_under_every_bundled_variant():
    club = Club()
    components = club.client.get("/openapi.json").json()["components"]

    def is_valid(data, name):
        schema = {"$ref": f"#/components/schemas/{name}", "components": components}
        return jsonschema.Draft202012Validator(schema).is_valid(data)

    for name in BUNDLED:
        invitation = club.client.post("/tables", json={"variants": [name]}).json()
        club.address, club.tokens = f"/tables/{invitation['table']}", invitation["tokens"]
        state = club.move(0, club.look(0)["view"]["legal_actions"][-1]).json()
        assert is_valid(state, "State")
        assert {is_valid(event, "EventDict") for event in club.poll(0)} == {True}
    assert is_valid(club.move(0, "pass").json(), "Refused")
    assert not is_valid(state | {"view": state["view"] | {"direction": 2}}, "State")
    assert components["schemas"]["EventDict"]["properties"]["kind"]["enum"] == list(kd.EventKind)


def test_the_clock_starts_when_the_first_player_arrives(monkeypatch):
    club, late = Club(players=2, seconds=60), time.time() + 1000
    monkeypatch.setattr(time, "time", lambda: late)
    state = club.look(1)
    assert (state["game"], state["seen"], state["deadline"]) == (0, 0, late + 60)


def test_a_poll_loads_nothing_unless_the_file_has_changed(folder, monkeypatch):
    club, [path] = Club(players=2), folder.iterdir()
    club.resign(0)
    series = records.load_series(path)
    monkeypatch.setattr(records, "load_series", load := Mock(wraps=records.load_series))
    assert (club.poll(0, game=1), load.call_count) == ([], 0)
    records.dump(series.resign(1).next_game(), path, meta=records.read_meta(path))
    assert (club.look(0)["game"], load.call_count) == (2, 1)


@pytest.mark.parametrize(
    "body",
    [
        b'{"seconds": 1e999, "seen": 1e999}',
        b'{"players": NaN}',
        b'{"\\ud800": 1}',
        b'{"variants": ["\\ud800"]}',
        b'{"action": "\\ud800", "seen": 0}',
        b"\xff{",
        b"[" * 100_000,
        b'{"players": 1' + b"0" * 5000 + b"}",
    ],
    ids=lambda body: body[:20],
)
@pytest.mark.parametrize("kind", ["application/json", "text/plain"])
def test_every_bad_body_gets_a_refusal(body, kind):
    club = Club()
    headers = {"Content-Type": kind, "Authorization": f"Bearer {club.tokens[0]}"}
    for route in ("/tables", f"{club.address}/games/0/moves"):
        status, code = refusal(club.client.post(route, content=body, headers=headers))
        assert (status in (400, 422), code in ("bad-request", "bad-setup", "unreadable")) == (1, 1)


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer x"}, {"Authorization": "Basic"}])
def test_a_401_names_its_scheme_and_fits_the_schema(headers):
    club = Club()
    reply = club.client.get(club.address, headers=headers)
    assert (refusal(reply), reply.headers["WWW-Authenticate"]) == ((401, "bad-token"), "Bearer")


def test_the_rule_sheet_is_served_in_the_callers_language():
    club = Club(variants=["jokers"])
    for language in ("en", "da"):
        sheet = render.describe_rules(kd.make_rules(variants=["jokers"]), language=language)
        assert club.ask(0, "/rules", language=language).json()["paragraphs"] == sheet.split("\n\n")
    assert club.ask(0, "/rules", language="sv").status_code == 422


def test_the_replies_in_the_manual_have_the_keys_of_real_ones():
    invitation, state, after_move, [event], refused = json_on("service.md")
    club = Club(players=2, variants=["jokers"])
    assert invitation.keys() == club.client.post("/tables", json={}).json().keys()
    assert state.keys() == after_move.keys() == club.look(0).keys()
    assert refused == club.move(0, "pass").json()
    club.move(0, f"trade {club.look(0)['view']['hand'][0]}")
    assert [event] == club.poll(0, since=2)


def test_two_handicaps_survive_a_restart_and_moves_are_read_as_people_type_them():
    club = Club(variants=["handicap:seat=0,dominoes=-2", "handicap:seat=1,dominoes=-1"])
    club.restart()
    view = club.look(0)["view"]
    assert [len(seat["dominoes"]) for seat in view["seats"]] == [3, 4, 5]
    assert refusal(club.move(0, "0-3 99+1")) == (400, "unreadable")
    later = club.move(0, "byt alle").raise_for_status().json()["view"]
    assert later["history"][0]["actions"][0]["cards"] == view["hand"]
