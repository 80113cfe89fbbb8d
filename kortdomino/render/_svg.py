"""A view as an SVG picture of the table."""

import textwrap
from collections.abc import Sequence
from html import escape
from math import ceil

import kortdomino as kd
from kortdomino._common.language import joined, language_code, say, translated
from kortdomino._common.limits import whole_number
from kortdomino.render import _shapes as shapes
from kortdomino.render._captions import headline, seat_notes, team_of, unusual_worth
from kortdomino.render._names import Names, seat_name
from kortdomino.render._shapes import CHIP_HEIGHT, CHIP_WIDTH, GOLD, HALF, at, box, group, label
from kortdomino.render._text import to_text

_GAP = 14
_SLOT = 64  # the width of a domino with its matched cards under it
_SLOTS_A_ROW = 5
_CHIPS_A_ROW = 3
_SEAT_WIDTH = _SLOT * _SLOTS_A_ROW + 20
_LINE = 16  # the height of a line of small print
_TITLE_LINE = 20
_NARROW_TITLE = 32  # the most letters on a line of the title, in one column
_LONGEST_WORTH = 14
_STRIP_HEIGHT = 128
_PILE_STEP = 100
_NARROW_PILE_STEP = _SEAT_WIDTH // 3  # in one column, the piles have a row to themselves
_FELT, _SEAT_FELT, _FADED = "#1c6b47", "#17573a", "#a9c4b5"


class Svg(str):
    """SVG source, as `to_svg` returns it. It is a ``str`` that Jupyter displays as a picture.

    To write it to a file, use UTF-8.

    >>> picture = render.to_svg(kd.new_game().view(None))
    >>> isinstance(picture, str), picture[:4]
    (True, '<svg')
    """

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def to_svg(
    view: kd.View,
    *,
    names: Sequence[str] | None = None,
    language: str = "en",
    columns: int | None = None,
) -> Svg:
    """Draw the table. Wild cards are tinted, and the seat to move, or each winner, is outlined.

    The picture needs no script, style sheet or outside file, so it can go straight into a page.
    Its seats, piles and pieces have the classes and ``data-`` attributes that :doc:`/showing`
    lists, and its description is `to_text`.

    >>> picture = render.to_svg(kd.new_game(seed=7).view(0))
    >>> '<g class="kd-card" data-card="10H">' in picture
    True

    Args:
        view: A seat's view or a spectator's view, from `Game.view`.
        names: What to call the seats. They are escaped.
        language: The language of the captions.
        columns: How many seats go side by side, from 1 to 3. Use 1 for a phone. By default it is
            2 or 3, whichever suits the number of players.

    Returns:
        One ``<svg>`` element, whose size depends on the seats and their pieces.

    Raises:
        RulesError: ``columns`` is out of range.
    """
    title = translated(headline(view, names), language)
    players = len(view.seats)
    if columns is None:
        columns = 2 if players in (1, 2, 4) else 3
    columns = whole_number(columns, "the number of columns", 1, 3)
    width = columns * (_SEAT_WIDTH + _GAP) + _GAP
    lines = textwrap.wrap(title, _NARROW_TITLE) if columns == 1 else [title]
    size = min(shapes.size_to_fit(line, width - 3 * _GAP, 17) for line in lines)
    parts = [label(_GAP + 4, 30 + n * _TITLE_LINE, line, size) for n, line in enumerate(lines)]
    y = 24 + len(lines) * _TITLE_LINE
    for first in range(0, players, columns):
        row = range(first, min(first + columns, players))
        has_notes = any(seat_notes(view, seat, names) for seat in row)
        pieces = {seat: _pieces(view, seat, language) for seat in row}
        top = 38 + _LINE * has_notes
        height = top + max(tall for _, tall in pieces.values()) + 2
        for seat, (picture, _) in pieces.items():
            heading = _heading(view, seat, names, language)
            x = _GAP + (seat - first) * (_SEAT_WIDTH + _GAP)
            parts.append(at(x, y, _seat(view, seat, height, heading + at(10, top, picture))))
        y += height + _GAP
    step = _PILE_STEP if columns > 1 else _NARROW_PILE_STEP
    parts.append(at(_GAP + step / 2 - 30, y, _piles(view, step, language)))
    if view.player is not None:
        left = _GAP + 3 * _PILE_STEP + 20
        if columns == 1:  # there is no room beside the piles
            left, y = _GAP, y + _STRIP_HEIGHT + _GAP
        parts.append(at(left, y, _hand(view, width - left - _GAP, language)))
    height = y + _STRIP_HEIGHT
    description = to_text(view, names=names, language=language)
    language_tag = language_code(language).replace("_", "-")
    return Svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" class="kd-table" width="{width}" '
        f'height="{height}" viewBox="0 0 {width} {height}" style="max-width:100%" role="img" '
        f'xml:lang="{language_tag}" data-turn="{view.turn.number}" '
        f'data-direction="{view.direction}" '
        'font-family="Helvetica, Arial, sans-serif" font-weight="bold">'
        f"<title>{escape(title)}</title><desc>{escape(description)}</desc>"
        f"{box(width, height, _FELT, radius=14)}{''.join(parts)}</svg>"
    )


def _stands_out(view: kd.View, seat: int) -> bool:
    return seat in view.outcome.winners if view.outcome else seat == view.turn.player


