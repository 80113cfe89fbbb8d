"""What the page calls the players. It counts from 1, and it calls a lone person "you"."""

import re
from functools import cached_property

import attrs

from kortdomino import ui

# The library is given this as the name of "you", so that its sentences can then be reworded.
_YOU = "\N{ASTERISM}"
_PRONOUNS = {"en": "you", "da": "du"}
_SECOND_PERSON = {
    "en": {
        f"{_YOU}'s ": "your ",
        f"{_YOU}'s": "yours",
        f"the cards of {_YOU}.": "your cards.",
        f"{_YOU} gets": f"{_YOU} get",
        f"{_YOU} has": f"{_YOU} have",
        f"{_YOU} is": f"{_YOU} are",
        f"{_YOU} plays": f"{_YOU} play",
        f"{_YOU} was": f"{_YOU} were",
        f"{_YOU} wins": f"{_YOU} win",
    },
    "da": {f" {word} {_YOU}": f" {word} dig" for word in ("af", "er", "hos", "ikke", "til")},
}
# The words of a variant, which knows no names.
_PLAYER_BY_NUMBER = re.compile(r"(?:[Tt]he player in seat|[Ss]pilleren på plads) (\d+)")


@attrs.frozen
class Naming:
    seating: ui.Seating

    @cached_property
    def typed(self) -> list[str]:
        """The names that the players chose. The rest are blank."""
        usual = attrs.evolve(self.seating, names=[""] * len(self.seating.bots)).names
        return ["" if name == usual[seat] else name for seat, name in enumerate(self.seating.names)]

    @cached_property
    def for_the_library(self) -> tuple[str, ...]:
        """The names for a sentence, which must then go through `reworded`."""
        names = [name or self._unnamed(seat) for seat, name in enumerate(self.typed)]
        return attrs.evolve(self.seating, names=names).names

    @property
    def labels(self) -> list[str]:
        return list(map(self.reworded, self.for_the_library))

    def reworded(self, text: str) -> str:
        """Turn "wins" into "win", and so on, where a sentence is about "you"."""
        language, names = self.seating.language, self.for_the_library
        by_number = {str(seat): name for seat, name in enumerate(names)}
        text = _PLAYER_BY_NUMBER.sub(lambda found: by_number.get(found[1], found[0]), text)
        for third_person, second_person in _SECOND_PERSON[language].items():
            text = text.replace(third_person, second_person)
        pronoun = _PRONOUNS[language]
        return re.sub(rf"(^|\. ){_YOU}", rf"\1{pronoun.title()}", text).replace(_YOU, pronoun)

    def _unnamed(self, seat: int) -> str:
        """The people are counted from 1, and so are the bots."""
        bots, people = self.seating.bots, self.seating.people
        if people == (seat,):
            return _YOU
        number = sum((bot is None) == (seat in people) for bot in bots[: seat + 1])
        seats = number + 1
        return ui.Seating([""] * seats, [bots[seat]] * seats, self.seating.language).names[number]
