"""Text to JSON values, strictly and within the limits."""

import io
import json
import math
import os
import re
from collections.abc import Iterator

from kortdomino._errors import RecordError, quoted
from kortdomino._errors import RecordErrorCode as Code

MAX_BYTES = 64_000_000
_MAX_PARTS = 4_000_000
_CHUNK = 2**16
_SPACE = re.compile(r"[ \t\r\n\ufeff]*")
# Each list, object or key takes two bytes to write and about a hundred to hold.
_PART = r'(?:[^"\[{:]++|"(?:[^"\\]++|\\.)*+"?+)*+[\[{:]'


def check_size(text: str | bytes) -> None:
    if len(text) > MAX_BYTES:
        raise RecordError("the record is over the limit of 64 MB", Code.TOO_LARGE)
    is_long = isinstance(text, str) and len(text) > _MAX_PARTS
    if is_long and re.match(f"(?:{_PART}){{{_MAX_PARTS + 1}}}+", str(text), re.DOTALL):
        message = f"the record is over the limit of {_MAX_PARTS:,} lists, objects and keys"
        raise RecordError(message, Code.TOO_LARGE)


def parse(data: str | bytes) -> object:
    """Return the one JSON value in some text or bytes."""
    if not isinstance(data, str | bytes | bytearray):
        raise TypeError(f"expected a record as str or bytes, not {quoted(data)}")
    check_size(data)
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeError as error:
        raise _not_json(error) from error
    value, end = _first_value(text)
    rest = text[_after_space(text, end) :]
    if rest.startswith("{") and isinstance(value, dict):
        message = "there are several records here; records.load_all() reads them one by one"
        raise RecordError(message, Code.SEVERAL_RECORDS)
    if rest:
        raise _not_json(json.JSONDecodeError("Extra data", text, end))
    return value


def parse_each(path: str | os.PathLike[str]) -> Iterator[object]:
    """Yield each JSON value in a file, holding little more than one at a time."""
    with open(path, "rb") as raw:
        # A bad byte is let in, and refused below, so that it costs no record before its own.
        file = io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4]), "surrogateescape")
        text = ""
        while True:
            try:
                more = file.read(min(max(_CHUNK, len(text)), MAX_BYTES + 1 - len(text)))
            except UnicodeError as error:
                raise _not_json(error) from error
            text += more
            while text := text[_after_space(text, 0) :]:
                try:
                    value, end = _first_value(text)
                    text[:end].encode()
                except UnicodeError as error:
                    raise _not_json(error) from error
                except RecordError as error:
                    if more and _may_go_on(error.__cause__):
                        break
                    raise
                yield value
                text = text[end:]
            if not more:
                return


def _may_go_on(error: BaseException | None) -> bool:
    """Say whether more text could mend a failure to parse."""
    if not isinstance(error, json.JSONDecodeError):
        return False
    return error.msg.startswith("Unterminated") or len(error.doc) - error.pos < 10


def _first_value(text: str) -> tuple[object, int]:
    check_size(text)
    try:
        return _DECODER.raw_decode(text, _after_space(text, 0))
    except RecordError:
        raise
    except (ValueError, RecursionError) as error:
        raise _not_json(error) from error


def _after_space(text: str, start: int) -> int:
    space = _SPACE.match(text, start)
    return space.end() if space else start


def _not_json(error: Exception) -> RecordError:
    return RecordError(f"the record is cut short or is not JSON: {error}", Code.NOT_JSON)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result = {}
    for key, value in pairs:
        if key in result:
            raise RecordError(f"the key {quoted(key)} appears twice in one object")
        result[key] = value
    return result


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        message = f"the record is not JSON: {quoted(text)} is no finite number"
        raise RecordError(message, Code.NOT_JSON)
    return number


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite)
