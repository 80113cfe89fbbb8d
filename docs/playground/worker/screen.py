"""All that the page shows of a game. It is made from one view, so it has no secret."""

from collections.abc import Iterable, Iterator

import kortdomino as kd
from kortdomino import render, ui

_SHORT_GAME = 20  # rounds; a longer limit is only there to end a game that is stuck


def screen_of(view: kd.View, seating: ui.Seating, news: Iterable[kd.Event]) -> dict[str, object]:
    rules, names, language = view.rules, seating.names, seating.language
    turns = (*view.history, view.turn)
    usual = ui.Seating([""] * rules.players, seating.bots, language).names
    result = None
    if view.is_over:
        result = render.describe_event(view.events()[-1], names=names, language=language)
    last_turn = len(view.history) if view.is_over else view.turn.number
    this_round = (last_turn - 1) // rules.players + 1
    return {
        "view": view.to_dict(),
        "names": names,
        "chosenNames": ["" if name == usual[n] else name for n, name in enumerate(names)],
        "bots": seating.bots,
        "language": language,
        "practice": seating.practice,
        "owners": () if view.player is None else rules.owners_for(view.player),
        "notes": [render.describe_seat(view, n, language=language) for n in range(rules.players)],
        "worths": {
            str(domino): rules.domino_values(domino)
            for domino in rules.dominoes
            if rules.domino_values(domino) != (domino.total,)
        },
        "round": (this_round, rules.round_limit) if rules.round_limit <= _SHORT_GAME else None,
        "result": result,
        "hasMoved": any(turn.moves for turn in turns if turn.player in seating.people),
        "operations": rules.operations or (),
        "forms": [_form(form, view, language) for form in rules.extra_actions],
        "sheet": render.describe_rules(rules, names=names, language=language).split("\n\n"),
        "log": render.describe_turns(view, names=names, language=language),
        "flights": [flight for event in news for flight in _flights(event)],
    }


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
