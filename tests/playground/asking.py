"""Asking the worker's Python, as a page does."""

import json

from docs.playground import worker
from kortdomino import records


def ask(request, *, progress=lambda share: None, printed=lambda text: None, **given):
    return json.loads(worker.handle(request, json.dumps(given), progress, printed))


def screen_for(game, seating, request="show", shown=0, **given):
    """Return the result of a request about this game."""
    saved = {"record": records.dumps(game, meta=seating.to_meta({})), "code": None}
    preferences = {"language": seating.language, "practice": seating.practice}
    return ask(request, **saved, **preferences, shown=shown, **given)["result"]
