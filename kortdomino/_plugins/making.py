"""Making rules, and a game from them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from kortdomino._common.limits import MAX_PLAYERS, whole_number
from kortdomino._common.words import alternatives, counted
from kortdomino._core.game import Game
from kortdomino._core.rules.rules import Rules
from kortdomino._core.rules.values import AppliedVariant, pools_in
from kortdomino._errors import RulesError, VariantError, quoted
from kortdomino._plugins import explaining
from kortdomino._plugins.finding import from_text, load_variant
from kortdomino._plugins.naming import fault, name_of
from kortdomino._plugins.options import option_values
from kortdomino._plugins.registry import Registry
from kortdomino._plugins.resolver import Resolver
from kortdomino._plugins.settings import SETTINGS, Settings

_USUAL_PLAYERS = 3


def new_game(
    players: int | None = None, *, variants: Iterable[object] = (), seed: int | None = None
) -> Game:
    """Deal a game: short for ``Game.deal(make_rules(players, variants=variants), seed=seed)``.

    Variants are resolved on every call, so for many games make the rules once.

    >>> kd.new_game(4, variants=["jokers"], seed=7)
    <Game for 4 players with jokers:count=2: turn 1, seat 0 to move>
    """
    return Game.deal(make_rules(players, variants=variants), seed=seed)


def make_rules(players: int | None = None, *, variants: Iterable[object] = ()) -> Rules:
    """Resolve the standard game and any variants into `Rules`.

    Args:
        players: How many seats. By default 3 if the variants allow it, else the fewest they do.
        variants: Each is a variant object, a module, or an installed variant's name, with options
            if you like: ``"jokers"``, ``"house:hand_size=6,must_continue=false"``. Wrappers apply
            in this order.

    Raises:
        RulesError: The player count is not allowed, or there are too few pieces to deal.
        VariantError: A variant is unknown or faulty, or two of them conflict.
    """
    if players is not None:
        players = whole_number(players, "the number of players", 1, MAX_PLAYERS)
    if isinstance(variants, str):
        variants = [variants]
    if not isinstance(variants, Iterable):
        raise VariantError(f"variants must be a list: write variants=[{quoted(variants)}]")
    named: dict[str, object] = {}
    for variant in map(_ready, variants):
        name = name_of(variant)
        if name in named:
            raise fault(name, "it is given twice")
        named[name] = variant
    return _resolve(players, named) if named else _standard_rules(players)


def _ready(variant: object) -> object:
    if isinstance(variant, str):
        return from_text(variant)
    if isinstance(variant, AppliedVariant):
        return load_variant(variant.name, variant.options)
    if isinstance(variant, type):
        raise fault(name_of(variant), f"pass an instance, not the class: {variant.__name__}()")
    return variant


@lru_cache(maxsize=MAX_PLAYERS + 1)
def _standard_rules(players: int | None) -> Rules:
    return _resolve(players, {})


def _resolve(players: int | None, variants: Mapping[str, object]) -> Rules:
    resolver = Resolver(Registry(variants))
    applied = tuple(
        AppliedVariant(name, tuple(option_values(name, variant).items()))
        for name, variant in variants.items()
    )
    counts = Settings(resolver, _USUAL_PLAYERS)["player_counts"]
    if players is None:
        players = _USUAL_PLAYERS if _USUAL_PLAYERS in counts else counts[0]
    if players not in counts:
        game = " + ".join(variants) or "Kortdomino"
        allowed = "1 player" if counts == (1,) else f"{alternatives(counts)} players"
        raise RulesError(f"{game} is for {allowed}, not {players}")
    settings = Settings(resolver, players)
    fields: dict[str, Any] = {}
    rows: dict[str, object] = {}
    for hook, setting in SETTINGS.items():
        fields |= setting.fields(settings[hook], settings)
        rows[hook] = setting.describe(settings[hook], settings)
    _check_dealable(settings)
    hooks = resolver.play_hooks()
    rows["veto_match"] = "some matches are forbidden" if hooks.veto_match else "none"
    rows["winners"] = "a variant decides" if hooks.winners else "the first to finish"
    explanation = explaining.table(
        (hook, value, [name for name in variants if name in resolver.sources[hook]])
        for hook, value in rows.items()
    )
    return Rules(variants=applied, hooks=hooks, explanation=explanation, **fields)


def _check_dealable(settings: Settings) -> None:
    """Refuse settings that have too few pieces for the deal, with the shortfall."""
    players, draft = settings.players, settings["draft"]
    cards = players * settings["hand_size"] + 1
    needs = [(cards, "card", len(settings.cards), settings["deck_count"], "deck")]
    for each, kind, pool in zip(
        (draft.blanks, draft.doubles, draft.others),
        ("blank domino", "double domino", "other domino"),
        pools_in(settings.dominoes),
        strict=True,
    ):
        needs.append((players * each, kind, len(pool), settings["set_count"], "set"))
    for needed, kind, supplied, boxes, box in needs:
        if needed > supplied:
            raise RulesError(
                f"{counted(players, 'player')} {'needs' if players == 1 else 'need'} "
                f"{counted(needed, kind)}; "
                f"{counted(boxes, box)} {'has' if boxes == 1 else 'have'} {supplied}"
            )
