"""The Python side of the playground. It runs in a web worker, and uses only the public API."""

import json
from collections.abc import Callable

import kortdomino as kd
from kortdomino import render

from . import comparing, own_code, playing, settings

_REQUESTS: dict[str, Callable[..., object]] = {
    "variants": settings.list_variants,
    "check": settings.check,
    "deal": playing.deal,
    "open": playing.open_file,
    "show": playing.show,
    "move": playing.move,
    "bot": playing.bot_turn,
    "undo": playing.undo,
    "hint": playing.hint,
    "sheet": own_code.rule_sheet,
    "compare": comparing.compare,
}


def handle(request: str, arguments: str, report_progress: Callable[[float], object]) -> str:
    """Answer one request from a page. The arguments and the reply are JSON."""
    given = json.loads(arguments)
    if request == "compare":
        given["report_progress"] = report_progress
    try:
        return json.dumps({"result": _REQUESTS[request](**given)})
    except BaseException as error:  # a variant's own code may raise anything, or exit
        return json.dumps({"error": _explained(error, given)})


def _explained(error: BaseException, given: dict[str, str]) -> dict[str, object]:
    message = f"{type(error).__name__}: {error}"
    if isinstance(error, kd.KortdominoError):
        message = render.describe_error(error, language=given.get("language", "en"))
    return {
        "message": message,
        "isRefusal": isinstance(error, kd.IllegalActionError | kd.NotationError),
        "code": error.code if isinstance(error, kd.RecordError) else None,
        "variants": error.variants if isinstance(error, kd.VariantConflictError) else [],
        "line": own_code.line_of(error, given.get("code") or ""),
    }
