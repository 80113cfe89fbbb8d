"""What each sentence of the English rule sheet claims, as a check on the rules or on real play.

`FACTS` pairs a pattern with a function of the rules and the pattern's groups. A sentence that no
pattern fits fails the test, so a new sentence needs its fact.
"""

import random
import re
from collections import Counter
from functools import lru_cache
from itertools import combinations, islice, pairwise

import kortdomino as kd
from tests.generated.random_variants import positions

FACTS = {}
RANKS = {rank.symbol: rank for rank in kd.Rank}
SIGNS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/"}


def fact(pattern):
    return lambda check: FACTS.setdefault(pattern, check)


def untrue_sentences(sheet, rules):
    text = re.sub(r"^Variant [^:]*: ", "", sheet, flags=re.M)
    for sentence in re.split(r"(?<=[^.]\.)\s+", text):
        fits = [
            (found, FACTS[p]) for p in FACTS if (found := re.fullmatch(rf"(?:{p})\.", sentence))
        ]
        if not fits or not all(check(rules, *found.groups()) for found, check in fits):
            yield sentence


# Reading the sheet's lists


def items(text):
    return re.split(", | and | or ", text)


def numbers(text):
    ends = [list(map(int, re.findall(r"\d+", item))) for item in items(text)]
    return [number for pair in ends for number in range(pair[0], pair[-1] + 1)]


def ranks(text):
    named = [[RANKS[item]] if item in RANKS else numbers(item) for item in items(text)]
    return {kd.Rank(rank) for some in named for rank in some}


def cards(rules, text):
    """Return the cards of the deck that a list names, or None if it names any that is not there."""
    found = []
    for item in map(str.upper, items(text)):
        symbol = re.sub(r"^ANY |^A (?=JOKER)|.*\(|\)", "", item)
        named = [card for card in set(rules.cards) if symbol in (str(card), card.rank.symbol)]
        if not named:
            return None
        found += named
    return found


def ranks_of(some):
    return {card.rank for card in some}


def wild(rules):
    return [card for card in rules.cards if rules.is_wild(card)]


def deciders(rules, hook):
    return rules.to_dict()["changed_by"].get(hook, [])


# Watching play


@lru_cache(maxsize=4)
def steps(rules):
    """Return each position of some games, together with the next one."""
    games = (positions(kd.Game.deal(rules, seed=n), random.Random(n), 0) for n in range(3))
    return [step for game in games for step in pairwise(islice(game, 120))]


def last_turn(before, after):
    return [*after.history, after.turn][len(before.history)]


def moves(rules, kind):
    """Return the steps in which this kind of action was played, each with its turn."""
    turns = [(before, after, last_turn(before, after)) for before, after in steps(rules)]
    return [step for step in turns if isinstance(step[2].actions[-1], kind)]


def endings(rules):
    return [after for _, after in steps(rules) if after.is_over]


def side_of(rules, seat):
    return next(t for t in rules.teams if seat in t) if rules.shared_dominoes else (seat,)


def finished(game):
    seats = range(game.rules.players)
    return {n for n in seats if not any(game.seats[m].dominoes for m in side_of(game.rules, n))}


def with_teams(rules, seats):
    return {seat for team in rules.teams if set(team) & set(seats) for seat in team}


def finishing_wins(rules):
    return not deciders(rules, "winners") and all(
        bool(finished(game)) == (game.is_over and game.outcome.ending == "won")
        and (not finished(game) or finished(game) & set(game.outcome.winners))
        for _, game in steps(rules)
        if not game.turn.actions
    )


def round_is_played_out(rules, has_finished):
    return all(
        game.is_over == any(map(has_finished(game), range(rules.players)))
        or (game.is_over and game.outcome.ending != "won")
        for _, game in steps(rules)
        if not game.turn.actions and not len(game.history) % rules.players
    ) and all(
        not len(game.history) % rules.players
        for game in endings(rules)
        if game.outcome.ending == "won"
    )


def makes(rules, sign):
    """Say whether plain cards can be combined by this sign, judging by pairs that the deck has."""
    plain = {rules.card_values(card): card for card in rules.cards if not rules.is_wild(card)}
    for ((b,), low), ((a,), high) in combinations(sorted(plain.items()), 2):
        result = {"+": a + b, "-": a - b, "*": a * b, "/": a / b}[sign]
        if result <= 150 and result == int(result) and result not in rules.totals([low, high]):
            return False
    return True


# Words that define a term, or give advice, and so claim nothing about these rules


