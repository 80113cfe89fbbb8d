"""The `TypedDict` that pydantic can read. Before Python 3.12, it refuses the standard one."""

import sys

if sys.version_info >= (3, 12):
    from typing import TypedDict
else:
    from typing_extensions import TypedDict

__all__ = ["TypedDict"]
