"""The decorator for hooks. It is pluggy's, with only the options that variants may use."""

from collections.abc import Callable
from typing import Any, TypeVar, overload

import pluggy

Function = TypeVar("Function")

_mark = pluggy.HookimplMarker("kortdomino")


@overload
def hookimpl(function: Function, *, wrapper: bool = False) -> Function: ...
@overload
def hookimpl(
    *, wrapper: bool = False, optionalhook: bool = False, specname: str | None = None
) -> Callable[[Function], Function]: ...
def hookimpl(function: Any = None, **options: Any) -> Any:
    """Mark a function as a hook, with ``@hookimpl`` or ``@hookimpl(wrapper=True)``.

    Args:
        function: The function, whose name is ``kortdomino_`` and the hook's name.
        options: With ``wrapper=True``, the function is a generator. It receives a setting's value
            from one ``yield``, and returns the adjusted value. ``specname`` gives the hook's full
            name, if the function has another. With ``optionalhook=True``, a hook that this release
            does not have is passed over.
    """
    return _mark(function, **options)
