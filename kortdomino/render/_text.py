"""A view as plain text."""

from collections.abc import Sequence

import kortdomino as kd
from kortdomino._common.words import spaced
from kortdomino.render._names import seat_name
from kortdomino.render._sentences import headline


def to_text(view: kd.View, *, names: Sequence[str] | None = None) -> str:
    """Return the table as lines of text, with every piece spelt as a move would name it."""
    lines = [headline(view, names)]
    for number, seat in enumerate(view.seats):
        cards = "1 card" if seat.hand_size == 1 else f"{seat.hand_size} cards"
        lines.append(f"{seat_name(number, names)} ({cards}): {spaced(seat.dominoes) or 'finished'}")
        if seat.matches:
            matched = (f"{match.domino} with {spaced(match.cards)}" for match in seat.matches)
            lines.append(f"  matched {', '.join(matched)}")
    top = f", {view.discard_pile.top} on top" if view.discard_pile else ""
    lines.append(
        f"Foundation: {view.foundation_size}. Discard pile: {len(view.discard_pile)}{top}. "
        f"Boneyard: {view.boneyard_size}."
    )
    if view.player is not None:
        lines.append(f"Your hand: {view.hand or 'empty'}")
    return "\n".join(lines)
