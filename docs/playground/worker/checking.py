"""Running `check_variant` on the editor's code, and putting what it finds on a line."""

import ast
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import TypedDict

import kortdomino as kd
from kortdomino import render
from kortdomino.testing import UntriedRuleWarning, check_variant

from .layout import never_used, unused_functions
from .mistakes import Mistake, line_in, line_of, without_code
from .own_code import variants_for_a_new_game

_GAMES = 3  # fewer than the default, since Python is slower in a browser
_ADVICE = (
    "Look for a slip in its condition. If the rule is just rare, the check cannot vouch for it."
)


class Untried(TypedDict):
    line: int | None
    message: str


def try_out(code: str, report_progress: Callable[[float], object]) -> dict[str, object]:
    """Check the variants, and tell their rules and what was never tried."""
    variants_for_a_new_game.cache_clear()  # so that the code runs, and prints, each time
    variants = variants_for_a_new_game(code)
    variants_for_a_new_game.cache_clear()  # a game must not start from objects that were checked
    rules = kd.make_rules(variants=variants)
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UntriedRuleWarning)
            counts = _reporting(rules.player_counts, report_progress)
            check_variant(*variants, players=counts, games=_GAMES)
    except AssertionError as error:
        line = line_of(error, code) or line_of(error, code, _culprits(variants, rules))
        raise Mistake(without_code(str(error)), line) from error
    return {
        "sheet": render.describe_rules(rules).split("\n\n"),
        "counts": rules.player_counts,
        "untried": list(_untried(ast.parse(code), [each.message for each in caught])),
    }


def _reporting(counts: Sequence[int], report: Callable[[float], object]) -> Iterator[int]:
    for done, count in enumerate(counts):
        report((done + 0.5) / len(counts))
        yield count


def _culprits(variants: Sequence[object], rules: kd.Rules) -> Iterator[str]:
    """Yield the name of each variant that also fails alone."""
    for variant, applied in zip(variants, rules.variants, strict=True):
        if len(variants) == 1 or _fails(variant, rules.players):
            yield applied.name


def _fails(variant: object, players: int) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            check_variant(variant, players=players, games=_GAMES)
    except AssertionError:
        return True
    except kd.KortdominoError:  # it needs the others to make a game
        pass
    return False


def _untried(tree: ast.Module, caught: Sequence[object]) -> Iterator[Untried]:
    for each in caught:
        if isinstance(each, UntriedRuleWarning):
            hook = each.hook or "kortdomino_extra_actions"
            what = f"{hook} never changed anything."
            if each.verb:
                what = f"The move {each.verb} was never played."
            yield Untried(line=line_in(tree, hook, [each.variant]), message=f"{what} {_ADVICE}")
    for function in unused_functions(tree):
        yield Untried(line=function.lineno, message=never_used(function))
