"""SVG for single pieces. Each is drawn at the origin, with no ids or styles to clash in a page.

Colours have six digits and nothing is clipped, since many renderers know no more than SVG Tiny.
"""

from html import escape
from unicodedata import east_asian_width

import kortdomino as kd

CARD_WIDTH, CARD_HEIGHT = 60, 84
CHIP_WIDTH, CHIP_HEIGHT = 20, 30
HALF = 38
INK, RED, PAPER, GOLD, CHALK = "#1d2329", "#c62828", "#fffdf7", "#f2c14e", "#f1f7f2"
_EDGE = "#8a8577"

# Suits are paths, 20 units across, so that they look the same without any font.
_STEM = "M0 2Q-1 8-4 10H4Q1 8 0 2Z"
_SUITS = {
    kd.Suit.CLUBS: "M0 3C4 9 10 6 10 2C10-2 6-4 3-2C7-6 4-10 0-10C-4-10-7-6-3-2"
    "C-6-4-10-2-10 2C-10 6-4 9 0 3Z" + _STEM,
    kd.Suit.DIAMONDS: "M0-10L8 0L0 10L-8 0Z",
    kd.Suit.HEARTS: "M0 10C-4 4-10 1-10-4C-10-10-2-11 0-5C2-11 10-10 10-4C10 1 4 4 0 10Z",
    kd.Suit.SPADES: "M0-10C-4-4-10-2-10 3C-10 8-2 8 0 3C2 8 10 8 10 3C10-2 4-4 0-10Z" + _STEM,
}
_STAR = "M0-10L2.9-4L9.5-3.1L4.8 1.5L5.9 8.1L0 5L-5.9 8.1L-4.8 1.5L-9.5-3.1L-2.9-4Z"
_CROWN = "M-9 5L-11-5L-5 0L0-7L5 0L11-5L9 5Z"

# How many marks stand in each row, top to bottom, for a card of that rank or a half of that value.
_CARD_ROWS = ["", "1", "101", "111", "202", "212", "222", "21202", "21212", "22122", "212212"]
_PIP_ROWS = ["", "1", "", "", "202", "212", "222", "232", "323", "333"]
_PIP_ROWS += ["3223", "3323", "3333", "32323", "4334", "33333", "4444", "43334", "43434"]


def at(x: float, y: float, *parts: str, scale: float = 1) -> str:
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{"".join(parts)}</g>'


def group(kinds: str, *parts: str, **data: object) -> str:
    """Mark some shapes for a page's styles and scripts. Each of `kinds` becomes a class."""
    classes = " ".join(f"kd-{kind}" for kind in kinds.split())
    values = "".join(f' data-{key}="{escape(str(value))}"' for key, value in data.items())
    return f'<g class="{classes}"{values}>{"".join(parts)}</g>'


def box(width: float, height: float, fill: str, stroke: str = "none", radius: float = 5) -> str:
    return (
        f'<rect width="{width:g}" height="{height:g}" rx="{radius:g}" '
        f'fill="{fill}" stroke="{stroke}"/>'
    )


def label(
    x: float, y: float, text: str, size: float = 13, fill: str = CHALK, anchor: str = "start"
) -> str:
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" fill="{fill}" '
        f'text-anchor="{anchor}">{escape(text)}</text>'
    )


def size_to_fit(text: str, room: float, largest: float) -> float:
    """Return a font size at which text is no wider than `room`, with no font to measure it by."""
    ems = sum(map(_generous_width, text))
    return round(min(largest, room / max(ems, 1)), 1)


def _generous_width(letter: str) -> float:
    if east_asian_width(letter) in "WF":
        return 1.3
    return 1.1 if letter in "MWmw@%Ææ" else 0.8 if letter.isupper() else 0.65


def _colour(card: kd.Card) -> str:
    if card.suit is None:
        return "#6a3fb5"
    return RED if card.suit in (kd.Suit.DIAMONDS, kd.Suit.HEARTS) else INK


def _mark(card: kd.Card, x: float, y: float, size: float) -> str:
    path = _STAR if card.suit is None else _SUITS[card.suit]
    return at(x, y, f'<path d="{path}" fill="{_colour(card)}"/>', scale=size / 20)


