"""Playing a history again, on a table where every face-down card is a stand-in.

Doing this on demand keeps all such bookkeeping out of ordinary moves.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

import attrs

from kortdomino._core.pieces.hand import make_hand
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.pieces.pile import make_pile
from kortdomino._core.play.dealing import Opening, StartPosition
from kortdomino._core.play.events import Event, EventKind
from kortdomino._core.play.state import Outcome, Turn
from kortdomino._core.play.table import DOMINO_TRADE, Table
from kortdomino._core.play.turn import play_action, resign
from kortdomino._core.replay.unseen_cards import UnseenCards
from kortdomino._core.rules.actions import Resignation
from kortdomino._core.rules.effects import AnyEffect
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import RulesError


@attrs.frozen
class PublicRecord:
    """All that the whole table knows of a game."""

    rules: Rules
    opening: Opening
    turns: Sequence[Turn]
    """The finished turns, and then the turn in progress."""
    outcome: Outcome | None


class Replay:
    """Plays the moves of a `PublicRecord` on its own table, for which it is also the `Source`."""

    def __init__(self, record: PublicRecord, seed: int | None = None) -> None:
        """Set up the opening. The seed is for `UnseenCards`."""
        opening, self._record = record.opening, record
        self._unseen = UnseenCards(opening.cards_in_play, seed)
        face_down = Counter(opening.cards_in_play) - Counter(opening.discard_pile)
        dealt = iter(self._unseen.shuffle(face_down.elements()))
        start = StartPosition(
            hands=tuple(make_hand(tuple(islice(dealt, size))) for size in opening.hand_sizes),
            dominoes=opening.dominoes,
            foundation=make_pile(tuple(dealt)),
            discard_pile=make_pile(opening.discard_pile),
            boneyard=make_pile(opening.boneyard),
            player=opening.first_player,
        )
        self.table = Table.set_up(record.rules, start, source=self)

    def play_all(self) -> None:
        for turn in self._record.turns:
            self.play(turn)

    def play(self, turn: Turn) -> None:
        """Make one turn's moves. A skipped turn has none, since the table plays it by itself."""
        for move in turn.moves:
            if isinstance(move, Resignation):
                resign(self.table, move.seat)
            else:
                self.show(turn.player, move.cards)
                play_action(self.table, move)

    def show(self, number: int, cards: Sequence[Card]) -> None:
        """Learn that a seat holds these cards, or raise `RulesError` if it cannot."""
        seat = self.table.seats[number]
        hand = make_hand(self._unseen.show(seat.hand, cards))
        self.table.seats[number] = attrs.evolve(seat, hand=hand)

    # What the table asks of its `Source`

    def shuffle(self, cards: tuple[Card, ...], purpose: str, counter: int) -> tuple[Card, ...]:
        return self._unseen.shuffle(cards)

    def pick_domino(self, table: Table, purpose: str) -> Domino:
        turn, drawn_so_far = self._recorded_turn(table), len(table.turn.drawn_dominoes)
        if purpose == DOMINO_TRADE:
            domino = turn.new_domino
        else:
            domino = next(iter(turn.drawn_dominoes[drawn_so_far:]), None)
        if domino is None or domino not in table.boneyard:
            raise RulesError(f"a domino must come from the boneyard, but the data has {domino}")
        return domino

    def turn_goes_on(self, table: Table) -> bool:
        has_more_actions = len(table.turn.actions) < len(self._recorded_turn(table).actions)
        return has_more_actions or self._is_in_current_turn(table)

    def effects(self, table: Table) -> Sequence[AnyEffect]:
        return self._recorded_turn(table).effects

    def outcome(self, table: Table, turn: Turn) -> Outcome | None:
        is_the_end = self._is_in_current_turn(table) and table.turn == self._record.turns[-1]
        return self._record.outcome if is_the_end else None

    def _is_in_current_turn(self, table: Table) -> bool:
        """Say whether the replay has reached the turn that the real game has not finished."""
        return table.turn.number == len(self._record.turns)

    def _recorded_turn(self, table: Table) -> Turn:
        return self._record.turns[table.turn.number - 1]


def events_in(record: PublicRecord) -> list[Event]:
    """Replay a game, and collect what its table announces."""
    replay, events = Replay(record), list[Event]()
    replay.table.watcher = events.append
    replay.play_all()
    if record.outcome is not None:
        last_turn = events[-1].turn_number
        events.append(Event(len(events), last_turn, EventKind.ENDED, None, outcome=record.outcome))
    return events
