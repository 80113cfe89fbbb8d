"""What variants add to the rule sheet. Their own words are made safe to show.

The public API does not offer a variant's wording, or the names of the operations. So this module
reads those from private parts of `Rules`.
"""

from collections.abc import Iterator

import kortdomino as kd
from kortdomino._common.language import joined, language_code, say, translated
from kortdomino._common.safe_text import one_line
from kortdomino._common.words import any_one_of, form_in_words
from kortdomino._core.rules.operations import PLUS, SIGNS, allowed_signs, unnamed_step

_OPERATIONS = dict(
    zip(SIGNS, [say("add"), say("subtract"), say("multiply"), say("divide")], strict=True)
)


def combining(rules: kd.Rules) -> Iterator[str]:
    """Say how the values of cards may be combined, unless they are simply added."""
    signs, other_step = allowed_signs(rules._combining), unnamed_step(rules._combining)
    if signs and (other_step or signs != (PLUS,)):
        operations = any_one_of([_OPERATIONS[sign] for sign in signs])
        yield say("You may {operations} the cards' values.", operations=operations)
    if other_step:
        a, b, result = other_step
        yield say(
            "A variant has its own way to combine two numbers, by which {a} and {b} can make "
            "{result}.",
            a=a,
            b=b,
            result=result,
        )
    elif not signs:
        yield say("Cards cannot be combined, so only one card at a time can make a match.")


def extra_moves(rules: kd.Rules, language: str) -> Iterator[str]:
    for form in rules.extra_actions:
        move = say(
            "Instead of matching or trading, you may play {move}", move=form_in_words(form, "'")
        )
        parts = [translated(move, language), move_help(rules, form, language)]
        yield _with_full_stop(": ".join(filter(None, parts)))


def move_help(rules: kd.Rules, form: kd.ActionForm, language: str) -> str:
    [wording] = [wording for wording in rules._wordings.values() if form.verb in wording.verbs]
    return one_line(translated(wording.translatable(form.help), language))


def variant_descriptions(rules: kd.Rules, language: str) -> Iterator[str]:
    for variant in rules.variants:
        wording, label = rules._wordings[variant.name], variant.name
        text = wording.description(language_code(language), rules)
        if text is None:  # a docstring cannot say how the options are set, so the label must
            text = wording.translatable(wording.summary) or _what_it_changes(rules, variant.name)
            if options := str(variant).removeprefix(variant.name).removeprefix(":"):
                label = f"{variant.name} ({options})"
        heading = say("Variant {name}", name=label)
        yield one_line(translated(joined(": ", filter(None, [heading, text])), language))


def _what_it_changes(rules: kd.Rules, variant: str) -> str:
    hooks = [hook for hook, names in rules.to_dict()["changed_by"].items() if variant in names]
    return say("Changes {hooks}.", hooks=", ".join(hooks)) if hooks else ""


def _with_full_stop(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."
