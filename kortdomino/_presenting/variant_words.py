"""The variants' own words for players, made safe to show.

This module is the only way to those words, so it reads a private part of `Rules`.
"""

from collections.abc import Iterator

import kortdomino as kd
from kortdomino._common.language import joined, language_code, say, translated
from kortdomino._common.phrases import form_in_words
from kortdomino._common.safe_text import one_line


def describe_variants(rules: kd.Rules, *, language: str = "en") -> list[str]:
    """Tell what each variant does, as the last paragraphs of `describe_rules` do.

    >>> render.describe_variants(kd.make_rules(variants=["jokers", "deuces-wild"]))[1]
    'Variant deuces-wild: Twos are wild.'

    Args:
        rules: The rules of a game, or from `make_rules`.
        language: The language to tell it in.

    Returns:
        One line for each variant, in order. These are its own words, so escape them for a web page.

    Raises:
        VariantError: A variant's ``describe`` or ``translate`` hook fails.
    """
    code, lines = language_code(language), []
    for variant, (name, wording) in zip(rules.variants, rules._wordings.items(), strict=True):
        description = wording.description(code, rules)
        # A docstring cannot say how the options are set, so then the heading must.
        options = (name if description else str(variant)).partition(":")[2]
        label = f"{variant.name} ({options})" if options else variant.name
        heading = say("Variant {name}", name=label)
        text = description or wording.translatable(wording.summary) or _what_it_changes(rules, name)
        lines.append(one_line(translated(joined(": ", filter(None, [heading, text])), language)))
    return lines


def describe_form(rules: kd.Rules, form: kd.ActionForm, *, language: str = "en") -> str:
    """Return the help for one of a variant's own moves. It is empty if the variant gives none.

    >>> rules = kd.make_rules(variants=["take-discard"])
    >>> render.describe_form(rules, rules.extra_actions[0])
    'lay a card, and take the top discard'

    Args:
        rules: The rules of a game, or from `make_rules`.
        form: One of their `Rules.extra_actions`.
        language: The language to tell it in.

    Raises:
        RulesError: The rules have no such move.
        VariantError: The variant's ``translate`` hook fails.
    """
    for wording in rules._wordings.values():
        if form.verb in wording.verbs:
            return one_line(translated(wording.translatable(form.help), language))
    raise kd.RulesError(f"the rules for {rules} have no move {form.verb!r}")


def verbs_of(rules: kd.Rules) -> dict[str, str]:
    """Map each verb of these rules to its word, which is still to be translated."""
    return rules._wordings.typed_verbs()


def extra_moves(rules: kd.Rules, language: str) -> Iterator[str]:
    for form in rules.extra_actions:
        if any(each.always_forbids(form, rules.cards) for each in rules._wordings.values()):
            continue
        move = say(
            "Instead of matching or trading, you may play {move}",
            move=form_in_words(form, verbs_of(rules)),
        )
        parts = [translated(move, language), describe_form(rules, form, language=language)]
        text = ": ".join(filter(None, parts))
        yield text if text.endswith((".", "!", "?")) else f"{text}."


def _what_it_changes(rules: kd.Rules, variant: str) -> str:
    hooks = [hook for hook, names in rules.changed_by.items() if variant in names]
    return say("Changes {hooks}.", hooks=", ".join(hooks)) if hooks else ""