for words in [
    "In Kortdomino, you get rid of your dominoes by matching them with playing cards",
    "A blank has an end with no dots, and a double has two equal ends",
    "A round is as many turns as there are players",
    "Use each card once, in any order",
    "To match a domino, lay down one or more cards that make its value",
    "In the move, name the card that you give up",
    "Try to finish in as few turns as you can",
]:
    fact(words)(lambda rules: True)

# The goal

fact(r"(Seat .*) are a team")(lambda r, who: tuple(numbers(who)) in r.teams)
fact("Any other player is a team of one")(lambda r: min(map(len, r.teams)) == 1)
fact("You may match your team-mates' dominoes as well as your own")(lambda r: r.shared_dominoes)
fact(r"The variant (\S+) decides who wins")(lambda r, name: deciders(r, "winners") == [name])
fact("You win by matching all your dominoes")(lambda r: r.players == 1 and finishing_wins(r))
fact("A team wins as soon as it has no dominoes left")(
    lambda r: r.shared_dominoes and finishing_wins(r)
)
fact("A team wins as soon as one of its players has no dominoes left")(
    lambda r: not r.shared_dominoes and finishing_wins(r)
)
fact("The first player to match all their dominoes wins")(
    lambda r: len(r.teams) == r.players and finishing_wins(r)
)
fact("A variant may make more happen at the end of a turn")(lambda r: deciders(r, "turn_effects"))

# The pieces and the deal

fact(r"This game has (\d+) players?")(lambda r, count: int(count) == r.players)
fact("It can be played by (.*) players")(lambda r, text: tuple(numbers(text)) == r.player_counts)
fact(r"There are (\d+) cards: (.*)")(
    lambda r, count, text: (int(count), ranks(text)) == (len(r.cards), ranks_of(r.cards))
)
fact("The suits are (.*)")(
    lambda r, text: set(re.findall(r"\((.)\)", text)) == {card.suit for card in r.cards} - {None}
)
fact(r"You need (\d+) decks for that")(
    lambda r, count: int(count) == max(Counter(card for card in r.cards if card.suit).values())
)
fact(r"You need (\d+) sets for that")(lambda r, n: int(n) == max(Counter(r.dominoes).values()))


def set_up_to(top):
    halves = range(kd.Domino.parse(top).high + 1)
    return {kd.Domino(low, high) for low in halves for high in halves}


@fact(r"There are (\d+) dominoes, from (\S+) to (\S+)")
def _(rules, count, lowest, highest):
    named = {domino for domino in set_up_to(highest) if domino >= kd.Domino.parse(lowest)}
    return (int(count), named) == (len(rules.dominoes), set(rules.dominoes))


fact(r"There are (\d+) dominoes")(lambda r, count: int(count) == len(r.dominoes))
fact(r"Take a set that goes up to (\S+), and leave out (.*)")(
    lambda r, top, rest: set_up_to(top) - set(map(kd.Domino.parse, items(rest))) == set(r.dominoes)
)


@fact(r"(Each player|Every other player|Seat \d+) gets (\d+) cards? and (\d+) domino(?:es)? (.*)")
def _(rules, who, hand_size, count, kinds):
    said = {kind: int(number) for number, kind in re.findall(r"(\d+) (blank|double|other)", kinds)}

    def kind_of(domino):
        return "blank" if domino.is_blank else "double" if domino.is_double else "other"

    fits = [
        (len(seat.hand), len(seat.dominoes), Counter(map(kind_of, seat.dominoes)))
        == (int(hand_size), int(count), said)
        for seat in kd.Game.deal(rules, seed=0).seats
    ]
    if who.startswith("Seat"):
        return fits[numbers(who)[0]]
    return all(fits) if who == "Each player" else sum(fits) > 1


def open_seats(rules):
    seats = kd.Game.deal(rules, seed=0).view(None).seats
    return [number for number, seat in enumerate(seats) if seat.hand is not None]


fact("Everyone's dominoes and cards lie face up")(lambda r: len(open_seats(r)) == r.players)
fact("Your dominoes lie face up, and your cards are secret")(
    lambda r: len(open_seats(r)) < r.players
)
fact("But everyone can see the cards of (.*)")(lambda r, who: numbers(who) == open_seats(r))
fact("The spare cards lie face down .* to start the discard pile")(
    lambda r: len(r.cards) > sum(r.hand_sizes)
)
fact("The spare dominoes lie face down, .*|Or you may trade one domino .*")(
    lambda r: kd.Game.deal(r, seed=0).boneyard
)

# Values


