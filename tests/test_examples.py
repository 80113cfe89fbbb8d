from tests.helpers import BUNDLED, ROOT, python

EXAMPLES = ROOT / "examples"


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
