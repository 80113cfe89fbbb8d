"""A view as an SVG picture of the table."""

from collections.abc import Sequence
from html import escape
from math import ceil

import kortdomino as kd
from kortdomino.render import _shapes as shapes
from kortdomino.render._names import seat_name
from kortdomino.render._sentences import headline
from kortdomino.render._shapes import CHIP_HEIGHT, CHIP_WIDTH, GOLD, HALF, at, box, label
from kortdomino.render._text import to_text

_GAP = 14
_SLOT = 64  # the width of a domino with its matched cards under it
_SLOTS_A_ROW = 5
_CHIPS_A_ROW = 3
_SEAT_WIDTH = _SLOT * _SLOTS_A_ROW + 20
_STRIP_HEIGHT = 128
_PILES_WIDTH = 250


class Svg(str):
    """SVG source, which Jupyter displays as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def to_svg(view: kd.View, *, names: Sequence[str] | None = None) -> Svg:
    """Draw the table. Wild cards are tinted, and the seat to move, or each winner, is outlined.

    The picture needs no script, style sheet or outside file, so it can go straight into a page.
    """
    title = headline(view, names)
    players = len(view.seats)
    columns = 2 if players in (1, 2, 4) else 3
    width = columns * (_SEAT_WIDTH + _GAP) + _GAP
    parts = [label(_GAP + 4, 30, title, min(17, 1.6 * width / len(title)))]
    y = 44
    for first in range(0, players, columns):
        row = range(first, min(first + columns, players))
        height = max(_seat_height(view.seats[seat]) for seat in row)
        for seat in row:
            x = _GAP + (seat - first) * (_SEAT_WIDTH + _GAP)
            parts.append(at(x, y, _seat(view, seat, seat_name(seat, names), height)))
        y += height + _GAP
    parts.append(at(_GAP + 10, y, _piles(view)))
    if view.player is not None:
        left = _GAP + _PILES_WIDTH + 30
        parts.append(at(left, y, _hand(view, width - left - _GAP)))
    height = y + _STRIP_HEIGHT
    return Svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width:100%;height:auto" role="img" '
        'font-family="Helvetica, Arial, sans-serif" font-weight="600">'
        f"<title>{escape(title)}</title><desc>{escape(to_text(view, names=names))}</desc>"
        f"{box(width, height, '#1c6b47', radius=14)}{''.join(parts)}</svg>"
    )


def _row_height(seat: kd.SeatView) -> int:
    chip_rows = max((ceil(len(match.cards) / _CHIPS_A_ROW) for match in seat.matches), default=0)
    return 2 * HALF + 12 + chip_rows * CHIP_HEIGHT


def _seat_height(seat: kd.SeatView) -> int:
    rows = ceil((len(seat.dominoes) + len(seat.matches)) / _SLOTS_A_ROW)
    return 40 + rows * _row_height(seat)


def _seat(view: kd.View, number: int, name: str, height: int) -> str:
    seat = view.seats[number]
    stands_out = number in view.outcome.winners if view.outcome else number == view.turn.player
    caption = label(0, 23, name, 15, GOLD if stands_out else shapes.CHALK)
    parts = [
        box(_SEAT_WIDTH, height, "#00000030", GOLD if stands_out else "none", 10),
        # A nested picture clips a name in very wide letters.
        f'<svg x="14" width="{_SEAT_WIDTH - 74}" height="32">{caption}</svg>',
        at(_SEAT_WIDTH - 52, 8, shapes.card_back(), scale=0.24),
        label(_SEAT_WIDTH - 32, 23, str(seat.hand_size)),
    ]
    slots = [*map(_unmatched, seat.dominoes), *map(_matched, seat.matches)]
    for place, slot in enumerate(slots):
        row, column = divmod(place, _SLOTS_A_ROW)
        parts.append(at(10 + column * _SLOT, 38 + row * _row_height(seat), slot))
    return "".join(parts)


def _unmatched(domino: kd.Domino) -> str:
    return at((_SLOT - HALF) / 2, 0, shapes.domino_face(domino))


def _matched(match: kd.Match) -> str:
    parts = [f'<g opacity="0.45">{_unmatched(match.domino)}</g>']
    left = (_SLOT - min(len(match.cards), _CHIPS_A_ROW) * CHIP_WIDTH) / 2
    for place, card in enumerate(match.cards):
        row, column = divmod(place, _CHIPS_A_ROW)
        y = 2 * HALF + 4 + row * CHIP_HEIGHT
        parts.append(at(left + column * CHIP_WIDTH, y, shapes.card_chip(card)))
    return "".join(parts)


def _piles(view: kd.View) -> str:
    top = view.discard_pile.top
    discard = shapes.card_face(top, wild=view.rules.is_wild(top)) if top else ""
    piles = [
        ("Foundation", view.foundation_size, shapes.card_back()),
        ("Discards", len(view.discard_pile), discard),
        ("Boneyard", view.boneyard_size, at(11, 4, shapes.domino_back())),
    ]
    empty = box(shapes.CARD_WIDTH, shapes.CARD_HEIGHT, "none", "#ffffff50")
    return "".join(
        at(
            place * 86,
            0,
            label(30, 12, name, 12, anchor="middle"),
            at(0, 19, picture if count else empty),
            label(30, 118, str(count), 12, anchor="middle"),
        )
        for place, (name, count, picture) in enumerate(piles)
    )


def _hand(view: kd.View, width: int) -> str:
    step = min(shapes.CARD_WIDTH + 6, (width - shapes.CARD_WIDTH) / max(1, len(view.hand) - 1))
    cards = (
        at(place * step, 19, shapes.card_face(card, wild=view.rules.is_wild(card)))
        for place, card in enumerate(view.hand)
    )
    return label(0, 12, "Your hand", 12) + "".join(cards)
