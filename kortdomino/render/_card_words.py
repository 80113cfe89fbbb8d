"""The rule sheet's sentences about the pieces, and about what each of them is worth."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby

import kortdomino as kd
from kortdomino._common.language import say, say_counted
from kortdomino._common.phrases import alternatives, any_one_of, each_of, runs_of

_RANK_NAMES = {
    kd.Rank.ACE: say("an ace (A)"),
    kd.Rank.JACK: say("a jack (J)"),
    kd.Rank.QUEEN: say("a queen (Q)"),
    kd.Rank.KING: say("a king (K)"),
    kd.Rank.JOKER: say("a joker"),
}
_SUIT_NAMES = {
    kd.Suit.CLUBS: say("clubs (C)"),
    kd.Suit.DIAMONDS: say("diamonds (D)"),
    kd.Suit.HEARTS: say("hearts (H)"),
    kd.Suit.SPADES: say("spades (S)"),
}
_OPERATIONS = {
    "+": say("add"),
    "-": say("subtract"),
    "\u00d7": say("multiply"),
    "\u00f7": say("divide"),
}


def pieces(rules: kd.Rules) -> Iterator[str]:
    ranks = sorted({card.rank for card in rules.cards})
    numbers = runs_of(rank.value for rank in ranks if rank not in _RANK_NAMES)
    pictures = [rank.symbol for rank in ranks if rank > kd.Rank.TEN]
    yield say(
        "There are {count} cards: {ranks}.",
        count=len(rules.cards),
        ranks=each_of(["A"] * (kd.Rank.ACE in ranks) + numbers + pictures),
    )
    if suits := sorted({card.suit for card in rules.cards if card.suit}):
        yield say("The suits are {suits}.", suits=each_of([_SUIT_NAMES[suit] for suit in suits]))
    if (decks := _copies(card for card in rules.cards if card.suit)) > 1:
        yield say("You need {count} decks for that.", count=decks)
    yield _domino_set(rules.dominoes)
    if (sets := _copies(rules.dominoes)) > 1:
        yield say("You need {count} sets for that.", count=sets)


def _domino_set(dominoes: Sequence[kd.Domino]) -> str:
    top = max(domino.high for domino in dominoes)
    whole_set = [kd.Domino(low, high) for low in range(top + 1) for high in range(low, top + 1)]
    missing = sorted(set(whole_set) - set(dominoes))
    words = {"count": len(dominoes), "highest": whole_set[-1]}
    if all(domino < dominoes[0] and domino.is_blank for domino in missing):
        return say(
            "There are {count} dominoes, from {lowest} to {highest}.", lowest=dominoes[0], **words
        )
    return say(
        "There are {count} dominoes. Take a set that goes up to {highest}, and leave out "
        "{missing}.",
        missing=each_of([str(domino) for domino in missing]),
        **words,
    )


def _copies(pieces: Iterable[object]) -> int:
    return max(Counter(pieces).values(), default=0)


def card_values(rules: kd.Rules) -> Iterator[str]:
    """Name each card that is not simply worth the number on it."""
    deck = list(dict.fromkeys(rules.cards))
    named: defaultdict[tuple[bool, tuple[int, ...]], list[kd.Card]] = defaultdict(list)
    for card in deck:
        is_wild, values = rules.is_wild(card), rules.card_values(card)
        if is_wild or values != (card.rank,) or card.rank in _RANK_NAMES:
            named[is_wild, values].append(card)
    for (is_wild, values), cards in named.items():
        words = {"card": any_one_of(list(_names_of(cards, deck))), "values": alternatives(values)}
        if not values:
            yield say("{card} is worth nothing, so you can only trade it.", card=words["card"])
        elif is_wild:
            yield say("{card} is wild: you may count it as {values}.", **words)
        else:
            yield say("{card} is worth {values}.", **words)
    if not named:
        yield say("A card is worth its number.")
    elif sum(map(len, named.values())) < len(deck):
        yield say("Any other card is worth its number.")


def _names_of(cards: Iterable[kd.Card], deck: Sequence[kd.Card]) -> Iterator[object]:
    """Name some cards, letting a rank stand for all of its suits."""
    for rank, group in groupby(cards, lambda card: card.rank):
        chosen = list(group)
        if chosen == [card for card in deck if card.rank is rank]:
            yield _RANK_NAMES.get(rank) or say("any {number}", number=rank.symbol)
        else:
            yield from chosen


def domino_values(rules: kd.Rules) -> Iterator[str]:
    dominoes = list(dict.fromkeys(rules.dominoes))
    unusual: defaultdict[tuple[int, ...], list[str]] = defaultdict(list)
    for domino in dominoes:
        if rules.domino_values(domino) != (domino.total,):
            unusual[rules.domino_values(domino)].append(str(domino))
    for values, names in unusual.items():
        if values:
            yield say_counted(
                "The domino {dominoes} is worth {values}.",
                "The dominoes {dominoes} are each worth {values}.",
                len(names),
                dominoes=each_of(names),
                values=alternatives(values),
            )
        else:
            yield say("No cards can match {dominoes}.", dominoes=any_one_of(names))
    if not unusual:
        yield say("A domino is worth the number of pips (dots) on its two ends together.")
    elif sum(map(len, unusual.values())) < len(dominoes):
        yield say("Any other domino is worth the number of pips (dots) on its two ends together.")


def combining(rules: kd.Rules) -> Iterator[str]:
    """Say how the values of cards may be combined, unless they are simply added."""
    if rules.operations is None:
        yield say("A variant has its own way to combine two cards.")
        for low, high in _ordinary_pairs(rules):
            if set(totals := rules.totals([low, high])) - {low.rank + high.rank}:
                made = alternatives(totals)
                yield say("So {a} and {b} can make {result}.", a=high, b=low, result=made)
                break
    elif not rules.operations:
        yield say("Cards cannot be combined, so only one card at a time can make a match.")
    elif rules.operations != ("+",):
        operations = any_one_of([_OPERATIONS[sign] for sign in rules.operations])
        yield say("You may {operations} the cards' values.", operations=operations)


def _ordinary_pairs(rules: kd.Rules) -> Iterator[tuple[kd.Card, kd.Card]]:
    """Yield pairs of cards that make clear examples, if a hand can hold two."""
    one_of_each_rank = {card.rank: card for card in rules.cards if not rules.is_wild(card)}
    numbers = [card for rank, card in one_of_each_rank.items() if rank is not kd.Rank.ACE]
    return combinations(numbers if rules.hand_size > 1 else (), 2)


def example_match(rules: kd.Rules) -> Iterator[str]:
    """Show a match of two ordinary cards, if the rules have one."""
    for cards in _ordinary_pairs(rules):
        for domino in reversed(dict.fromkeys(rules.dominoes)):
            # Cards that are like the domino's ends would suggest a rule that does not exist.
            is_misleading = any(card.rank in (domino.low, domino.high) for card in cards)
            if not is_misleading and rules.is_match(domino, cards):
                yield say(
                    "For example, the cards {cards} match the domino {domino}, since {sum}.",
                    cards=each_of([str(card) for card in cards]),
                    domino=domino,
                    sum=rules.explain_match(domino, cards),
                )
                return
