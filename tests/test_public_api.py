from tests import public_api
from tests.helpers import ROOT


def test_the_public_api_is_exactly_what_is_pinned():
    """A line that goes or changes breaks someone's program. A new one is a promise: pin it."""
    assert public_api.lines() == (ROOT / "tests/samples/public-api.txt").read_text().splitlines()
