"""The Python side of the playground. It runs in a web worker, and uses only the public API."""

import json
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import kortdomino as kd
from kortdomino import render, ui

from . import checking, comparing, mistakes, playing, settings
from .printing import Printer

_REQUESTS: dict[str, Callable[..., object]] = {
    "variants": settings.list_variants,
    "check": settings.check,
    "deal": playing.deal,
    "again": playing.again,
    "open": playing.open_file,
    "show": playing.show,
    "move": playing.move,
    "bot": playing.bot_turn,
    "undo": playing.undo,
    "hints": playing.hints,
    "try": checking.try_out,
    "compare": comparing.compare,
}


def handle(
    request: str,
    arguments: str,
    report_progress: Callable[[float], object],
    show_printed: Callable[[str], object],
) -> str:
    """Answer one request from a page. The arguments and the reply are JSON."""
    given, printer = json.loads(arguments), Printer(show_printed)
    if request in ("try", "compare"):
        given["report_progress"] = report_progress
    try:
        with redirect_stdout(printer), redirect_stderr(printer):
            return json.dumps({"result": _REQUESTS[request](**given)})
    except BaseException as error:  # a variant's own code may raise anything, or exit
        return json.dumps({"error": _explained(error, request, given)})
    finally:
        printer.end_the_line()


def _explained(error: BaseException, request: str, given: dict[str, Any]) -> dict[str, object]:
    message = english = f"{type(error).__name__}: {error}"
    if request in ("try", "compare") or isinstance(error, mistakes.Mistake):
        message = english = mistakes.message_for_the_author(error)
    elif isinstance(error, kd.KortdominoError):
        naming, language = playing.naming_in(given), given.get("language", "en")
        names = naming.for_the_library if naming else None
        message = render.describe_error(error, names=names, language=language)
        english = render.describe_error(error, names=names)
        if naming:
            message, english = naming.reworded(message), naming.reworded(english)
    variants = error.variants if isinstance(error, kd.RulesError | kd.VariantError) else ()
    return {
        "message": message,
        "isTranslated": message != english,
        "isRefusal": isinstance(error, kd.IllegalActionError | kd.NotationError | ui.UndoError),
        "text": str(error) if isinstance(error, settings.BadChoice) else None,
        "code": error.code if isinstance(error, kd.RecordError) else None,
        "variants": [name.partition(":")[0] for name in variants],
        "line": mistakes.line_of(error, given.get("code") or ""),
    }
