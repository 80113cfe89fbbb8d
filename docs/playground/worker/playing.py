"""The requests of the page "Play". Each takes the game as a record, so a failure loses nothing."""

import base64
from typing import Any, Unpack

import attrs

import kortdomino as kd
from kortdomino import bots, records, ui

from .own_code import variants_in
from .screen import Request, screen_of
from .seating import BOTS, Seating, meta_for
from .settings import Choice, rules_for

_HINTS = 3


@attrs.frozen
class Sitting:
    game: kd.Game
    meta: dict[str, Any]
    code: str | None
    """The editor's code, if the game uses it."""

    def seating(self, language: str, practice: bool) -> Seating:
        return Seating.read(self.meta, self.game.rules.players, language, practice)

    def shown(self, language: str, practice: bool) -> dict[str, object]:
        seating = self.seating(language, practice)
        record = records.dumps(self.game, meta=seating.added_to(self.meta))
        _latest.clear()
        _latest[record, self.code] = self
        return screen_of(self.game, seating) | {"saved": {"record": record, "code": self.code}}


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


def _current(request: Request) -> tuple[Sitting, Seating]:
    key = request["record"], request["code"]
    sitting = _latest.get(key) or _load(*key)
    return sitting, sitting.seating(request["language"], request["practice"])


def _after(sitting: Sitting, seating: Seating, game: kd.Game) -> dict[str, object]:
    return attrs.evolve(sitting, game=game).shown(seating.language, seating.practice)


def deal(
    players: int | None,
    variants: list[Choice | str],
    code: str | None,
    bot: str,
    seed: str,
    language: str,
    practice: bool,
) -> dict[str, object]:
    if bot not in BOTS:
        raise kd.RulesError(f"the bots are {', '.join(BOTS)}, not {bot[:40]!r}")
    if seed and not (seed.isdecimal() and len(seed) < 100):
        raise kd.RulesError(f"a seed must be a whole number, not {seed[:40]!r}")
    game = kd.Game.deal(rules_for(players, variants, code), seed=int(seed) if seed else None)
    return Sitting(game, meta_for(bot, game.rules.players), code).shown(language, practice)


def open_file(content: str, code: str | None, language: str, practice: bool) -> dict[str, object]:
    return _load(base64.b64decode(content), code).shown(language, practice)


def show(**request: Unpack[Request]) -> dict[str, object]:
    sitting, seating = _current(request)
    return _after(sitting, seating, sitting.game)


def move(text: str, **request: Unpack[Request]) -> dict[str, object]:
    sitting, seating = _current(request)
    action = ui.read_move(text, sitting.game.view(seating.person))
    return _after(sitting, seating, sitting.game.after(action, player=seating.person))


def bot_turn(**request: Unpack[Request]) -> dict[str, object]:
    """Let only the mover's bot play, so that the page can show each turn."""
    sitting, seating = _current(request)
    mover = sitting.game.turn.player
    seated = [BOTS[bot] if bot and n == mover else None for n, bot in enumerate(seating.bots)]
    return _after(sitting, seating, bots.advance(sitting.game, seated))


def undo(**request: Unpack[Request]) -> dict[str, object]:
    sitting, seating = _current(request)
    own = [
        game for game, _ in records.decisions(sitting.game) if game.turn.player == seating.person
    ]
    # A forced move could only be made again, so go back to a real choice if there is one.
    choices = (game for game in reversed(own) if len(game.legal_actions()) > 1)
    return _after(sitting, seating, next(choices, own[0] if own else sitting.game))


def hint(**request: Unpack[Request]) -> list[dict[str, object]]:
    sitting, seating = _current(request)
    view = sitting.game.view(seating.person)
    repeats = set(view.legal_actions().matches) - set(ui.distinct_matches(view))
    best = [
        each for each in bots.evaluate(view, seed=view.turn.number) if each.action not in repeats
    ]
    return [{"action": each.action.to_dict(), "chance": each.chance} for each in best[:_HINTS]]
