"""The requests of the page "Play". Each takes the game as a record, so a failure loses nothing."""

import base64
from typing import Any, TypedDict, Unpack

import attrs

import kortdomino as kd
from kortdomino import bots, records, ui

from .naming import Naming
from .own_code import variants_in
from .screen import screen_of
from .settings import Settings, rules_for, seating_for, seed_in

_OWN_KEY = "kortdomino-playground"  # in a record's meta


class Request(TypedDict):
    """What the page sends with every request about the current game."""

    record: str
    code: str | None
    shown: int | None
    """The seat whose hand the page is showing."""
    language: str
    practice: bool


@attrs.frozen
class Sitting:
    game: kd.Game
    meta: dict[str, Any]
    code: str | None
    """The editor's code, if the game uses it."""
    shown: int | None = None

    @property
    def seating(self) -> ui.Seating:
        return ui.Seating.from_meta(self.meta, self.game.rules.players)

    @property
    def view(self) -> kd.View:
        """A lone person always sees their hand. Among several, only the mover does, once ready."""
        people, game = self.seating.people, self.game
        if len(people) == 1:
            return game.view(people[0])
        is_ready = self.shown in people and self.shown == game.turn.player and not game.is_over
        return game.view(self.shown if is_ready else None)

    @property
    def wins(self) -> list[int]:
        """How many games each seat has won at this table, this one included."""
        earlier = _earlier_wins(self.meta, self.game.rules.players)
        winners = self.game.outcome.winners if self.game.outcome else ()
        return [count + (seat in winners) for seat, count in enumerate(earlier)]

    def preferring(self, language: str, practice: bool) -> "Sitting":
        seating = attrs.evolve(self.seating, language=language, practice=practice)
        return attrs.evolve(self, meta=seating.to_meta(self.meta))

    def screen(self, before: kd.Game | None = None) -> dict[str, object]:
        record = records.dumps(self.game, meta=self.meta)
        _latest.clear()
        _latest[record, self.code] = self
        news = self.game.events(since=len(before.events())) if before else ()
        saved = {"record": record, "code": self.code}
        return screen_of(self.view, self.seating, news) | {"saved": saved, "wins": self.wins}

    def screen_after(self, game: kd.Game) -> dict[str, object]:
        return attrs.evolve(self, game=game).screen(before=self.game)


def _earlier_wins(meta: dict[str, Any], players: int) -> list[int]:
    """A tally of any other shape counts as none."""
    match meta.get(_OWN_KEY):
        case {"wins": list(wins)} if list(map(type, wins)) == [int] * players:
            return wins
    return [0] * players


# Loading makes the rules again, which is slow for some variants.
_latest: dict[tuple[str, str | None], Sitting] = {}


def _load(data: str | bytes, code: str | None) -> Sitting:
    """Run the editor's code only if the record has a variant that is not bundled."""
    try:
        return Sitting(records.loads(data), records.read_meta(data), None)
    except kd.RecordError as error:
        if error.code is not kd.RecordErrorCode.UNKNOWN_VARIANT or not code:
            raise
    return Sitting(records.loads(data, variants=variants_in(code)), records.read_meta(data), code)


def _current(request: Request) -> Sitting:
    key = request["record"], request["code"]
    sitting = attrs.evolve(_latest.get(key) or _load(*key), shown=request["shown"])
    return sitting.preferring(request["language"], request["practice"])


def deal(**settings: Unpack[Settings]) -> dict[str, object]:
    rules = rules_for(settings, settings["players"])
    game = kd.Game.deal(rules, seed=seed_in(settings["seed"]))
    meta = seating_for(settings, rules.players).to_meta({})
    return Sitting(game, meta, settings["code"]).screen()


def again(**request: Unpack[Request]) -> dict[str, object]:
    """Deal at the same table. The next seat starts, unless a variant chooses who does."""
    sitting = _current(request)
    rules, next_seat = sitting.game.rules, sitting.game.first_player + 1
    first_player = None if "first_player" in rules.changed_by else next_seat % rules.players
    meta = sitting.seating.to_meta({_OWN_KEY: {"wins": sitting.wins}})
    return Sitting(kd.Game.deal(rules, first_player=first_player), meta, sitting.code).screen()


def open_file(content: str, code: str | None, language: str, practice: bool) -> dict[str, object]:
    return _load(base64.b64decode(content), code).preferring(language, practice).screen()


def show(**request: Unpack[Request]) -> dict[str, object]:
    return _current(request).screen()


def move(text: str, **request: Unpack[Request]) -> dict[str, object]:
    sitting = _current(request)
    view = sitting.view
    return sitting.screen_after(sitting.game.after(ui.read_move(text, view), player=view.player))


def bot_turn(**request: Unpack[Request]) -> dict[str, object]:
    """A bot that is not bundled is played by the greedy one, but keeps its name in the record."""
    sitting = _current(request)
    seated = [
        None if name is None else bots.BY_NAME.get(name, bots.greedy_bot)
        for name in sitting.seating.bots
    ]
    return sitting.screen_after(bots.advance(sitting.game, seated, turns=1))


def undo(**request: Unpack[Request]) -> dict[str, object]:
    """With no hand shown, it is the last person to have moved who asks."""
    sitting = _current(request)
    game, seat, people = sitting.game, sitting.view.player, sitting.seating.people
    if seat is None:
        movers = [turn.player for turn in (*game.history, game.turn) if turn.actions]
        seat = next((each for each in reversed(movers) if each in people), game.turn.player)
    fair_to = people if seat in people else range(game.rules.players)
    earlier, action = ui.take_back(game, seat, fair_to, practice=request["practice"])
    undone = ui.write_move(action, earlier.view(seat), language=request["language"])
    if isinstance(action, kd.Match) and len(action.cards) > 1:
        undone += f" ({game.rules.explain_match(action.domino, action.cards)})"
    return attrs.evolve(sitting, game=earlier).screen() | {"undone": undone}


def hints(**request: Unpack[Request]) -> list[dict[str, object]]:
    """Each hint has the pieces to light up. A first step has only the domino of the last."""
    found = ui.hints(_current(request).view, request["practice"], language=request["language"])
    return [
        {
            "text": hint.text,
            "move": hint.action and str(hint.action),
            "domino": (action := hint.action or found[-1].action) and action.to_dict()["domino"],
            "cards": sorted(map(str, hint.action.cards if hint.action else ()), key=hint.text.find),
        }
        for hint in found
    ]


def naming_in(request: dict[str, Any]) -> Naming | None:
    """Return what a request calls the seats, for the message if it fails."""
    if sitting := _latest.get((request.get("record", ""), request.get("code"))):
        return Naming(sitting.preferring(request["language"], request["practice"]).seating)
    if seats := request.get("seats"):
        names, seated = [seat["name"] for seat in seats], [seat["bot"] for seat in seats]
        return Naming(ui.Seating(names, seated, request["language"]))
    return None
