"""A view as plain text."""

from collections.abc import Iterator, Sequence

import kortdomino as kd
from kortdomino._common.language import joined, say, say_counted, translated
from kortdomino._common.phrases import spaced
from kortdomino.render._captions import headline, seat_notes, unusual_worth
from kortdomino.render._names import Names, name_of


def to_text(view: kd.View, *, names: Sequence[str] | None = None, language: str = "en") -> str:
    """Show the table as text, with every piece spelt as a move would name it.

    Teams, missed turns, resignations, open hands, scores and the worth of a domino are shown
    where they differ from the standard game.

    >>> print(render.to_text(kd.new_game(2, seed=7).view(0), names=["North", "South"]))
    Turn 1: North is to move.
    North (5 cards): 0-3 1-4 1-6 4-6 5-5
    South (5 cards): 0-4 2-2 3-5 4-5 5-6
    Foundation: 41. Discard pile: 1, 4D on top. Boneyard: 17.
    Your hand: 5D 5S 6C 7H 10H

    Args:
        view: A seat's view or a spectator's view, from `Game.view`.
        names: What to call the seats.
        language: The language of the words.

    Returns:
        Several lines, with no newline after the last. For a spectator, there is no line for the
        hand.
    """
    return "\n".join(translated(line, language) for line in _lines(view, names))


def _lines(view: kd.View, names: Names) -> Iterator[str]:
    yield headline(view, names)
    for number, seat in enumerate(view.seats):
        cards = say_counted("{count} card", "{count} cards", seat.hand_size)
        dominoes = [_domino(view.rules, domino) for domino in seat.dominoes]
        is_finished = not view.dominoes_to_match(number)
        no_dominoes = say("finished") if is_finished else say("no dominoes")
        yield say(
            "{name} ({notes}): {dominoes}",
            name=name_of(number, names),
            notes=joined(", ", [cards, *seat_notes(view, number, names)]),
            dominoes=joined(" ", dominoes) if dominoes else no_dominoes,
        )
        if seat.hand:
            yield joined("", ["  ", say("shows {cards}", cards=seat.hand)])
        if seat.matches:
            matches = joined(", ", map(_match, seat.matches))
            yield joined("", ["  ", say("matched {matches}", matches=matches)])
    pile = view.discard_pile
    yield say(
        "Foundation: {foundation}. Discard pile: {discards}. Boneyard: {boneyard}.",
        foundation=view.foundation_size,
        discards=say("{count}, {card} on top", count=len(pile), card=pile.top) if pile else 0,
        boneyard=view.boneyard_size,
    )
    if view.player is not None:
        yield say("Your hand: {cards}", cards=view.hand or say("empty"))


def _domino(rules: kd.Rules, domino: kd.Domino) -> str:
    worth = unusual_worth(rules, domino)
    return say("{domino} (needs {worth})", domino=domino, worth=worth) if worth else str(domino)


def _match(match: kd.Match) -> str:
    return say("{domino} with {cards}", domino=match.domino, cards=spaced(match.cards))
