"""The words that the text table and the picture share."""

import kortdomino as kd
from kortdomino._common.language import joined, say, say_counted
from kortdomino._common.limits import expect
from kortdomino._common.phrases import alternatives, seat_in_words
from kortdomino.render._names import Names, name_of
from kortdomino.render._sentences import notable_scores, result, with_turn_count


def headline(view: kd.View, names: Names) -> str:
    expect(view, kd.View)
    if view.outcome is not None:
        return with_turn_count(result(view.outcome, names), view.outcome, len(view.history))
    name = name_of(view.turn.player, names)
    turn = say("Turn {number}: {name} is to move.", number=view.turn.number, name=name)
    return joined(" ", [turn, say("Play is reversed.")]) if view.direction < 0 else turn


def team_of(rules: kd.Rules, seat: int) -> int:
    return next(number for number, team in enumerate(rules.teams) if seat in team)


def seat_notes(view: kd.View, number: int, names: Names) -> list[str]:
    """Return what there is to say of a seat besides its pieces; in most games, nothing."""
    seat, notes = view.seats[number], list[str]()
    if names is not None and _names_a_seat_by_number(view.rules):
        notes.append(seat_in_words(number))
    if 1 < len(view.rules.teams) < len(view.seats):
        notes.append(say("team {number}", number=team_of(view.rules, number)))
    if len(view.rules.owners_for(number)) > 1:
        notes.append(say("shares dominoes"))
    if seat.resigned:
        notes.append(say("has resigned"))
    elif seat.skips and not view.is_over:
        notes.append(say_counted("misses {count} turn", "misses {count} turns", seat.skips))
    if scores := notable_scores(view.outcome):
        notes.append(say_counted("{count} point", "{count} points", scores[number]))
    return notes


def _names_a_seat_by_number(rules: kd.Rules) -> bool:
    in_an_option = any(variant.options.get("seat") is not None for variant in rules.variants)
    return in_an_option or any(form.seat for form in rules.extra_actions)


def unusual_worth(rules: kd.Rules, domino: kd.Domino) -> str | None:
    """Return the totals that match a domino, unless that is just its pips."""
    values = rules.domino_values(domino)
    return None if values == (domino.total,) else alternatives(values)
