import json
import runpy
from concurrent.futures import ThreadPoolExecutor

import kortdomino as kd
from tests.helpers import BUNDLED, ROOT, python

EXAMPLES = ROOT / "examples"
GameService = runpy.run_path(str(EXAMPLES / "game_service.py"))["GameService"]


def test_the_quickstart_tells_a_game():
    output = python(EXAMPLES / "quickstart.py").stdout
    assert " 1. Seat 0 matched" in output
    assert "Won by seat" in output


def test_the_masked_agent_plays_to_the_end():
    rewards = [line.split()[1] for line in python(EXAMPLES / "masked_agent.py").stdout.splitlines()]
    assert sorted(rewards) == ["+1", "-1", "-1"]


def test_the_chart_shows_every_bundled_variant(tmp_path):
    python(EXAMPLES / "variant_chart.py", tmp_path / "chart.svg", "--games", 20)
    for chart in (tmp_path / "chart.svg", ROOT / "docs/images/variants.svg"):
        assert all(f">{name}" in chart.read_text() for name in BUNDLED)


def test_the_service_plays_a_whole_game_across_restarts(tmp_path):
    database = str(tmp_path / "games.db")
    number, mirror = GameService(database).new(3, seed=7)["game"], kd.new_game(seed=7)
    while not mirror.is_over:
        seat, move = mirror.turn.player, str(mirror.legal_actions()[0])
        mirror = mirror.after(move)
        assert GameService(database).move(number, seat, move) == {
            "view": mirror.view(seat).to_dict()
        }
    reply = json.loads(
        python(EXAMPLES / "game_service.py", database, "move", number, 0, "pass").stdout
    )
    assert reply["error"] == "game-over"


def test_the_service_refuses_with_a_code_and_loses_nothing(tmp_path):
    service = GameService(str(tmp_path / "games.db"))
    service.new(3, seed=7)
    before = service.view(1, 0)
    for arguments, code in [
        ((1, 1, "pass"), "not-your-turn"),
        ((1, 0, "match 0-3 5D"), "wrong-sum"),
        ((1, 0, "'; DROP TABLE games; --"), "unreadable"),
        ((1, 9, "pass"), "no-such-seat"),
        ((10**30, 0, "pass"), "no-such-game"),
    ]:
        assert service.move(*arguments)["error"] == code
    assert service.new(99)["error"] == "bad-players"
    assert service.view(1, 0) == before
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: service.move(1, 0, "trade 0-3"), range(4)))
    assert sum("view" in reply for reply in replies) == 1