@fact(r"((?!The |Any other|A domino|A card).*) is (wild: you may count it as|worth) (\d.*)")
def _(rules, names, verb, values):
    claim = verb != "worth", tuple(numbers(values))
    named = cards(rules, names)
    return named and all((rules.is_wild(c), rules.card_values(c)) == claim for c in named)


@fact("(.*) is worth nothing, so you can only trade it")
def _(rules, names):
    return (named := cards(rules, names)) and not any(map(rules.card_values, named))


@fact("(A|Any other) card is worth its number")
def _(rules, which):
    plain = [c for c in rules.cards if 2 <= c.rank <= 10 and rules.card_values(c) == (c.rank,)]
    return len(plain) == len(rules.cards) if which == "A" else plain


fact(r"The domino(?:es)? (.*) (?:is|are each) worth (.*)")(
    lambda r, names, values: all(
        domino in r.dominoes and r.domino_values(domino) == tuple(numbers(values))
        for domino in map(kd.Domino.parse, items(names))
    )
)


@fact(r"(A|Any other) domino is worth the number of pips \(dots\) on its two ends together")
def _(rules, which):
    usual = [rules.domino_values(domino) == (domino.total,) for domino in rules.dominoes]
    return all(usual) if which == "A" else any(usual)


fact("To match a domino, lay down one or more cards that add up to its value")(
    lambda r: makes(r, "+") and len(r.totals(r.cards[:1] * 2)) < 2 * len(r.totals(r.cards[:1]))
)
fact(
    "(?:You may|In a match, you may) ((?:add|subtract|multiply|divide).*?)(?: the cards' values)?"
)(lambda r, words: all(makes(r, SIGNS[word]) for word in items(words)))
fact(r"No step may give a fraction, or go below 0 or above (\d+)")(
    lambda r, most: max(r.totals(r.cards[-4:]), default=0) <= int(most)
)


@fact(r"For example, the cards (.*) match the domino (\S+), since (.*) = (\d+)")
def _(rules, names, domino, calculation, total):
    held = kd.Hand(items(names))
    can_be_held = (
        held <= rules.cards and len(held) <= rules.hand_size and domino in map(str, rules.dominoes)
    )
    is_true = eval(calculation.replace("\u00d7", "*").replace("\u00f7", "/")) == int(total)
    return can_be_held and is_true and rules.is_match(domino, held)


# A turn

fact(r"The variant (\S+) decides who starts")(lambda r, n: deciders(r, "first_player") == [n])
fact("Choose who starts, and take turns to the left")(
    lambda r: not deciders(r, "first_player") and kd.Game.deal(r, seed=0).next_player == 1
)
fact("On your turn, you may match or trade")(
    lambda r: (
        deciders(r, "veto_action") or kd.TradeCards in map(type, steps(r)[0][0].legal_actions())
    )
)
fact("A matched domino and its cards stay out of the game")(
    lambda r: all(
        set(old.matches) <= set(new.matches)
        for before, after in steps(r)
        for old, new in zip(before.seats, after.seats, strict=True)
    )
)


@fact("Once you have made a match, you (must go on matching .*|may match again, or pass to stop)")
def _(rules, duty):
    may_stop = [kd.Pass() in g.legal_actions() for g, _ in steps(rules) if g.turn.actions]
    return set(may_stop) <= {duty.startswith("may")}


fact("If you use up your cards, draw a new hand and carry on")(
    lambda r: all(game.seats[game.turn.player].hand for game, _ in steps(r) if game.turn.actions)
)
fact("At the end of your turn, draw until your hand is full again")(
    lambda r: all(
        len(after.seats[turn.player].hand) >= r.hand_sizes[turn.player]
        for before, after, turn in moves(r, kd.Action)
        if after.turn != turn and after.foundation and turn.player not in finished(after)
    )
)
fact(r"A variant may make your hand grow by (?:up to )?(\d+) cards?")(
    lambda r, count: int(count) == r.extra_cards
)
fact("To trade cards, put one or more on the discard pile, and draw new ones .*")(
    lambda r: all(
        after.discard_pile.top == turn.actions[-1].cards[-1]
        for _, after, turn in moves(r, kd.TradeCards)
        if not (turn.turned_over or turn.effects)
    )
)
fact("A trade is your whole turn")(
    lambda r: all(
        len(turn.actions) == 1 and after.turn.number > turn.number
        for _, after, turn in moves(r, kd.TradeCards | kd.TradeDomino)
    )
)
fact("If you have no move to make, you pass")(
    lambda r: all(
        len(before.legal_actions()) == 1 or before.turn.actions
        for before, _, _ in moves(r, kd.Pass)
    )
)
fact("When the foundation runs out, (shuffle|turn) the discard pile (?:over )?to make a new one")(
    lambda r, verb: r.shuffle_on_turnover == (verb == "shuffle")
)


