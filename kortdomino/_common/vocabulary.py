"""The words that a move may be typed with, in every language. Both readers use these.

Verbs and commands are in the catalogues, since they are shown as well as read.
"""

from typing import NamedTuple

from kortdomino._common.language import say

VERBS = (say("match"), say("trade"), say("pass"))
EXAMPLES = ("match 6-6 6H 6S", "trade AS 9C", "trade 5-6", "pass")
ALL = say("all")
"""As in "trade all"."""


class Vocabulary(NamedTuple):
    """One language's words. Spaces part the words, and `/` parts the spellings of one word."""

    ranks: str
    """From the ace to the king."""
    suits: str
    """Clubs, diamonds, hearts and spades."""
    numbers: str
    """From 0 to 20."""
    signs: str
    """Plus, minus, times, divided by, and equals."""
    ones: str
    """Words for an ace that may also be an article or a count, as in "a nine"."""
    joining: str
    """Words that stand between pieces."""
    fillers: str
    """Words that add nothing."""
    to_seat: str
    """The two words of "to seat 2"."""
    whole_hand: str
    """What may follow "trade", to trade every card. Each phrase ends at a `/`."""


ENGLISH = Vocabulary(
    ranks="ace two/deuce three four five six seven eight nine ten jack queen king",
    suits="clubs/club diamonds/diamond hearts/heart spades/spade",
    numbers="zero/blank one two three four five six seven eight nine ten eleven twelve thirteen "
    "fourteen fifteen sixteen seventeen eighteen nineteen twenty",
    signs="plus minus/take times/multiplied divided is/equals/makes",
    ones="a one",
    joining="with and",
    fillers="the an by away",
    to_seat="to seat",
    whole_hand="all/everything/all cards/all my cards/my hand",
)
DANISH = Vocabulary(
    ranks="es to tre fire fem seks syv otte ni ti bonde/knægt/knaegt dame/dronning konge",
    suits="klør/kloer ruder hjerter spar",
    numbers="nul/blank en/et to tre fire fem seks syv otte ni ti elleve tolv tretten fjorten "
    "femten seksten sytten atten nitten tyve",
    signs="plus minus gange divideret/delt er/giver",
    ones="en et",
    joining="med og",
    fillers="lig",
    to_seat="til plads",
    whole_hand="alle/alt/alle kort/alle kortene/alle mine kort/hele hånden",
)
_VOCABULARIES = (ENGLISH, DANISH)


def _meanings(meanings: str, *lists: str) -> dict[str, str]:
    """Map each spelling to its meaning. Every list has its words in the order of the meanings."""
    return {
        spelling: meaning
        for words in lists
        for meaning, spellings in zip(meanings.split(), words.split(), strict=True)
        for spelling in spellings.split("/")
    }


def _in_every_language(field: str) -> list[str]:
    return [getattr(words, field) for words in _VOCABULARIES]


def _words_in(*lists: str) -> frozenset[str]:
    return frozenset(" ".join(lists).replace("/", " ").split())


_RANKS, _SUITS = "A 2 3 4 5 6 7 8 9 10 J Q K", "C D H S"
# Danish initials are left out: a D would be both a queen and diamonds, a K a king and clubs.
RANK_SIGNS = _meanings(_RANKS, "a 2 3 4 5 6 7 8 9 10/t j q k")
RANK_WORDS = _meanings(_RANKS, *_in_every_language("ranks"))
SUIT_LETTERS = _meanings(_SUITS, "c d h s")
SUIT_SYMBOLS = _meanings(_SUITS, "♣/♧ ♦/♢ ♥/♡/❤ ♠/♤")
SUIT_WORDS = _meanings(_SUITS, *_in_every_language("suits"))
NUMBER_WORDS = _meanings(" ".join(map(str, range(21))), *_in_every_language("numbers"))
SIGNS = {"/": "/"} | _meanings("+ - * / = ( )", "+ -/\u2212 */x/\u00d7/\u00b7 :/\u00f7 = (/[ )/]")
SIGNS |= _meanings("+ - * / =", *_in_every_language("signs"))
SEAT_WORDS = _meanings("to seat", *_in_every_language("to_seat"))
ONES = _words_in(*_in_every_language("ones"))
JOINING_WORDS = _words_in(*_in_every_language("joining"))
FILLERS = _words_in(*_in_every_language("fillers"))
WHOLE_HAND = frozenset("/".join(_in_every_language("whole_hand")).split("/"))

PICTURES = {
    # Unicode's cards, which have a knight before the queen, and its two sets of dominoes.
    **{
        0x1F0A1 + 16 * row + column: f" {rank}{suit} "
        for row, suit in enumerate("SHDC")
        for column, rank in enumerate("A23456789TJ-QK")
        if rank != "-"
    },
    **dict.fromkeys((0x1F0BF, 0x1F0CF, 0x1F0DF), " JOKER "),
    **{
        first + place: f" {place // 7}-{place % 7} "
        for first in (0x1F031, 0x1F063)
        for place in range(49)
    },
}
"""A table for `str.translate`."""