def card_face(card: kd.Card, *, wild: bool) -> str:
    return group("card" + " wild" * wild, _face(card, _paper(wild)), card=card)


def _paper(wild: bool) -> str:
    return "#fff3c9" if wild else PAPER


def _face(card: kd.Card, paper: str) -> str:
    colour, middle = _colour(card), CARD_WIDTH / 2
    parts = [box(CARD_WIDTH, CARD_HEIGHT, paper, _EDGE)]
    if card.suit is None:
        parts += [_mark(card, middle, 36, 32), label(middle, 70, "JOKER", 11, colour, "middle")]
        return "".join(parts)
    corner = label(9, 14, card.rank.symbol, 11, colour, "middle") + _mark(card, 9, 22, 8)
    parts += [corner, f'<g transform="rotate(180 {middle:g} {CARD_HEIGHT / 2:g})">{corner}</g>']
    if card.rank is kd.Rank.ACE:
        parts.append(_mark(card, middle, 42, 26))
    elif card.rank <= kd.Rank.TEN:
        parts += [
            _mark(card, middle + x * 7.5, 42 + y * 24, 10) for x, y in _grid(_CARD_ROWS[card.rank])
        ]
    else:
        parts.append(at(middle, 27, f'<path d="{_CROWN}" fill="#d9a520"/>'))
        parts += [label(middle, 54, card.rank.symbol, 22, colour, "middle")]
        parts += [_mark(card, middle, 65, 11)]
    return "".join(parts)


def card_chip(card: kd.Card, *, wild: bool) -> str:
    """A card too small for pips: its rank over its suit."""
    rank = "Jo" if card.suit is None else card.rank.symbol
    return group(
        "card" + " wild" * wild,
        box(CHIP_WIDTH - 1, CHIP_HEIGHT - 1, _paper(wild), radius=3),
        label(9.5, 13, rank, 11, _colour(card), "middle"),
        _mark(card, 9.5, 21, 10),
        card=card,
    )


def card_back() -> str:
    lattice = f'<path d="{_SUITS[kd.Suit.DIAMONDS]}" fill="#708ab4"/>'
    return group(
        "back",
        box(CARD_WIDTH, CARD_HEIGHT, PAPER, _EDGE),
        at(4, 4, box(CARD_WIDTH - 8, CARD_HEIGHT - 8, "#28508f", radius=3)),
        at(CARD_WIDTH / 2, CARD_HEIGHT / 2, lattice, scale=2),
    )


def domino_face(domino: kd.Domino, *, matched: bool = False) -> str:
    parts = [
        box(HALF, 2 * HALF, "#7fa28f" if matched else PAPER, _EDGE),
        f'<path d="M4 {HALF}H{HALF - 4}" stroke="{_EDGE}"/>',
    ]
    for top, pips in ((0, domino.low), (HALF, domino.high)):
        radius, reach = (3.4, 10) if pips < 10 else (2.3, 12)
        parts += [
            f'<circle cx="{HALF / 2 + x * reach:g}" cy="{top + HALF / 2 + y * reach:g}" '
            f'r="{radius}" fill="{INK}"/>'
            for x, y in _pips(pips)
        ]
    return group("domino" + " matched" * matched, *parts, domino=domino)


def domino_back() -> str:
    inlay = at(6, 6, box(26, 64, "none", "#55595e", 3))
    return group("back", box(HALF, 2 * HALF, "#2b2f36", "#727479"), inlay)


def _pips(count: int) -> list[tuple[float, float]]:
    if count in (2, 3):
        return [(place, -place) for place in _spread(count)]
    return _grid(_PIP_ROWS[count])


def _grid(rows: str) -> list[tuple[float, float]]:
    return [
        (x, y) for row, y in zip(rows, _spread(len(rows)), strict=True) for x in _spread(int(row))
    ]


def _spread(count: int) -> list[float]:
    """Return `count` evenly spaced places from -1 to 1."""
    return [0] if count == 1 else [2 * place / (count - 1) - 1 for place in range(count)]
