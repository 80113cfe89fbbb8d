"""Damaging a record on purpose."""

import json

from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import records
from tests.helpers import ROOT

SAMPLES = ROOT / "tests/samples/records"


FINISHED = (SAMPLES / "v1-finished.json").read_text()


def edited(text=FINISHED, /, **changes):
    record = {**json.loads(text), **changes}
    return json.dumps({key: value for key, value in record.items() if value is not ...})


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=9)
    | st.sampled_from(["pass", "AS", "0-1", "house"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
    ),
    max_leaves=4,
)


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list) and key != "meta":
            yield from places(node[key])


def check_damaged(text, loads=records.loads):
    """Return whether the record opens, after checking that it can then be saved again."""
    try:
        played = loads(text)
    except kd.RecordError:
        return False
    assert loads(records.dumps(played)) == played
    return True
