"""Telling a fault, with a few lines of Python that raise the same error."""

import sys
from collections.abc import Sequence
from enum import Enum
from types import ModuleType

import attrs

import kortdomino as kd
from kortdomino._common.phrases import spaced
from kortdomino.testing._invariants import check_game
from kortdomino.testing._promises import IMPURE
from kortdomino.testing._trials import Fault, Trial

_MOVES_SHOWN = 12


def explained(fault: Fault, rules: kd.Rules, variants: Sequence[object], games: int) -> Exception:
    """Play the faulty game again, as the code in the message will, and tell what that raises."""
    trial, error = fault.trial, fault.error
    if IMPURE not in str(error):
        try:
            *_, game = trial.positions(rules)
            check_game(game, variants=variants)
        except Exception as again:
            error = again
    # If the moves alone do not bring the error back, only the whole check can.
    is_steady = error is not fault.error and not isinstance(error, kd.IllegalActionError)
    problem = str(error) + IMPURE * (not is_steady and IMPURE not in str(error))
    lines = [problem]
    if isinstance(error, kd.VariantError) and error.__cause__:  # no hand is secret here
        lines.append(f"cause: {error.__cause__!r}")
    lines += [f"rules: {rules}", f"seed: {trial.seed}" + ", stacked" * bool(trial.stacked)]
    earlier = "... " * (len(trial.moves) > _MOVES_SHOWN)
    lines.append(f"moves: {earlier}{list(map(str, trial.moves[-_MOVES_SHOWN:]))}")
    code = code_to_check(variants, rules.players, games)
    if IMPURE not in problem:
        code = _code_to_play(variants, rules.players, trial)
    failure = AssertionError("\n  ".join(lines) + code)
    failure.__cause__ = error
    return failure


def code_to_check(variants: Sequence[object], players: int, games: int) -> str:
    call = f"check_variant(*variants, players={players}, games={games})"
    return _program(variants, "check_variant", [call])


def _code_to_play(variants: Sequence[object], players: int, trial: Trial) -> str:
    lines = [f"game = kd.new_game({players}, variants=variants, seed={trial.seed})"]
    if start := trial.stacked:
        lines = [
            "game = kd.Game.from_position(",
            f"    kd.make_rules({players}, variants=variants),",
            f"    hands={list(map(spaced, start.hands))},",
            f"    dominoes={list(map(spaced, start.dominoes))},",
            f"    foundation={spaced(start.foundation)!r},",
            f"    discard_pile={spaced(start.discard_pile)!r},",
            f"    player={start.player},",
            f"    seed={trial.seed},",
            ")",
        ]
    moves = [move.seat if isinstance(move, kd.Resignation) else str(move) for move in trial.moves]
    step = "game.after(move)"
    if any(isinstance(move, int) for move in moves):
        step = f"game.resign(move) if isinstance(move, int) else {step}"
    lines += [f"for move in {moves}:", f"    game = {step}", "check_game(game, variants=variants)"]
    return _program(variants, "check_game", lines)


def _program(variants: Sequence[object], function: str, lines: list[str]) -> str:
    imports = ["import kortdomino as kd", f"from kortdomino.testing import {function}"]
    listed = f"variants = [{', '.join(_source_of(each, imports) for each in variants)}]"
    heading = "\n\nThis code raises the same error:\n"
    return "\n".join([heading, *dict.fromkeys(imports), "", listed, *lines])


def _source_of(value: object, imports: list[str]) -> str:
    """Return code that makes a variant, or an option's value. Add the imports that it needs."""
    match value:
        case ModuleType():
            imports.append(f"import {value.__name__}")
            return value.__name__
        case Enum():
            return f"{_imported(type(value), imports)}({value.value!r})"
        case str() | int() | None:
            return repr(value)
        case kd.InstalledVariant():
            return repr(value.name)
        case kd.AppliedVariant():
            return repr(str(value))
    cls = type(value)
    fields = [field for field in attrs.fields(cls) if field.init] if attrs.has(cls) else []
    options = [f"{each.alias}={_source_of(getattr(value, each.name), imports)}" for each in fields]
    return f"{_imported(cls, imports)}({', '.join(options)})"


def _imported(cls: type, imports: list[str]) -> str:
    """A class that is defined inside a test cannot be imported, but that test can use its name."""
    module, name = cls.__module__, cls.__qualname__.rpartition("<locals>.")[2]
    if module.startswith("kortdomino."):
        module = module.partition("._")[0]
    outermost = cls.__qualname__.partition(".")[0]
    if isinstance(getattr(sys.modules.get(module), outermost, None), type):
        imports.append(f"from {module} import {outermost}")
        return name if "<locals>" in cls.__qualname__ else cls.__qualname__
    return name
