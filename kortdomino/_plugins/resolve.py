"""Resolving the standard rules and some variants into `Rules`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import ModuleType

import attrs

from kortdomino._common.language import say
from kortdomino._common.limits import MAX_PLAYERS, whole_number
from kortdomino._common.phrases import alternatives
from kortdomino._core.game import Game
from kortdomino._core.rules.applied_variant import AppliedVariant
from kortdomino._core.rules.rules import Rules
from kortdomino._core.rules.settings import Settings
from kortdomino._errors import RulesError, VariantError, quoted, variant_fault
from kortdomino._plugins import feasibility, return_values
from kortdomino._plugins.calling import Caller
from kortdomino._plugins.collecting import play_hooks, wordings
from kortdomino._plugins.conflicts import in_common
from kortdomino._plugins.discovery import find, find_again
from kortdomino._plugins.explanation import explanation
from kortdomino._plugins.fingerprint import fingerprint
from kortdomino._plugins.hookspecs import HOOKS
from kortdomino._plugins.listing import InstalledVariant
from kortdomino._plugins.names import name_of
from kortdomino._plugins.option_text import read_options
from kortdomino._plugins.options import configure, options_of
from kortdomino._plugins.plain_errors import because_of, told_plainly
from kortdomino._plugins.registry import Registry
from kortdomino._plugins.settings import settings_for, supply_for
from kortdomino._plugins.snapshot import as_applied, snapshot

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
        seed: Decides the deal and all later randomness. Leave it out in a real game.
        first_player: The starting seat. The default is seat 0, unless a variant chooses another.

    Raises:
        RulesError: The player count, the seed or the first player is not allowed.
        VariantError: A variant is unknown or faulty, or two of them conflict.
    """
    return Game.deal(make_rules(players, variants=variants), seed=seed, first_player=first_player)


def make_rules(players: int | None = None, *, variants: Iterable[object] = ()) -> Rules:
    """Combine the standard game and any variants into `Rules`.

    >>> kd.make_rules(2, variants=["jokers", "house:hand_size=6"])
    <Rules for 2 players with jokers:count=2 + house:hand_size=6>
    >>> kd.make_rules(variants={"house": {"hand_size": 6}}).hand_size
    6

    Args:
        players: How many seats. The default is 3, or the lowest number that the variants allow if
            they do not allow 3.
        variants: A list of variants. Each is a name, a variant object, a module or an
            `InstalledVariant`. A name may have options, as in ``"house:hand_size=6"``. You can also
            give a dict that maps each variant to its options. Wrappers and effects apply in the
            order that you give.

    Raises:
        RulesError: The player count is not allowed, or there are too few pieces to deal.
        VariantError: A variant is unknown or faulty, or two of them conflict.
    """
    if isinstance(variants, str):
        variants = [variants]
    if isinstance(variants, Mapping):
        variants = [_with_options(variant, options) for variant, options in variants.items()]
    if not isinstance(variants, Iterable):
        raise VariantError(f"variants must be a list: write variants=[{_as_code(variants)}]")
    return rules_from(players, map(_ready, variants))


def _as_code(variant: object) -> str:
    if isinstance(variant, ModuleType):
        return variant.__name__
    cls = variant if isinstance(variant, type) else type(variant)
    return f"{cls.__name__}()" if quoted(variant).startswith("<") else quoted(variant)


def _with_options(variant: object, options: object) -> object:
    if options is True or options is None:
        return variant
    if not isinstance(options, Mapping):
        raise TypeError(f"the options of {quoted(variant)} must be a dict, not {quoted(options)}")
    is_bare_name = isinstance(variant, str) and ":" not in variant  # it may need the options
    return configure(find(str(variant)) if is_bare_name else _ready(variant), options.items())


def _ready(variant: object) -> object:
    """Return the variant object for any of the things that `make_rules` takes."""
    if isinstance(variant, str):
        name, _, text = variant.partition(":")
        found = find(name)
        return configure(found, read_options(options_of(found), text))
    if isinstance(variant, AppliedVariant):
        return find_again(variant)
    if isinstance(variant, InstalledVariant):
        return configure(find(variant.name, package=variant.distribution))
    if type(variant) in (list, tuple, dict):
        raise VariantError(f"each variant must be given by itself, not inside {quoted(variant)}")
    if isinstance(variant, type):
        problem = f"pass an instance, not the class: {variant.__name__}()"
        raise variant_fault(name_of(variant), problem)
    return configure(variant)


def rules_from(players: int | None, variants: Iterable[object]) -> Rules:
    """Make rules from variant objects that are ready to use."""
    if players is not None:
        players = whole_number(players, "the number of players", 1, MAX_PLAYERS)
    kept: list[object] = []
    applied: list[AppliedVariant] = []
    for variant in variants:
        kept.append(snapshot(variant))
        applied.append(as_applied(kept[-1]))
        _check_may_follow(applied[-1], applied[:-1])
    # Only the bundled variants are known to return the same every time.
    resolve = _resolve_once if all(each.bundled for each in applied) else _resolve
    return resolve(players, tuple(applied), tuple(kept))


