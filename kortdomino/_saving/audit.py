"""Checking a history that cannot be trusted, as far as what everyone saw can check it.

Each function raises `RulesError` or `IllegalActionError` at a step that cannot have happened.
"""

from functools import partial
from itertools import zip_longest
from typing import cast

import attrs

from kortdomino._common.limits import MAX_EFFECTS
from kortdomino._core.json_forms import as_json
from kortdomino._core.play import endings
from kortdomino._core.play.events import Event, EventKind
from kortdomino._core.play.referee import check_action
from kortdomino._core.play.state import Ending, Outcome, Turn
from kortdomino._core.play.table import Table
from kortdomino._core.replay.replay import Replay
from kortdomino._core.rules.actions import AnyAction, Match, Pass
from kortdomino._errors import RulesError, quoted


def audit_turn(replay: Replay, claimed: Turn, number: int) -> None:
    """Replay the turn of this number, and require that it comes out as the data claims."""
    table = replay.table
    table.watcher = partial(_check_event, table)
    due = _turn_on(table, number)
    if (claimed.number, claimed.player) != (number, due.player):
        problem = f"it is marked as turn {claimed.number} of seat {claimed.player}"
        raise RulesError(f"{problem}, but it should be turn {number} of seat {due.player}")
    if claimed.skipped and not due.skipped:
        raise RulesError(f"it is marked as skipped, but seat {due.player} had no turn to miss")
    if due.skipped and not claimed.skipped:
        raise RulesError(f"it is not marked as skipped, but seat {due.player} had to miss it")
    _check_effects(table, claimed)
    replay.play(claimed)
    played = _turn_on(table, number)
    for said, given in zip_longest(claimed.effects, played.effects):
        if said != given:
            raise RulesError(f"its effect {said} cannot take place at that point")
    for key in attrs.fields_dict(Turn) if played != claimed else ():
        said, given = as_json(getattr(claimed, key)), as_json(getattr(played, key))
        if said != given:
            raise RulesError(f"its {key!r} is {quoted(said)}, but should be {quoted(given)}")


def _turn_on(table: Table, number: int) -> Turn:
    if number > table.turn.number:
        raise RulesError(f"it cannot begin, since turn {table.turn.number} has not been finished")
    return table.turn if number == table.turn.number else table.history[number - 1]


def _check_effects(table: Table, claimed: Turn) -> None:
    most = MAX_EFFECTS * len(table.rules._hooks.turn_effects)
    if len(claimed.effects) > most:
        raise RulesError(f"it has {len(claimed.effects)} effects, but these rules allow {most}")
    named = [seat for effect in claimed.effects for seat in effect._seats]
    for seat in [*named, *(seat for seat, _ in claimed.resignations)]:
        if seat not in range(table.rules.players):
            raise RulesError(f"it names seat {quoted(seat)}, but there is no such seat")


def _check_event(table: Table, event: Event) -> None:
    """Watch the table, and check each step that a seat takes before any piece moves."""
    if event.kind not in (EventKind.ACTED, EventKind.RESIGNED, EventKind.SKIPPED):
        return
    if outcome := _visible_outcome(table):
        raise RulesError(f"play goes on, but the game should be over: {outcome}")
    _check_may_go_on(table.turn)
    if event.kind is EventKind.RESIGNED and table.seats[cast(int, event.seat)].resigned:
        raise RulesError(f"seat {event.seat} resigns, but it has resigned already")
    if event.kind is EventKind.ACTED:
        action, hand = cast(AnyAction, event.action), tuple(table.mover.hand)
        if isinstance(action, Pass):
            hooks = table.rules._hooks
            if hooks.veto_action or (hooks.veto_extra and not hand):  # all else may be forbidden
                return
            # The hand is unknown. Any one card will do for it, since any card can be traded.
            hand = table.rules.cards[: min(1, len(hand))]
        check_action(action, table, hand, len(table.boneyard), movers_view=None)


def _check_may_go_on(turn: Turn) -> None:
    if turn.actions and not isinstance(turn.actions[-1], Match):
        raise RulesError(f"the turn goes on, but {quoted(str(turn.actions[-1]))} should end it")


def _visible_outcome(table: Table) -> Outcome | None:
    """Return the ending that anyone can see has come, with the standard scores."""
    if endings.is_decided_by_resignations(table):
        return _outcome(table, Ending.RESIGNED, endings.seats_in_play(table))
    is_standard = not table.turn.actions and not table.rules._hooks.winners
    if is_standard and (winners := endings.first_to_finish(table)):
        return _outcome(table, Ending.WON, winners)
    return _outcome(table, Ending.ROUND_LIMIT, []) if endings.is_past_round_limit(table) else None


def _outcome(table: Table, ending: Ending, leaders: list[int]) -> Outcome:
    winners = endings.with_their_teams(table, leaders)
    return Outcome(ending, winners, endings.standard_scores(table.rules, winners))


def audit_outcome(table: Table, claimed: Outcome | None) -> None:
    """Accept the ending that the table shows, or else one that the hidden hands could bring."""
    rules, turn, visible = table.rules, table.turn, _visible_outcome(table)
    possible = [visible]
    if visible is None and claimed is None:
        _check_may_go_on(turn)
        if turn.actions and not (table.mover.hand and table.has_domino(turn.player)):
            raise RulesError(f"turn {turn.number} goes on, but its mover has nothing to match")
    is_between_turns = table.history and not (turn.actions or turn.resignations)
    if claimed and is_between_turns and (visible is None or visible.ending is Ending.ROUND_LIMIT):
        named = list(claimed.winners) if rules._hooks.stalemate_winners else []
        possible.append(_outcome(table, Ending.BLOCKED, named))
        if visible:
            possible.append(_outcome(table, Ending.ROUND_LIMIT, named))
        if rules._hooks.winners and claimed.winners:
            possible.append(_outcome(table, Ending.WON, list(claimed.winners)))
    if claimed and rules._hooks.scores and len(claimed.scores) == rules.players:
        possible = [each and attrs.evolve(each, scores=claimed.scores) for each in possible]
    if claimed not in possible:
        said, given = as_json(claimed), as_json(possible[0])
        raise RulesError(f"its outcome is {quoted(said)}, but should be {quoted(given)}")
