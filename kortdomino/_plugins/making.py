"""Making rules, and a game from them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import attrs

from kortdomino._common.limits import MAX_PLAYERS, whole_number
from kortdomino._common.words import alternatives
from kortdomino._core.game import Game
from kortdomino._core.rules.rules import Rules
from kortdomino._core.rules.values import AppliedVariant
from kortdomino._errors import RulesError, VariantError, quoted, variant_fault
from kortdomino._plugins import explaining
from kortdomino._plugins.applying import applied, snapshot
from kortdomino._plugins.finding import InstalledVariant, find_again, from_text, load_variant
from kortdomino._plugins.fitting import check_dealable, check_limits, dealable_counts
from kortdomino._plugins.naming import name_of
from kortdomino._plugins.options import check_choices
from kortdomino._plugins.registry import Registry
from kortdomino._plugins.resolver import Resolver
from kortdomino._plugins.settings import SETTINGS, Settings, fingerprint

_USUAL_PLAYERS = 3


def new_game(
    players: int | None = None,
    *,
    variants: Iterable[object] = (),
    seed: int | None = None,
    first_player: int | None = None,
) -> Game:
    """Deal a game. It is short for `make_rules` and then `Game.deal`.

    >>> kd.new_game(4, variants=["jokers"], seed=7)
    <Game for 4 players with jokers:count=2: turn 1, seat 0 to move>

    Args:
        players: How many seats, as for `make_rules`.
        variants: As for `make_rules`. They are looked up on every call, so for many games make
            the rules once.
        seed: Fixes the deal and all later chance. Omit it in a real game.
        first_player: The seat that starts. If omitted, a variant may choose; otherwise seat 0.

    Raises:
        RulesError: The player count, the seed or the first player is not allowed.
        VariantError: A variant is unknown or faulty, or two of them conflict.
    """
    return Game.deal(make_rules(players, variants=variants), seed=seed, first_player=first_player)


def make_rules(players: int | None = None, *, variants: Iterable[object] = ()) -> Rules:
    """Resolve the standard game and any variants into `Rules`.

    >>> kd.make_rules(2, variants=["jokers", "house:hand_size=6"])
    <Rules for 2 players with jokers:count=2 + house:hand_size=6>
    >>> kd.make_rules(variants={"house": {"hand_size": 6}}).hand_size
    6

    Args:
        players: How many seats. By default 3 if the variants allow it, else the fewest they do.
        variants: Each is a variant object, a module, an `InstalledVariant`, or the name of one,
            with options if you like: ``"house:hand_size=6,must_continue=false"``. A dict from
            any of these to its options works too. Wrappers and effects apply in this order.

    Raises:
        RulesError: The player count is not allowed, or there are too few pieces to deal.
        VariantError: A variant is unknown or faulty, or two of them conflict.
    """
    if isinstance(variants, str):
        variants = [variants]
    if isinstance(variants, Mapping):
        variants = [_with_options(variant, options) for variant, options in variants.items()]
    if not isinstance(variants, Iterable):
        raise VariantError(f"variants must be a list: write variants=[{quoted(variants)}]")
    return rules_from(players, map(_ready, variants))


def _with_options(variant: object, options: Any) -> object:
    if options is True or options is None or options == {}:
        return variant
    if not isinstance(options, Mapping):
        raise TypeError(f"the options of {quoted(variant)} must be a dict, not {quoted(options)}")
    ready = _ready(variant)
    return load_variant(name_of(ready), options, among=[ready])


def _ready(variant: object) -> object:
    if isinstance(variant, str):
        variant = from_text(variant)
    elif isinstance(variant, AppliedVariant):
        variant = find_again(variant)
    elif isinstance(variant, InstalledVariant):
        variant = load_variant(variant.name, bundled=variant.distribution == "kortdomino")
    elif type(variant) in (list, tuple, dict):
        raise VariantError(f"each variant must be given by itself, not inside {quoted(variant)}")
    elif isinstance(variant, type):
        problem = f"pass an instance, not the class: {variant.__name__}()"
        raise variant_fault(name_of(variant), problem)
    check_choices(name_of(variant), variant)
    return variant


def rules_from(players: int | None, variants: Iterable[object]) -> Rules:
    """Make rules from variants that are ready to use."""
    if players is not None:
        players = whole_number(players, "the number of players", 1, MAX_PLAYERS)
    named: dict[str, tuple[AppliedVariant, object]] = {}
    for variant in variants:
        name = name_of(variant)
        if name in named:
            raise variant_fault(name, "it is given twice")
        kept = snapshot(name, variant)
        named[name] = applied(name, kept), kept
    # Only the bundled variants are known to answer the same every time.
    is_bundled = all(each._is_bundled for each, _ in named.values())
    return (_cached_rules if is_bundled else _resolve)(players, tuple(named.values()))


def _resolve(players: int | None, variants: tuple[tuple[AppliedVariant, object], ...]) -> Rules:
    names = [each.name for each, _ in variants]
    resolver = Resolver(Registry({each.name: variant for each, variant in variants}))
    counts = Settings(resolver, _USUAL_PLAYERS)["player_counts"]
    if players is None:
        players = _USUAL_PLAYERS if _USUAL_PLAYERS in counts else counts[0]
    if players not in counts:
        allowed = "1 player" if counts == (1,) else f"{alternatives(counts)} players"
        game = " + ".join(str(each) for each, _ in variants) or "Kortdomino"
        raise RulesError(f"{game} is for {allowed}, not {players}")

    settings = Settings(resolver, players)
    check_dealable(settings)
    settings.values["player_counts"] = dealable_counts(settings)
    fields: dict[str, Any] = {}
    rows: dict[str, object] = {}
    for hook, setting in SETTINGS.items():
        fields |= setting.fields(settings[hook], settings)
        if settings.sources[hook] or setting.is_always_shown:
            rows[hook] = setting.describe(settings[hook], settings)
    check_limits(settings)
    hooks = resolver.play_hooks()
    rows |= explaining.play_hooks(hooks)
    for hook, answerers in attrs.asdict(hooks, recurse=False).items():
        settings.sources[hook].update(each.variant for each in answerers)
    sources = {hook: tuple(n for n in names if n in settings.sources[hook]) for hook in rows}
    rules = Rules(
        variants=tuple(each for each, _ in variants),
        hooks=hooks,
        explanation=explaining.table(rows, sources),
        changed_by=tuple((hook, deciders) for hook, deciders in sources.items() if deciders),
        **fields,
    )
    object.__setattr__(rules, "_fingerprint", fingerprint(rules))
    return rules


_cached_rules = lru_cache(maxsize=64)(_resolve)