def _check_may_follow(variant: AppliedVariant, earlier: list[AppliedVariant]) -> None:
    """Refuse a name that is given twice, unless it is one variant, for two different seats."""
    namesakes = [each for each in earlier if each.name == variant.name]
    if any(each._origin != variant._origin for each in namesakes):
        raise variant_fault(variant.name, "it is given twice, by two classes; rename one of them")
    seat = variant.options.get("seat")
    if any(each.options.get("seat") == seat for each in namesakes):
        advice = "give it once" + ", with commas between its options" * bool(variant.options)
        if "seat" in variant.options:
            advice += ", and give any other copy another seat"
        for_seat = "" if seat is None else f" for seat {quoted(seat)}"
        error = variant_fault(variant.name, f"it is given twice{for_seat}; {advice}")
        problem = say("{variant} is chosen twice; choose it once", variant=variant.name)
        raise told_plainly(error, problem, [variant.name])
    if len(namesakes) > MAX_PLAYERS:
        raise variant_fault(variant.name, f"it is given for more than {MAX_PLAYERS} seats")


def _resolve(
    players: int | None, variants: tuple[AppliedVariant, ...], objects: tuple[object, ...]
) -> Rules:
    # From here on, each copy of a repeated variant goes by its name and its options.
    copies = Counter(each.name for each in variants)
    by_name = {each.name if copies[each.name] == 1 else str(each): each for each in variants}
    objects_by_name = dict(zip(by_name, objects, strict=True))
    registry = Registry(objects_by_name)
    caller = Caller(registry)
    counts = caller.setting("player_counts", return_values.player_counts, merge=in_common)
    if players is None:
        players = _USUAL_PLAYERS if _USUAL_PLAYERS in counts else counts[0]
    if players not in counts:
        raise _wrong_player_count(caller, players, by_name)

    supply = supply_for(caller, players)
    feasibility.check_dealable(supply, caller.deciders)
    dealable = tuple(count for count in counts if _can_be_dealt(caller.fork(), count))
    forms = caller.opinions("extra_actions", return_values.extra_actions)
    hooks = play_hooks(registry, by_name, forms)
    settings = settings_for(caller, supply, dealable)
    feasibility.check_combining(settings, caller.deciders)
    extra_cards = caller.opinions("extra_cards", return_values.extra_cards)
    feasibility.check_extra_cards(settings, extra_cards, caller.deciders)
    feasibility.check_extra_actions(settings, forms)

    changed_by = {}
    for hook in HOOKS:
        if deciders := caller.deciders[hook] | {each.variant for each in getattr(hooks, hook, ())}:
            changed_by[hook] = tuple(name for name in by_name if name in deciders)
    given = [field for field in attrs.fields(Settings) if field.init]
    return Rules(
        **{str(field.alias): getattr(settings, field.name) for field in given},
        variants=variants,
        hooks=hooks,
        wordings=wordings(registry, objects_by_name, forms, hooks),
        changed_by=changed_by,
        fingerprint=fingerprint(settings),
        explanation=explanation(settings, supply, changed_by),
    )


_resolve_once = lru_cache(maxsize=64)(_resolve)


def _wrong_player_count(
    caller: Caller, players: int, variants: Mapping[str, AppliedVariant]
) -> RulesError:
    """Return an error that names only the variants which rule this number of players out."""
    check = return_values.player_counts
    opinions = caller.opinions("player_counts", check)
    causes = {name: counts for name, counts in opinions if players not in counts}

    def note(wrapper: str, before: tuple[int, ...], after: tuple[int, ...]) -> None:
        if players in before and players not in after:
            causes[wrapper] = after

    counts = caller.setting("player_counts", check, merge=in_common, on_change=note)
    if causes:
        counts = tuple(set.intersection(*map(set, causes.values()))) or counts
    allowed = say("{counts} players", counts=alternatives(counts))
    if counts == (1,):
        allowed = say("1 player")
    game = " + ".join(str(variants[name]) for name in variants if name in causes) or "Kortdomino"
    hint = "; to play alone, use the solitaire variant" if players == 1 else ""
    error = RulesError(f"{game} is for {allowed}, not {players}{hint}")
    problem = say("the game is for {number}, not {players}", number=allowed, players=players)
    if hint:
        problem = say("{problem}; to play alone, choose solitaire", problem=problem)
    return because_of(causes, error, problem)


def _can_be_dealt(caller: Caller, players: int) -> bool:
    try:
        feasibility.check_dealable(supply_for(caller, players), caller.deciders)
    except RulesError:
        return False
    except VariantError:  # the count is left in, so that `check_variant` comes upon the fault
        pass
    return True