@fact(r"Instead of matching or trading, you may play '(\w+)(.*?)'(?: with at most (\d+) cards?)?.*")
def _(rules, verb, slots, most):
    [form] = [form for form in rules.extra_actions if form.verb == verb]
    said = slots.split().count("CARD"), most and int(most), "DOMINO" in slots, "SEAT" in slots
    only_ever_alone = all(len(turn.actions) == 1 for _, _, turn in moves(rules, kd.ExtraAction))
    return only_ever_alone and said == (form.cards, form.max_cards, form.domino, form.seat)


# The end


@fact(r"(?:If nobody has won after|The game stops after) (\d+) rounds?(?:, the game stops)?")
def _(rules, rounds):
    stopped = [len(game.history) for game in endings(rules) if game.outcome.ending == "round-limit"]
    return int(rounds) == rules.round_limit and set(stopped) <= {int(rounds) * rules.players}


@fact("The game also stops if no match is possible because the cards cannot add up")
def _(rules):
    """With no cards at all, nothing adds up."""
    dominoes = [[domino] for domino in rules.dominoes[: rules.players]]
    hands = [""] * rules.players
    game = kd.Game.from_position(rules, hands=hands, dominoes=dominoes, foundation="", boneyard="")
    return game.after("pass").is_over


fact(r"The variant (\S+) then decides who wins")(
    lambda r, name: deciders(r, "stalemate_winners") == [name]
)
fact("Nobody wins such a game")(
    lambda r: (
        not deciders(r, "stalemate_winners")
        and not any(game.outcome.winners for game in endings(r) if game.outcome.ending != "won")
    )
)

# The variants' own words

fact("Changes (.*)")(lambda r, hooks: all(deciders(r, hook) for hook in items(hooks)))


@fact("It changes nothing")
def _(rules):
    """One of the variants can be left out, and the games go just as they did."""
    needed = [each for each in rules.variants if each.name == "solitaire"]
    fewer = combinations(rules.variants, len(rules.variants) - 1)
    fewer = [some for some in fewer if set(needed) <= set(some)]
    others = (kd.make_rules(rules.players, variants=some) for some in fewer)
    played = [after.seats for _, after in steps(rules)]
    return any([after.seats for _, after in steps(each)] == played for each in others)


fact("A jack can make the next player miss a turn")(lambda r: kd.Rank.JACK in ranks_of(r.cards))
fact("A queen can turn play round")(lambda r: kd.Rank.QUEEN in ranks_of(r.cards))
fact("There are no (jack|queen)s, so nobody can (?:block|reverse)")(
    lambda r, name: kd.Rank.parse(name) not in ranks_of(r.cards)
)
fact(r"You all win together if you match everyone's dominoes (?:with)?in (\d+) rounds?")(
    lambda r, rounds: (len(r.teams), r.shared_dominoes, r.round_limit) == (1, True, int(rounds))
)
fact("Twos are wild")(lambda r: (twos := cards(r, "2")) and all(map(r.is_wild, twos)))
fact("A domino has up to nine pips on each end")(lambda r: max(d.high for d in r.dominoes) == 9)
fact("When someone has no dominoes left, the round is played to its end")(
    lambda r: round_is_played_out(r, lambda game: lambda seat: not game.seats[seat].dominoes)
)
fact("When a team has no dominoes left, the round is played to its end")(
    lambda r: r.shared_dominoes and round_is_played_out(r, lambda g: finished(g).__contains__)
)
fact("Everyone who has finished by then shares the win")(
    lambda r: all(
        set(game.outcome.winners) == with_teams(r, finished(game))
        for game in endings(r)
        if game.outcome.ending == "won"
    )
)


@fact(
    "Of those who have finished by then, .* most cards in matches wins|Any who are still level .*"
)
def _(rules):
    for game in (game for game in endings(rules) if game.outcome.ending == "won"):
        laid = Counter()
        for turn in game.history:
            cards = [card for move in turn.actions if type(move) is kd.Match for card in move.cards]
            laid.update(dict.fromkeys(with_teams(rules, [turn.player]), len(cards)))
        best = [n for n in finished(game) if laid[n] == max(map(laid.get, finished(game)))]
        if with_teams(rules, best) != set(game.outcome.winners):
            return False
    return True


