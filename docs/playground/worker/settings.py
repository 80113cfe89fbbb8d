"""Turning the choices in the form, or in a link, into rules and a seating."""

import re
from typing import TypedDict

import kortdomino as kd
from kortdomino import bots, ui

from .own_code import variants_in


class Choice(TypedDict):
    name: str
    options: dict[str, bool | int | str | None]


class Seat(TypedDict):
    name: str
    bot: str | None


class BadChoice(Exception):
    """Its message is the key of one of the page's own texts."""


def list_variants(language: str) -> list[dict[str, object]]:
    return [
        {"name": each.name, "summary": each.summary, "schema": each.options_schema}
        for each in kd.installed_variants(language)
        if each.distribution == "kortdomino"
    ]


def rules_for(
    players: int | str | None, variants: list[Choice | str], code: str | None
) -> kd.Rules:
    """A link gives all as text. No package is installed, so it can name only our variants."""
    if isinstance(players, str):
        players = _whole_number(players, "badPlayers")
    chosen = [
        each if isinstance(each, str) else kd.load_variant(**each, bundled=True)
        for each in variants
    ]
    return kd.make_rules(players, variants=[*chosen, *(variants_in(code) if code else ())])


def seed_in(text: str) -> int | None:
    return _whole_number(text, "badSeed") if text.strip() else None


def _whole_number(text: str, problem: str) -> int:
    if not re.fullmatch(r"\s*\d{1,78}\s*", text):
        raise BadChoice(problem)
    return int(text)


def seating_for(seats: list[Seat], players: int, language: str, practice: bool) -> ui.Seating:
    """Any seat past the list gets the same bot as the last one."""
    last_bot = next((seat["bot"] for seat in reversed(seats) if seat["bot"]), "greedy")
    seated = [*seats, *[Seat(name="", bot=last_bot)] * players][:players]
    if not all(seat["bot"] in (None, *bots.BY_NAME) for seat in seated):
        raise BadChoice("badBot")
    names = [seat["name"] for seat in seated]
    return ui.Seating(names, [seat["bot"] for seat in seated], language, practice)


def check(
    players: int | None,
    variants: list[Choice | str],
    code: str | None,
    seats: list[Seat],
    seed: str,
    language: str,
    practice: bool,
) -> dict[str, object]:
    """Try the form's choices. If the variants rule out so many players, take the nearest count."""
    try:
        rules = rules_for(players, variants, code)
    except kd.RulesError:
        counts = rules_for(None, variants, code).player_counts
        rules = rules_for(min(counts, key=lambda n: abs(n - (players or 0))), variants, code)
    seed_in(seed)
    return {
        "players": rules.players,
        "counts": rules.player_counts,
        "names": seating_for(seats, rules.players, language, practice).names,
        "variants": list(map(str, rules.variants)),
    }
