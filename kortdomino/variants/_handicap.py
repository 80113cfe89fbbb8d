from collections.abc import Generator, Sequence

import attrs

import kortdomino as kd
from kortdomino._common.language import say, say_counted, translated
from kortdomino._common.phrases import each_of, seat_in_words
from kortdomino.variants._bundled import Bundled, Within


@attrs.frozen
class Handicap(Bundled):
    """Gives one seat more or fewer cards and dominoes. Its numbers are added to the usual ones.

    You may give it once for each seat.

    >>> kd.make_rules(variants=["handicap:seat=1,cards=2"]).hand_sizes
    (5, 7, 5)
    """

    seat: int = attrs.field(default=0, validator=Within(0, 29))
    """The seat that is treated differently."""
    cards: int = attrs.field(default=0, validator=Within(-9, 9))
    """How many more cards its hand holds. A negative number gives it fewer."""
    dominoes: int = attrs.field(default=0, validator=Within(-19, 19))
    """How many more dominoes it starts with. A negative number gives it fewer.

    Its numbers of blanks and doubles do not change.
    """

    # Wrappers, so that it adjusts whatever another variant chooses.

    @kd.hookimpl(wrapper=True)
    def kortdomino_player_counts(self) -> Generator[None, Sequence[int], Sequence[int]]:
        counts = yield
        return [count for count in counts if count > self.seat]

    @kd.hookimpl(wrapper=True)
    def kortdomino_hand_size(self, seat: int) -> Generator[None, int, int]:
        size = yield
        return size + self.cards if seat == self.seat else size

    @kd.hookimpl(wrapper=True)
    def kortdomino_draft(self, seat: int) -> Generator[None, kd.Draft, kd.Draft]:
        draft = yield
        more = self.dominoes if seat == self.seat else 0
        if draft.others + more < 0:
            raise kd.RulesError(
                say_counted(
                    "{name} can start with at most {count} domino fewer",
                    "{name} can start with at most {count} fewer dominoes",
                    draft.others,
                    name=seat_in_words(seat),
                )
            )
        return kd.Draft(draft.blanks, draft.doubles, draft.others + more)

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        cards, dominoes, changes = self.cards, self.dominoes, []
        if cards > 0:
            changes.append(say_counted("{count} more card", "{count} more cards", cards))
        if cards < 0:
            changes.append(say_counted("{count} card fewer", "{count} cards fewer", -cards))
        if dominoes > 0:
            changes.append(say_counted("{count} more domino", "{count} more dominoes", dominoes))
        if dominoes < 0:
            changes.append(say_counted("{count} domino fewer", "{count} dominoes fewer", -dominoes))
        if not changes:
            return translated(say("It changes nothing."), language)
        rule = say(
            "The player in seat {seat} gets {changes} than usual.",
            seat=self.seat,
            changes=each_of(changes),
        )
        return translated(rule, language)