@fact("If nobody finishes, the player or team with the fewest pips left wins, as long as .*")
def _(rules):
    for game in (game for game in endings(rules) if game.outcome.ending != "won"):
        pips = {t: sum(d.total for n in t for d in game.seats[n].dominoes) for t in rules.teams}
        best = [seat for team in pips if pips[team] == min(pips.values()) for seat in team]
        if sorted(best if len(pips) > 1 else []) != list(game.outcome.winners):
            return False
    return True


@fact(r"The player in seat (\d+) gets (.*) than usual")
def _(rules, seat, changes):
    rest = [each for each in rules.variants if each.name != "handicap"]
    usual, seat = kd.make_rules(rules.players, variants=rest), int(seat)
    said = {"card": 0, "domino": 0}
    for count, more, piece in re.findall(r"(\d+) (more )?(card|domino)", changes):
        said[piece] = int(count) if more else -int(count)
    return said == {
        "card": rules.hand_sizes[seat] - usual.hand_sizes[seat],
        "domino": rules.drafts[seat].total - usual.drafts[seat].total,
    }


def unhandicapped(rules):
    seats = {each.options["seat"] for each in rules.variants if each.name == "handicap"}
    return set(range(rules.players)) - seats


fact(r"The usual hand has (\d+) cards?")(
    lambda r, size: all(r.hand_sizes[seat] == int(size) for seat in unhandicapped(r))
)
fact(r"The usual number of dominoes is (\d+)")(
    lambda r, count: all(r.drafts[seat].total == int(count) for seat in unhandicapped(r))
)
fact(r"There (?:is|are) (\d+) decks?")(lambda r, count: r.cards.count(r.cards[0]) == int(count))
fact(r"There (?:is|are) (\d+) sets? of dominoes")(
    lambda r, count: r.dominoes.count(r.dominoes[0]) == int(count)
)
fact("You may stop matching when you like")(lambda r: not r.must_continue)
fact("The discard pile is shuffled before it is used again")(lambda r: r.shuffle_on_turnover)


@fact(r"Each deck has (\d+) jokers?, and (?:it is|they are) wild")
def _(rules, count):
    decks = rules.cards.count(rules.cards[0])
    return (
        rules.is_wild("JOKER") and rules.cards.count(kd.Card.parse("JOKER")) == int(count) * decks
    )


fact("No card is wild")(lambda r: not wild(r))
fact("Everyone can see everyone's cards")(lambda r: len(open_seats(r)) == r.players)
fact(r"Everyone can see the cards of the player in seat (\d+)")(
    lambda r, seat: int(seat) in open_seats(r)
)
fact("You and the player opposite you are partners, and you win together")(
    lambda r: all(b - a == r.players / 2 for a, b in r.teams)
)
fact("You may match each other's dominoes, and you must match them all")(
    lambda r: r.shared_dominoes
)


@fact("A winner scores one point for each pip that is left on the rivals' dominoes")
def _(rules):
    return all(
        game.outcome.scores[seat]
        == sum(
            domino.total
            for rival in set(range(rules.players)) - with_teams(rules, [seat])
            for domino in game.seats[rival].dominoes
        )
        for game in endings(rules)
        for seat in game.outcome.winners
    )


fact("The deck keeps only these ranks: (.*)")(lambda r, text: ranks(text) == ranks_of(r.cards))
fact("A match takes at least two cards, unless the domino needs only 1")(
    lambda r: (
        {
            r.domino_values(domino)
            for domino in r.dominoes
            for card in r.cards
            if r.is_match(domino, [card])
        }
        <= {(1,)}
    )
)
fact("You play alone")(lambda r: r.players == 1)
fact("You may play a king only alone, or with exactly one other card")(
    lambda r: (
        (kings := cards(r, "K")) and not any(r.is_match(domino, kings[:3]) for domino in r.dominoes)
    )
)
fact("You may exchange one of your cards for the top card of the discard pile")(
    lambda r: all(
        before.discard_pile.top in after.seats[turn.player].hand
        for before, after, turn in moves(r, kd.ExtraAction)
        if turn.actions[0].verb == "take"
    )
)
fact("There are no jacks, queens or kings, and no domino has more than 10 pips")(
    lambda r: not ranks_of(r.cards) & ranks("J, Q, K") and max(d.total for d in r.dominoes) <= 10
)
fact("The wild ranks are: (.*)")(lambda r, text: ranks(text) == ranks_of(wild(r)))
fact(r"A match may use at most (\d+) wild cards?")(
    lambda r, most: (
        wild(r) and not any(r.is_match(domino, wild(r)[: int(most) + 1]) for domino in r.dominoes)
    )
)
