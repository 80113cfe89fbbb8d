"""Checks that span several settings: enough pieces to deal, and the limits on work."""

from math import comb

from kortdomino._common import limits
from kortdomino._common.words import counted
from kortdomino._core.rules.values import pools_in
from kortdomino._errors import RulesError, VariantError, variant_fault
from kortdomino._plugins.hookspecs import PREFIX
from kortdomino._plugins.settings import Settings


def check_dealable(settings: Settings) -> None:
    """Refuse settings that have too few pieces for the deal, with the shortfall."""
    players, drafts = settings.players, settings["draft"].values()
    cards = sum(settings["hand_size"].values()) + 1
    needs = [(cards, "card", len(settings.cards), "deck")]
    for kind, pool in zip(("blank", "double", "other"), pools_in(settings.dominoes), strict=True):
        needed = sum(getattr(draft, f"{kind}s") for draft in drafts)
        needs.append((needed, f"{kind} domino", len(pool), "set"))
    for needed, kind, supplied, box in needs:
        if needed > supplied:
            boxes = settings[f"{box}_count"]
            hooks = ("hand_size", "deck") if box == "deck" else ("draft", "domino_set")
            raise RulesError(
                f"{counted(players, 'player')} {'needs' if players == 1 else 'need'} "
                f"{counted(needed, kind)}; "
                f"{counted(boxes, box)} {'has' if boxes == 1 else 'have'} {supplied}"
                f"{_under(settings, *hooks)}"
            )


def dealable_counts(settings: Settings) -> tuple[int, ...]:
    def can_be_dealt(players: int) -> bool:
        try:
            check_dealable(Settings(settings.resolver, players))
        except RulesError:
            return False
        except VariantError:  # left in, so that `check_variant` comes upon the fault
            pass
        return True

    return tuple(filter(can_be_dealt, settings["player_counts"]))


def check_limits(settings: Settings) -> None:
    hand_size = max(settings["hand_size"].values())
    if settings.combining is not None:
        for what, value, most, hooks in [
            ("hands", hand_size, limits.MAX_COMBINED_CARDS, ["hand_size"]),
            (
                "domino values",
                settings.max_total,
                limits.MAX_COMBINED_DOMINO_VALUE,
                ["domino_values"],
            ),
        ]:
            if value > most:
                raise variant_fault(
                    min(settings.sources["combine_values"]),
                    f"{PREFIX}combine_values allows {what} of at most {most}, "
                    f"not {value}{_under(settings, *hooks)}",
                )
    actions = 0
    for name, form in settings["extra_actions"]:
        dominoes = limits.MAX_DOMINOES_EACH if form.domino else 1
        actions += (
            comb(hand_size, form.cards) * dominoes * (settings.players - 1 if form.seat else 1)
        )
        if form.cards > hand_size:
            problem = f"names {form.cards} cards, but no hand holds more than {hand_size}"
        elif actions > limits.MAX_EXTRA_ACTIONS:
            problem = (
                f"could take a turn past the limit of {limits.MAX_EXTRA_ACTIONS:,} extra actions"
            )
        else:
            continue
        raise variant_fault(name, f"{PREFIX}extra_actions: {form.verb!r} {problem}")


def _under(settings: Settings, *hooks: str) -> str:
    names = sorted({name for hook in hooks for name in settings.sources[hook]})
    return f" (under {' + '.join(names)})" if names else ""
