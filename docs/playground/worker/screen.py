"""All that the page shows of a game. It is made from one view, so it has no secret."""

from collections.abc import Iterable, Iterator

import kortdomino as kd
from kortdomino import render, ui

from .naming import Naming
from .settings import settings_of

_SHORT_GAME = 20  # rounds; a longer limit is only there to end a game that is stuck


def screen_of(view: kd.View, seating: ui.Seating, news: Iterable[kd.Event]) -> dict[str, object]:
    rules, language, naming = view.rules, seating.language, Naming(seating)
    names, nearest = naming.for_the_library, _nearest_seat(view, seating)
    turns = [*view.history, view.turn]
    log = list(map(naming.reworded, render.describe_turns(view, names=names, language=language)))
    sheet = render.describe_rules(rules, names=names, language=language).split("\n\n")
    own_turns = [n for n, turn in enumerate(turns) if turn.player == nearest and turn.moves]
    result = None
    if view.is_over:
        ended = view.events()[-1]
        result = naming.reworded(render.describe_event(ended, names=names, language=language))
    last_turn = len(view.history) if view.is_over else view.turn.number
    this_round = (last_turn - 1) // rules.players + 1
    return {
        "view": view.to_dict(),
        "names": naming.labels,
        "bots": seating.bots,
        "language": language,
        "practice": seating.practice,
        "settings": settings_of(rules, seating),
        "nearest": nearest,
        "teams": rules.teams,
        "owners": () if view.player is None else rules.owners_for(view.player),
        "cleared": _owners_of_the_copies_to_clear(view),
        "notes": [_notes(view, seat, language) for seat in range(rules.players)],
        "worths": _unusual_worths(rules),
        "counts": _values_to_print(view),
        "round": (this_round, rules.round_limit) if rules.round_limit <= _SHORT_GAME else None,
        "goal": None if own_turns else _goal(rules, nearest),
        "result": result,
        "hasMoved": any(turn.moves for turn in turns if turn.player in seating.people),
        "operations": rules.operations or (),
        "forms": [_form(form, view, language) for form in rules.extra_actions],
        "sheet": list(map(naming.reworded, sheet)),
        "log": log,
        "story": (log[own_turns[-1] + 1 :] or log[-1:]) if own_turns else log,
        "flights": [flight for event in news for flight in _flights(event)],
    }


def _nearest_seat(view: kd.View, seating: ui.Seating) -> int:
    """Return the person who is to move next, whose seat is at the bottom of the table."""
    players, mover = view.rules.players, view.turn.player
    return min(
        seating.people, key=lambda seat: (seat - mover) * view.direction % players, default=0
    )


def _owners_of_the_copies_to_clear(view: kd.View) -> dict[str, int]:
    """If team-mates hold the same domino, a match clears that of the first in `owners_for`."""
    owners = () if view.player is None else view.rules.owners_for(view.player)
    return {str(domino): seat for seat in reversed(owners) for domino in view.seats[seat].dominoes}


def _notes(view: kd.View, seat: int, language: str) -> list[str]:
    """Leave out "team 0" and "seat 0", since the page names both partners and seats."""
    notes = render.describe_seat(view, seat, language=language)
    is_named_in_a_move = any(form.seat for form in view.rules.extra_actions)
    in_words = [note for note in notes if not note[-1].isdigit()]
    return [notes[0], *in_words] if is_named_in_a_move else in_words


def _unusual_worths(rules: kd.Rules) -> dict[str, tuple[int, ...]]:
    worths = {domino: rules.domino_values(domino) for domino in rules.dominoes}
    return {str(domino): worth for domino, worth in worths.items() if worth != (domino.total,)}


def _values_to_print(view: kd.View) -> dict[str, str]:
    """Return what each card of the hand counts as, unless it is wild or its rank says so."""
    rules = view.rules
    values = {card: "/".join(map(str, rules.card_values(card))) for card in view.hand}
    return {
        str(card): text
        for card, text in values.items()
        if text != card.rank.symbol and not rules.is_wild(card)
    }


def _goal(rules: kd.Rules, seat: int) -> dict[str, object]:
    """Return the facts from which the page words its first message."""
    [team] = [team for team in rules.teams if seat in team]
    if rules.players == 1 or "winners" in rules.changed_by:
        aim = "finish"
    elif len(rules.teams) == 1:
        aim = "together" if rules.shared_dominoes else "finish"
    elif len(team) > 1:
        aim = "teamRace" if rules.shared_dominoes else "eitherRace"
    else:
        aim = "race"
    one_card_can_match = any(
        rules.is_match(domino, [card])
        for domino in set(rules.dominoes)
        for card in set(rules.cards)
        if set(rules.card_values(card)) & set(rules.domino_values(domino)) - {1}  # 1 is no sum
    )
    adds_to_the_dots = rules.operations == ("+",) and not _unusual_worths(rules)
    return {"aim": aim, "needsTwo": not one_card_can_match, "adds": adds_to_the_dots}


def _form(form: kd.ActionForm, view: kd.View, language: str) -> dict[str, object]:
    return {
        "verb": form.verb,
        "label": ui.write_move(kd.ExtraAction(form.verb), view, language=language),
        "help": render.describe_form(view.rules, form, language=language),
        "cards": (form.cards, form.max_cards or form.cards),
        "domino": form.domino,
        "seat": form.seat,
    }


def _flights(event: kd.Event) -> Iterator[dict[str, str | None]]:
    """Yield the cards that an event moves. One that is face down has no name."""
    hand, cards = f"hand {event.seat}", list[str | None](map(str, event.cards))
    if isinstance(event.action, kd.Match):
        start, end = hand, f"domino {event.owner} {event.action.domino}"
    elif isinstance(event.action, kd.TradeCards) or event.kind is kd.EventKind.DISCARDED:
        start, end = hand, "discards"
    elif isinstance(event.effect, kd.effects.TakeDiscard):
        start, end = "discards", hand
    elif event.kind is kd.EventKind.DREW:
        start, end, cards = "foundation", hand, [None] * (event.count or 0)
    else:
        return
    yield from ({"card": card, "from": start, "to": end} for card in cards)
