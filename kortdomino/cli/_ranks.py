"""Reading a move that names cards by their ranks alone, such as "3-4 2+5" or "trade 9 9"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

import kortdomino as kd
from kortdomino._common.language import say
from kortdomino._common.words import spaced

_DOMINO = re.compile(r"([0-9]+) *[-|:/\u2010-\u2015\u2212] *([0-9]+)")
_NAMED_SEAT = re.compile(r" (to|til) (seat |plads )?[0-9]+$", re.IGNORECASE)
# A player may type the whole calculation. Only its cards count, and "= 10" is not one of them.
_SIGNS = re.compile(r"=\s*[0-9]*\s*$|[-+*/:=,;.()\[\]\u00b7\u00d7\u00f7\u2013\u2212]")
_TIMES = re.compile(r"(?<=[0-9AJQK) ])x(?=[0-9AJQK( ])", re.IGNORECASE)
_FILLERS = re.compile(
    r"\b(plus|minus|times|divided by|take away|gange|divideret med|the|an|en|et|med|og)\b"
    r"|\b(with|and)( a(?= [0-9a-z]))?\b"
    r"|(?<=[0-9])'?er\b",  # in Danish, a seven is "en 7'er"
    re.IGNORECASE,
)
_WORDS_IN_A_CARD = 3  # as in "queen of hearts"

Word = kd.Card | kd.Rank | str


def action_by_ranks(line: str, view: kd.View) -> kd.Action | None:
    """Return the first legal action that fits the text, or else one that will be refused.

    It returns None if the text is no move at all.
    """
    verb, rest = _verb_and_rest(line)
    form = next((form for form in view.rules.extra_actions if form.verb == verb), None)
    rest, seat = _without(_NAMED_SEAT, rest) if form and form.seat else (rest, "")
    rest, domino = _without(_DOMINO, rest)
    words = list(_words(_FILLERS.sub(" ", _SIGNS.sub(" ", _TIMES.sub(" ", rest))).split()))
    ranks = [word for word in words if isinstance(word, kd.Rank)]
    named = [word for word in words if isinstance(word, kd.Card)]
    if not words or not (form or verb in ("match", "trade")):
        return None
    if unknown := [word for word in words if isinstance(word, str)]:
        if not ranks:
            return None
        raise kd.NotationError(say("{word} is not a card or a domino", word=repr(unknown[0][:40])))
    if verb == "match" and not domino:
        raise kd.NotationError(say("type a domino and then your cards, as in '4-6 3 7'"))

    def with_cards(cards: Sequence[kd.Card]) -> kd.Action:
        text = spaced([verb, domino, *named, *cards, seat])
        return kd.parse_action(text, rules=view.rules)

    try:  # any suit will do, to see whether the rest of the text is a move
        with_cards([kd.Card(rank, kd.Suit.CLUBS) for rank in ranks])
    except kd.NotationError:
        return None
    if verb == "trade":
        _check_not_a_domino(rest, view)
    first_try = with_cards(_cards_of(ranks, view.hand, named))
    return next((each for each in view.legal_actions() if _fits(each, first_try, named)), first_try)


def _verb_and_rest(line: str) -> tuple[str, str]:
    parts = re.fullmatch(r"([a-zA-Z]*)(.*)", line, re.DOTALL)
    assert parts is not None
    return parts[1].lower() or "match", parts[2]


def _without(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    """Return the text less the first place where the pattern is found, and what was there."""
    found = pattern.search(text)
    return pattern.sub(" ", text, count=1), found[0] if found else ""


def _words(texts: list[str]) -> Iterator[Word]:
    while texts:
        word, length = _first_word(texts)
        yield word
        texts = texts[length:]


def _first_word(texts: list[str]) -> tuple[Word, int]:
    """Read a card, a rank or any other word, and say how many of the texts it took."""
    for length in range(1, _WORDS_IN_A_CARD + 1):
        with suppress(kd.NotationError):
            return kd.Card.parse(" ".join(texts[:length])), length
    with suppress(kd.NotationError):
        return kd.Rank.parse("A" if texts[0].lower() in ("1", "one") else texts[0]), 1
    return texts[0], 1


def _cards_of(ranks: Sequence[kd.Rank], hand: kd.Hand, named: Sequence[kd.Card]) -> list[kd.Card]:
    """Choose a card of each rank from those in the hand that the player has not named in full."""
    spare, chosen = list((Counter(hand) - Counter(named)).elements()), []
    for rank in ranks:
        card = next((card for card in spare if card.rank is rank), None)
        if card is None:
            held = any(card.rank is rank for card in hand)
            too_few = say("you do not hold that many cards of the rank {rank}", rank=rank.symbol)
            raise kd.NotationError(too_few if held else say("you hold no {card}", card=rank.symbol))
        spare.remove(card)
        chosen.append(card)
    return chosen


def _fits(action: kd.Action, wanted: kd.Action, named: Sequence[kd.Card]) -> bool:
    def without_suits(each: kd.Action) -> object:
        extra = (each.verb, each.seat) if isinstance(each, kd.ExtraAction) else None
        return type(each), extra, each.domino, [card.rank for card in each.cards]

    is_alike = without_suits(action) == without_suits(wanted)
    return is_alike and Counter(named) <= Counter(action.cards)


def _check_not_a_domino(text: str, view: kd.View) -> None:
    """Refuse "trade 5 6" from a player who has the domino 5-6."""
    if not (ends := re.fullmatch(r"\W*([0-9]+)[^\w+]+([0-9]+)\W*", text)):
        return
    pips = sorted(map(int, ends.groups()))
    for domino in view.seats[view.turn.player].dominoes:
        if [domino.low, domino.high] == pips:
            cards = f"{domino.low}+{domino.high}"
            with suppress(kd.NotationError):
                cards = spaced(_cards_of(list(map(kd.Rank, pips)), view.hand, ()))
            raise kd.NotationError(
                say(
                    "that could be a domino or two cards; type 'trade {domino}' for the domino, "
                    "or 'trade {cards}' for the cards",
                    domino=domino,
                    cards=cards,
                )
            )
