"""Turning the choices in the form, or in a link, into rules."""

from typing import TypedDict

import kortdomino as kd

from .own_code import variants_in


class Choice(TypedDict):
    name: str
    options: dict[str, bool | int | str | None]


def list_variants(language: str) -> list[dict[str, object]]:
    return [
        {"name": each.name, "summary": each.summary, "schema": each.options_schema}
        for each in kd.installed_variants(language)
        if each.distribution == "kortdomino"
    ]


def rules_for(players: int | None, variants: list[Choice | str], code: str | None) -> kd.Rules:
    """A link gives each variant as text. No package is installed, so it can name only ours."""
    chosen = [
        each if isinstance(each, str) else kd.load_variant(**each, bundled=True)
        for each in variants
    ]
    return kd.make_rules(players, variants=[*chosen, *(variants_in(code) if code else ())])


def check(players: int | None, variants: list[Choice | str], code: str | None) -> dict[str, object]:
    rules = rules_for(players, variants, code)
    return {"players": rules.players, "variants": list(map(str, rules.variants))}
