"""What several layers want to know about variants."""

from collections.abc import Mapping
from typing import Any, Protocol


class _Rules(Protocol):
    def to_dict(self) -> Mapping[str, Any]: ...


def hooks_in_use(rules: _Rules) -> frozenset[str]:
    """Return the hooks through which variants have a say in some rules, such as "scores"."""
    return frozenset(rules.to_dict()["changed_by"])
