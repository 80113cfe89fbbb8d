"""Asking the worker's Python, as a page does."""

import json

from docs.playground import worker


def ask(request, **given):
    return json.loads(worker.handle(request, json.dumps(given), lambda share: None))
