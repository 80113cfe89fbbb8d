"""Asking the worker's Python, as a page does."""

import json

from docs.playground import worker


def ask(request, *, progress=lambda share: None, printed=lambda text: None, **given):
    return json.loads(worker.handle(request, json.dumps(given), progress, printed))
