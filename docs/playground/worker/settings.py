"""Turning the choices in the form, or in a link, into rules and a seating."""

import re
from copy import deepcopy
from typing import Any, NotRequired, TypedDict, Unpack

import kortdomino as kd
from kortdomino import bots, ui

from .naming import Naming
from .own_code import variants_for_a_new_game

_LARGEST_HEAD_START = 3  # that seat-list.js offers


class Choice(TypedDict):
    name: str
    options: dict[str, bool | int | str | None]


class Seat(TypedDict):
    name: str
    bot: str | None
    headStart: NotRequired[int]
    """How many dominoes fewer the seat begins with."""


class Settings(TypedDict):
    """What the form or a link asks for. A link gives the players and the variants as text."""

    players: int | str | None
    dominoes: NotRequired[int | None]
    variants: list[Choice | str]
    code: str | None
    seats: list[Seat]
    seed: str
    language: str
    practice: bool


class BadChoice(Exception):
    """Its message is the key of one of the page's own texts."""


def list_variants(language: str) -> list[dict[str, object]]:
    return [
        {"name": each.name, "summary": each.summary, "schema": each.options_schema}
        for each in kd.installed_variants(language)
        if each.distribution == "kortdomino"
    ]


def rules_for(settings: Settings, players: int | str | None) -> kd.Rules:
    """No package is installed, so a link can name only our variants."""
    if isinstance(players, str):
        players = _whole_number(players, "badPlayers")
    chosen = [
        each if isinstance(each, str) else kd.load_variant(**each, bundled=True)
        for each in _all_variants(settings, players or 0)
    ]
    own = variants_for_a_new_game(settings["code"]) if settings["code"] else ()
    return kd.make_rules(players, variants=[*chosen, *own])


def _all_variants(settings: Settings, players: int) -> list[Choice | str]:
    """Add "Dominoes each" to the options of `house`, and a head start to those of `handicap`."""
    variants = deepcopy(settings["variants"])

    def options_of(name: str, **wanted: int) -> dict[str, Any]:
        for each in variants:
            if isinstance(each, str) or each["name"] != name:
                continue
            if wanted.items() <= each["options"].items():
                return each["options"]
        variants.append(added := Choice(name=name, options=dict(wanted)))
        return added["options"]

    if dominoes := settings.get("dominoes"):
        options_of("house")["dominoes"] = dominoes
    for number, seat in enumerate(settings["seats"][:players]):
        if fewer := seat.get("headStart"):
            options = options_of("handicap", seat=number)
            options["dominoes"] = options.get("dominoes", 0) - fewer
    return variants


def settings_of(rules: kd.Rules, seating: ui.Seating) -> dict[str, object]:
    """Return what the form must hold to deal another game like this one."""
    names, dominoes, variants = Naming(seating).typed, None, []
    seats = [Seat(name=name, bot=bot) for name, bot in zip(names, seating.bots, strict=True)]
    for variant in rules.variants:
        options: dict[str, Any] = dict(variant.options)
        if not variant.bundled:
            continue
        if variant.name == "house" and options["dominoes"]:
            dominoes, options["dominoes"] = options["dominoes"], None
            if all(value is None for value in options.values()):
                continue
        is_a_head_start = (
            variant.name == "handicap"
            and options["seat"] in seating.people
            and options["cards"] == 0
            and -_LARGEST_HEAD_START <= options["dominoes"] < 0
        )
        if is_a_head_start:
            seats[options["seat"]]["headStart"] = -options["dominoes"]
        else:
            variants.append(Choice(name=variant.name, options=options))
    return {"players": rules.players, "dominoes": dominoes, "variants": variants, "seats": seats}


def seed_in(text: str) -> int | None:
    return _whole_number(text, "badSeed") if text.strip() else None


def _whole_number(text: str, problem: str) -> int:
    if not re.fullmatch(r"\s*\d{1,78}\s*", text):
        raise BadChoice(problem)
    return int(text)


def seating_for(settings: Settings, players: int) -> ui.Seating:
    """Any seat past the list gets the same bot as the last one."""
    seats = settings["seats"]
    last_bot = next((seat["bot"] for seat in reversed(seats) if seat["bot"]), "greedy")
    seated = [*seats, *[Seat(name="", bot=last_bot)] * players][:players]
    if not all(seat["bot"] in (None, *bots.BY_NAME) for seat in seated):
        raise BadChoice("badBot")
    names, seated_bots = [seat["name"] for seat in seated], [seat["bot"] for seat in seated]
    return ui.Seating(names, seated_bots, settings["language"], settings["practice"])


def _nearest_rules(settings: Settings) -> kd.Rules:
    """If the variants rule out so many players, take the nearest count."""
    try:
        return rules_for(settings, settings["players"])
    except kd.RulesError:
        counts, wished = rules_for(settings, None).player_counts, int(settings["players"] or 0)
        return rules_for(settings, min(counts, key=lambda count: abs(count - wished)))


def _makes_a_game(settings: Settings) -> bool:
    try:
        _nearest_rules(settings)
    except (kd.RulesError, kd.VariantError):
        return False
    return True


def check(**settings: Unpack[Settings]) -> dict[str, object]:
    """Try the form's choices. A fault in the fields beside the names is not blamed on a variant."""
    try:
        rules = _nearest_rules(settings)
    except (kd.RulesError, kd.VariantError) as error:
        plainer = settings.copy()
        plainer["seats"] = [Seat(name=seat["name"], bot=seat["bot"]) for seat in settings["seats"]]
        if _makes_a_game(plainer):
            raise BadChoice("badHeadStart") from error
        plainer["dominoes"] = None
        if _makes_a_game(plainer):
            raise BadChoice("badDominoes") from error
        raise
    seed_in(settings["seed"])
    return {
        "players": rules.players,
        "counts": rules.player_counts,
        "names": Naming(seating_for(settings, rules.players)).labels,
        "variants": list(map(str, rules.variants)),
    }
