"""Views as text and as pictures, and rules, turns, events and refusals as sentences.

No function here takes a `Game`, so none of them can show more than its viewer may know. They all
take ``language``, and those that mention a seat take ``names``:

``names``
    One name for each seat. Without it, seats are called ``Seat 0``, ``Seat 1`` and so on. A list
    that is too short raises `RulesError`.
``language``
    ``"en"`` or ``"da"``. A region, as in ``"da-DK"``, is ignored, and a language that has no
    translation raises `RulesError`. Pieces are spelt in the same way in every language.
"""

from kortdomino._presenting.variant_words import describe_form, describe_variants
from kortdomino.render._errors import describe_error
from kortdomino.render._log import describe_seat, describe_turns
from kortdomino.render._names import seat_name
from kortdomino.render._rule_sheet import describe_rules
from kortdomino.render._sentences import describe_event, describe_outcome, describe_turn
from kortdomino.render._svg import Svg, to_svg
from kortdomino.render._text import to_text

__all__ = [
    "Svg",
    "describe_error",
    "describe_event",
    "describe_form",
    "describe_outcome",
    "describe_rules",
    "describe_seat",
    "describe_turn",
    "describe_turns",
    "describe_variants",
    "seat_name",
    "to_svg",
    "to_text",
]
