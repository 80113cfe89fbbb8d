from tests.helpers import ROOT

FINISHED = ROOT / "tests/samples/records/v1-finished.json"
# One of the two is always legal for a person who plays the first match on offer.
STEADY = "1\ntrade all\n" * 200


def unwrapped(output):
    return " ".join(output.split())
