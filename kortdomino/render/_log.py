"""What a front end shows beside the table: the log of turns, and the notes on a seat."""

from collections import defaultdict
from collections.abc import Sequence

import kortdomino as kd
from kortdomino._common.language import joined, language_code, translated
from kortdomino._common.limits import expect, whole_number
from kortdomino.render._captions import seat_notes
from kortdomino.render._sentences import sentences_of


def describe_turns(
    view: kd.View, since: int = 0, *, names: Sequence[str] | None = None, language: str = "en"
) -> list[str]:
    """Tell the turns of a game, for its log.

    Unlike `describe_turn`, it names a card that was taken, and gives the sum of each match. It
    leaves out the sum only for one number card at its face value.

    >>> game = kd.new_game(seed=7).after("match 4-6 5D 5S").after("match 1-6 7H")
    >>> render.describe_turns(game.view(None))
    ['Seat 0 matched 4-6 with 5D 5S (5 + 5 = 10), then 1-6 with 7H.']

    Args:
        view: Any view of the game. They all give the same log.
        since: Where in the view's ``history`` to start, as in a slice.
        names: What to call the seats.
        language: The language to tell it in.

    Returns:
        One line for each of those turns, and a last one for the turn under way if it has a move.
        That includes a turn that a resignation cut short.

    Raises:
        VariantError: A variant's ``translate`` hook fails.
    """
    expect(view, kd.View)
    code, turns = language_code(language), list(view.history[since:])
    if view.turn.moves:
        turns.append(view.turn)
    taken = defaultdict[int, list[kd.Card]](list)
    # Only the events know which cards those were, and making them replays the game.
    for event in view.events() if any(kd.effects.TakeDiscard() in t.effects for t in turns) else ():
        if isinstance(event.effect, kd.effects.TakeDiscard):
            taken[event.turn_number] += event.cards
    told = [sentences_of(turn, names, view.rules, taken[turn.number]) for turn in turns]
    return [translated(joined(" ", sentences), code) for sentences in told]


def describe_seat(view: kd.View, seat: int, *, language: str = "en") -> tuple[str, ...]:
    """Return the notes on a seat: its team, its missed turns, its resignation and its points.

    If a move or a variant's option names a seat by its number, the first note is that number.

    >>> render.describe_seat(kd.new_game(variants=["partners"]).view(None), 1)
    ('team 1',)

    Args:
        view: Any view of the game.
        seat: The seat's number.
        language: The language to tell it in.

    Returns:
        Short phrases with no capital or full stop. In the standard game there are usually none.

    Raises:
        RulesError: There is no such seat.
    """
    expect(view, kd.View)
    code, number = language_code(language), whole_number(seat, "a seat", 0, len(view.seats) - 1)
    # A front end puts these beside names of its own.
    return tuple(translated(note, code) for note in seat_notes(view, number, names=()))