def _seat(view: kd.View, number: int, height: int, contents: str) -> str:
    seat, stands_out = view.seats[number], _stands_out(view, number)
    states = {
        "winner" if view.is_over else "to-move": stands_out,
        "viewer": number == view.player,
        "resigned": seat.resigned,
    }
    return group(
        " ".join(["seat", *filter(states.get, states)]),
        box(_SEAT_WIDTH, height, _SEAT_FELT, GOLD if stands_out else "none", 10),
        contents,
        seat=number,
        team=team_of(view.rules, number),
        skips=seat.skips,
    )


def _heading(view: kd.View, number: int, names: Names, language: str) -> str:
    seat, name = view.seats[number], seat_name(number, names, language=language)
    colour = GOLD if _stands_out(view, number) else _FADED if seat.resigned else shapes.CHALK
    parts = [
        label(14, 23, name, shapes.size_to_fit(name, _SEAT_WIDTH - 74, 15), colour),
        at(_SEAT_WIDTH - 52, 8, shapes.card_back(), scale=0.24),
        label(_SEAT_WIDTH - 32, 23, str(seat.hand_size)),
    ]
    if notes := translated(joined(", ", seat_notes(view, number, names)), language):
        parts.append(label(14, 42, notes, shapes.size_to_fit(notes, _SEAT_WIDTH - 28, 12), _FADED))
    return "".join(parts)


def _pieces(view: kd.View, number: int, language: str) -> tuple[str, int]:
    """Draw a seat's dominoes, matches and open hand, and return how tall that is."""
    seat, rules = view.seats[number], view.rules
    worths = [translated(unusual_worth(rules, each) or "", language) for each in seat.dominoes]
    slots = [*map(_unmatched, seat.dominoes, worths), *(_matched(rules, m) for m in seat.matches)]
    chip_rows = max((ceil(len(match.cards) / _CHIPS_A_ROW) for match in seat.matches), default=0)
    row_height = 2 * HALF + 12 + max(chip_rows * CHIP_HEIGHT, _LINE * any(worths))
    parts = [
        at(place % _SLOTS_A_ROW * _SLOT, place // _SLOTS_A_ROW * row_height, slot)
        for place, slot in enumerate(slots)
    ]
    height = ceil(len(slots) / _SLOTS_A_ROW) * row_height
    if seat.hand:
        text = translated(say("Open hand"), language)
        caption = label(4, 19, text, shapes.size_to_fit(text, _PILE_STEP - 10, 12), _FADED)
        chips = at(_PILE_STEP, 0, _chips(rules, seat.hand, len(seat.hand)))
        parts.append(at(0, height, group("open-hand", caption, chips)))
        height += CHIP_HEIGHT + 8
    return "".join(parts), height


def _unmatched(domino: kd.Domino, worth: str) -> str:
    picture = at((_SLOT - HALF) / 2, 0, shapes.domino_face(domino))
    if not worth:
        return picture
    text = f"= {worth}" if len(worth) <= _LONGEST_WORTH else f"= {worth[: _LONGEST_WORTH - 3]}..."
    size = shapes.size_to_fit(text, _SLOT, 13)
    return picture + label(_SLOT / 2, 2 * HALF + _LINE, text, size, anchor="middle")


def _matched(rules: kd.Rules, match: kd.Match) -> str:
    left = (_SLOT - min(len(match.cards), _CHIPS_A_ROW) * CHIP_WIDTH) / 2
    return group(
        "match",
        at((_SLOT - HALF) / 2, 0, shapes.domino_face(match.domino, matched=True)),
        at(left, 2 * HALF + 4, _chips(rules, match.cards, _CHIPS_A_ROW)),
    )


def _chips(rules: kd.Rules, cards: Sequence[kd.Card] | kd.Hand, a_row: int) -> str:
    return "".join(
        at(place % a_row * CHIP_WIDTH, place // a_row * CHIP_HEIGHT, chip)
        for place, card in enumerate(cards)
        for chip in [shapes.card_chip(card, wild=rules.is_wild(card))]
    )


def _piles(view: kd.View, step: int, language: str) -> str:
    top = view.discard_pile.top
    discard = shapes.card_face(top, wild=view.rules.is_wild(top)) if top else ""
    piles = [
        ("foundation", say("Foundation"), view.foundation_size, shapes.card_back()),
        ("discard-pile", say("Discards"), len(view.discard_pile), discard),
        ("boneyard", say("Boneyard"), view.boneyard_size, at(11, 4, shapes.domino_back())),
    ]
    empty = box(shapes.CARD_WIDTH, shapes.CARD_HEIGHT, _FELT, "#639a81")
    parts = []
    for place, (kind, name, count, picture) in enumerate(piles):
        caption = translated(name, language)
        size = shapes.size_to_fit(caption, step, 12)
        pile = group(
            f"pile {kind}",
            label(30, 12, caption, size, anchor="middle"),
            at(0, 19, picture if count else empty),
            label(30, 118, str(count), 12, anchor="middle"),
            count=count,
        )
        parts.append(at(place * step, 0, pile))
    return "".join(parts)


def _hand(view: kd.View, width: int, language: str) -> str:
    step = min(shapes.CARD_WIDTH + 6, (width - shapes.CARD_WIDTH) / max(1, len(view.hand) - 1))
    cards = (
        at(place * step, 19, shapes.card_face(card, wild=view.rules.is_wild(card)))
        for place, card in enumerate(view.hand)
    )
    return group("hand", label(0, 12, translated(say("Your hand"), language), 12), *cards)
