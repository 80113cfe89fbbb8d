"""Views as text and as pictures, and turns as sentences.

Everything here is drawn from a `View` or a `Turn`, so it shows no more than they hold. ``names``
is always one name for each seat; without it, seats are called ``Seat 0``, ``Seat 1`` and so on.
"""

from kortdomino.render._names import seat_name
from kortdomino.render._sentences import describe_outcome, describe_turn
from kortdomino.render._svg import Svg, to_svg
from kortdomino.render._text import to_text

__all__ = ["Svg", "describe_outcome", "describe_turn", "seat_name", "to_svg", "to_text"]
