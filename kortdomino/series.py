"""Several games in a row, with a rotating start and running totals."""

from kortdomino._core.series import Series

__all__ = ["Series"]
