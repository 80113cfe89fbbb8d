"""How to play under some rules, in words. Most functions here yield one paragraph's sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import kortdomino as kd
from kortdomino._common.language import say, say_counted, translated
from kortdomino._common.limits import MAX_COMBINED, expect
from kortdomino._common.phrases import alternatives, each_of
from kortdomino._presenting.variant_words import describe_variants, extra_moves
from kortdomino.render import _card_words as card_words
from kortdomino.render._names import Names, all_of, name_of


def describe_rules(
    rules: kd.Rules,
    *,
    names: Sequence[str] | None = None,
    language: str = "en",
    brief: bool = False,
) -> str:
    """Explain how to play under these rules, in short paragraphs that a child can follow.

    The sheet covers the pieces, the deal, what cards and dominoes are worth, a turn, any extra
    moves, and how the game ends. It is worked out from the settings, so it is right for any
    variant. Each variant's own description comes last.

    >>> sheet = render.describe_rules(kd.make_rules(variants=["jokers:count=4"]))
    >>> print(sheet.split("\\n\\n")[-1])
    Variant jokers: Each deck has 4 jokers, and they are wild.

    Args:
        rules: The rules of a game, or from `make_rules`.
        names: What to call the seats, where the rules treat them differently.
        language: The language of the sheet.
        brief: Tell only what a player needs for a first turn, as ``kortdomino play`` does when it
            starts. That leaves out the pieces, the deal, the piles and the rare endings.

    Returns:
        Plain text. Each paragraph is one line, and a blank line comes between them. The text
        includes the variants' own words, so escape it for a web page.

    Raises:
        VariantError: A variant's ``describe`` or ``translate`` hook fails.
    """
    expect(rules, kd.Rules)
    goal, values = _written(_goal(rules, names), language), _card_values(rules, language)
    match = _written(_what_a_match_is(rules), language)
    if brief:
        turn = _written([_after_a_match(rules), *_trading(rules)], language)
        paragraphs = [goal, values, match, turn, *extra_moves(rules, language)]
    else:
        paragraphs = [
            goal,
            _written(_players_and_pieces(rules), language),
            _written(_deal(rules, names), language),
            values,
            match,
            _written(_matching(rules), language),
            _written([*_trading(rules), _turnover(rules)], language),
            *extra_moves(rules, language),
            _written(_ending(rules), language),
        ]
    return "\n\n".join([*paragraphs, *describe_variants(rules, language=language)])


def _written(sentences: Iterable[str], language: str) -> str:
    return " ".join(translated(sentence, language) for sentence in sentences)


def _card_values(rules: kd.Rules, language: str) -> str:
    # These sentences start with a card's name, which has no capital of its own.
    texts = [translated(sentence, language) for sentence in card_words.card_values(rules)]
    return " ".join(text[0].upper() + text[1:] for text in texts)


def _decider(rules: kd.Rules, hook: str) -> str | None:
    """Return the name of the first variant that implements a hook, if any does."""
    return next(iter(rules.changed_by.get(hook, ())), None)


def _goal(rules: kd.Rules, names: Names) -> Iterator[str]:
    yield say("In Kortdomino, you get rid of your dominoes by matching them with playing cards.")
    teams = [team for team in rules.teams if len(team) > 1]
    for team in teams:
        yield say("{names} are a team.", names=all_of(team, names))
    if teams and len(teams) < len(rules.teams):
        yield say("Any other player is a team of one.")
    if teams and rules.shared_dominoes:
        yield say("You may match your team-mates' dominoes as well as your own.")
    if variant := _decider(rules, "winners"):
        yield say("The variant {variant} decides who wins.", variant=variant)
    elif rules.players == 1:
        yield say("You win by matching all your dominoes.")
    elif teams and rules.shared_dominoes:
        yield say("A team wins as soon as it has no dominoes left.")
    elif teams:
        yield say("A team wins as soon as one of its players has no dominoes left.")
    else:
        yield say("The first player to match all their dominoes wins.")
    if _decider(rules, "turn_effects"):
        yield say("A variant may make more happen at the end of a turn.")


def _players_and_pieces(rules: kd.Rules) -> Iterator[str]:
    yield say_counted(
        "This game has {count} player.", "This game has {count} players.", rules.players
    )
    if len(rules.player_counts) > 1:
        counts = alternatives(rules.player_counts)
        yield say("It can be played by {counts} players.", counts=counts)
    yield from card_words.pieces(rules)


def _deal(rules: kd.Rules, names: Names) -> Iterator[str]:
    shares = list(zip(rules.hand_sizes, rules.drafts, strict=True))
    [(usual, seats_with_usual)] = Counter(shares).most_common(1)
    if seats_with_usual == rules.players:
        yield say("Each player gets {share}.", share=_share(*usual))
    else:
        for seat, share in enumerate(shares):
            if share != usual or seats_with_usual == 1:
                yield say("{name} gets {share}.", name=name_of(seat, names), share=_share(*share))
        if seats_with_usual > 1:
            yield say("Every other player gets {share}.", share=_share(*usual))
    yield say("A blank has an end with no dots, and a double has two equal ends.")
    if len(rules.open_hands) == rules.players:
        yield say("Everyone's dominoes and cards lie face up.")
    else:
        yield say("Your dominoes lie face up, and your cards are secret.")
        if rules.open_hands:
            holders = all_of(rules.open_hands, names)
            yield say("But everyone can see the cards of {names}.", names=holders)
    yield say(
        "The spare cards lie face down in a pile called the foundation, and its top card is turned "
        "up to start the discard pile."
    )
    if _has_boneyard(rules):
        yield say("The spare dominoes lie face down, and are called the boneyard.")


def _has_boneyard(rules: kd.Rules) -> bool:
    return len(rules.dominoes) > sum(draft.total for draft in rules.drafts)


def _share(hand_size: int, draft: kd.Draft) -> str:
    kinds = {
        say_counted("{count} blank", "{count} blanks", draft.blanks): draft.blanks,
        say_counted("{count} double", "{count} doubles", draft.doubles): draft.doubles,
        say_counted("{count} other", "{count} others", draft.others): draft.others,
    }
    return say(
        "{cards} and {dominoes} ({kinds})",
        cards=say_counted("{count} card", "{count} cards", hand_size),
        dominoes=say_counted("{count} domino", "{count} dominoes", draft.total),
        kinds=each_of([kind for kind, count in kinds.items() if count]),
    )


def _what_a_match_is(rules: kd.Rules) -> Iterator[str]:
    yield from card_words.domino_values(rules)
    if ways := list(card_words.combining(rules)):
        yield say("To match a domino, lay down one or more cards that make its value.")
        yield from ways
        yield say(
            "Use each card once, in any order. No step may give a fraction, or go below 0 or "
            "above {most}.",
            most=MAX_COMBINED,
        )
    else:
        yield say("To match a domino, lay down one or more cards that add up to its value.")
    yield from card_words.example_match(rules)


def _matching(rules: kd.Rules) -> Iterator[str]:
    if variant := _decider(rules, "first_player"):
        yield say("The variant {variant} decides who starts.", variant=variant)
    elif rules.players > 1:
        yield say("Choose who starts, and take turns to the left.")
    yield say(
        "On your turn, you may match or trade. A matched domino and its cards stay out of the game."
    )
    yield _after_a_match(rules)
    yield say(
        "If you use up your cards, draw a new hand and carry on. At the end of your turn, draw "
        "until your hand is full again."
    )
    if rules.extra_cards:
        yield say_counted(
            "A variant may make your hand grow by {count} card.",
            "A variant may make your hand grow by up to {count} cards.",
            rules.extra_cards,
        )


def _after_a_match(rules: kd.Rules) -> str:
    if rules.must_continue:
        return say("Once you have made a match, you must go on matching for as long as you can.")
    return say("Once you have made a match, you may match again, or pass to stop.")


def _trading(rules: kd.Rules) -> Iterator[str]:
    yield say(
        "To trade cards, put one or more on the discard pile, and draw new ones from the "
        "foundation."
    )
    if _has_boneyard(rules):
        yield say("Or you may trade one domino for one from the boneyard, without looking.")
    yield say("A trade is your whole turn. If you have no move to make, you pass.")


def _turnover(rules: kd.Rules) -> str:
    if rules.shuffle_on_turnover:
        return say("When the foundation runs out, shuffle the discard pile to make a new one.")
    return say("When the foundation runs out, turn the discard pile over to make a new one.")


def _ending(rules: kd.Rules) -> Iterator[str]:
    yield say_counted(
        "If nobody has won after {count} round, the game stops.",
        "If nobody has won after {count} rounds, the game stops.",
        rules.round_limit,
    )
    yield say("A round is as many turns as there are players.")
    if rules.can_block:
        yield say("The game also stops if no match is possible because the cards cannot add up.")
    if variant := _decider(rules, "stalemate_winners"):
        yield say("The variant {variant} then decides who wins.", variant=variant)
    else:
        yield say("Nobody wins such a game.")
