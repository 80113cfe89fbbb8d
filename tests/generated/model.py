"""The whole game written out the slow, plain way. It shares no code with the library's play.

It takes its settings and its answers from a `Spec`, and none from `Rules`.
"""

import hashlib
from functools import cache
from itertools import combinations, product

import kortdomino as kd
from kortdomino import effects


def numbers(seed, purpose, counter, count):
    data = hashlib.shake_128(f"kortdomino:{seed}:{purpose}:{counter}".encode()).digest(8 * count)
    return [int.from_bytes(data[8 * place : 8 * place + 8]) for place in range(count)]


def shuffle(pieces, seed, purpose, counter):
    keys = numbers(seed, purpose, counter, len(pieces))
    return [piece for _, piece in sorted(zip(keys, pieces, strict=True))]


def choices(hand, size):
    return sorted(set(combinations(sorted(hand), size)))


@cache
def results(values, operations):
    """Return all that some numbers can make, by replacing any two with what they make."""
    if len(values) == 1:
        return set(values)
    found = set()
    for i, j in combinations(range(len(values)), 2):
        rest = [value for place, value in enumerate(values) if place not in (i, j)]
        b, a = sorted((values[i], values[j]))
        for made in ({"+": a + b, "-": a - b, "*": a * b}[sign] for sign in operations):
            if made <= 150:
                found |= results(tuple(sorted([*rest, made])), operations)
    return found


class Model:
    def __init__(self, spec, seed):
        self.spec, self.seed, self.seats = spec, seed, range(spec.players)
        cards = shuffle(sorted(spec.deck), seed, "cards", 0)
        self.hands = [[cards.pop(0) for _ in range(size)] for size in spec.hand_sizes]
        self.discards, self.foundation = [cards.pop(0)], cards
        box = sorted(spec.dominoes)
        pools = [
            [d for d in box if d.low == 0],
            [d for d in box if 0 < d.low == d.high],
            [d for d in box if 0 < d.low < d.high],
        ]
        pools = [shuffle(pool, seed, "pool", number) for number, pool in enumerate(pools)]
        self.dominoes = [
            [pool.pop(0) for pool, count in zip(pools, draft, strict=True) for _ in range(count)]
            for draft in spec.drafts
        ]
        self.boneyard = [domino for pool in pools for domino in pool]
        self.skips, self.resigned = [0] * spec.players, [False] * spec.players
        self.empty_since, self.history, self.outcome = {}, [], None
        self.number, self.mover, self.direction, self.actions = 1, 0, 1, []
        self.applied, self.drawn, self.owners, self.turnovers = [], [], [], 0
        self.turn_over(0)
        self.turnovers = 0
        self.mover = spec.starter(self.facts()) if spec.picks_starter else 0

    def facts(self):
        """Return what a spectator sees, as `facts_in` reads it from a view."""
        order = [(self.mover + step * self.direction) % len(self.seats) for step in self.seats]
        return (
            (self.number, self.mover, self.direction, list(self.actions)),
            next((seat for seat in order[1:] if not self.resigned[seat]), self.mover),
            [sorted(own) for own in self.dominoes],
            [sorted(h) if s in self.spec.open else len(h) for s, h in enumerate(self.hands)],
            (list(self.skips), list(self.resigned)),
            (list(self.discards), len(self.foundation), len(self.boneyard)),
        )

    def mates(self, seat):
        """Return the seats whose dominoes this one may match, counting up from itself."""
        [team] = [team for team in self.spec.teams if seat in team]
        order = [(seat + step) % len(self.seats) for step in self.seats]
        return [each for each in order if each == seat or (self.spec.shares and each in team)]

    def to_match(self, seat):
        return [domino for mate in self.mates(seat) for domino in self.dominoes[mate]]

    def adds_up(self, domino, cards):
        spec = self.spec
        top = max(value for each in spec.dominoes for value in spec.domino_values(each))
        options = [range(1, top + 1) if card.rank == 13 else [int(card.rank)] for card in cards]
        if spec.operations == "+":
            made = {0}
            for values in options:
                made = {a + b for a in made for b in values}
        else:
            made = set().union(
                *(results(tuple(sorted(v)), spec.operations) for v in product(*options))
            )
        return bool(made & set(spec.domino_values(domino)))

    def legal(self):
        spec, hand, own = self.spec, self.hands[self.mover], sorted(set(self.dominoes[self.mover]))
        picks = [cards for size in range(len(hand)) for cards in choices(hand, size + 1)]
        found = [
            kd.Match(domino, cards)
            for domino in sorted(set(self.to_match(self.mover)))
            for cards in picks
            if self.adds_up(domino, cards) and not spec.forbids_match(domino, cards)
        ]
        if self.to_match(self.mover) and not self.actions:
            found += map(kd.TradeCards, picks)
            found += [kd.TradeDomino(domino) for domino in own if self.boneyard]
            others = [seat for seat in self.seats if seat != self.mover and not self.resigned[seat]]
            for form in spec.forms:
                sizes = range(form.cards, (form.max_cards or form.cards) + 1)
                shapes = product(
                    [each for size in sizes for each in choices(hand, size)],
                    own if form.domino else [None],
                    others if form.seat else [None],
                )
                found += [kd.ExtraAction(form.verb, *shape) for shape in shapes]
        facts = self.facts()
        found = [action for action in found if not spec.forbids(action, sorted(hand), facts)]
        may_stop = self.actions and not spec.must_continue
        return [*found, kd.Pass()] if may_stop or not found else found

    def play(self, action):
        hand, own = self.hands[self.mover], self.dominoes[self.mover]
        self.actions.append(action)
        for card in getattr(action, "cards", ()):
            hand.remove(card)
        if isinstance(action, kd.TradeCards):
            self.discard(action.cards)
        if isinstance(action, kd.TradeDomino):
            own.append(self.blind_draw("boneyard"))
            own.remove(action.domino)
            self.boneyard.append(action.domino)
        if isinstance(action, kd.Match):
            owner = next(s for s in self.mates(self.mover) if action.domino in self.dominoes[s])
            self.dominoes[owner].remove(action.domino)
            self.owners.append(owner)
            if not hand:
                self.draw_up()
            if any(isinstance(each, kd.Match) for each in self.legal()):
                return
        for effect in self.spec.effects(self.facts()):
            if isinstance(effect, effects.DrawCards):
                self.draw_cards(effect.seat, effect.count)
            elif self.takes_place(effect):
                self.applied.append(effect)
        if isinstance(action, kd.ExtraAction):
            self.discard(action.cards)
        self.draw_up()
        self.end_turn()

    def discard(self, cards):
        for card in sorted(cards):
            self.discards.insert(0, card)

    def turn_over(self, counter):
        if not self.foundation and self.discards:
            pile, self.discards, self.turnovers = self.discards, [], self.turnovers + 1
            purpose = "turnover" if self.turnovers == 1 else "turnover-again"
            shuffled = shuffle(pile, self.seed, purpose, counter)
            self.foundation = shuffled if self.spec.shuffles else pile[::-1]

    def draw_up(self):
        hand, size = self.hands[self.mover], self.spec.hand_sizes[self.mover]
        self.turn_over(self.number)
        while self.to_match(self.mover) and len(hand) < size and self.foundation:
            hand.append(self.foundation.pop(0))
            self.turn_over(self.number)

    def draw_cards(self, seat, count):
        hand, drawn = self.hands[seat], 0
        most = self.spec.hand_sizes[seat] + self.spec.extra_cards
        may_draw = self.to_match(seat) and not self.resigned[seat]
        while may_draw and drawn < count and len(hand) < most and self.foundation + self.discards:
            self.turn_over(self.number)
            hand.append(self.foundation.pop(0))
            self.turn_over(self.number)
            drawn += 1
        if drawn:
            self.applied.append(effects.DrawCards(seat, drawn))

    def blind_draw(self, purpose):
        self.boneyard.sort()
        [number] = numbers(self.seed, purpose, self.number, 1)
        return self.boneyard.pop(number % len(self.boneyard))

    def takes_place(self, effect):
        hands, dominoes, gone = self.hands, self.dominoes, self.resigned
        match effect:
            case effects.TakeDiscard() if self.discards and self.to_match(self.mover):
                if len(hands[self.mover]) >= self.spec.hand_sizes[self.mover]:
                    return False
                hands[self.mover].append(self.discards.pop(0))
            case effects.SwapHands(a, b) if a != b and not gone[a] and not gone[b]:
                hands[a], hands[b] = hands[b], hands[a]
            case effects.DrawDomino(a) if self.boneyard and not gone[a] and len(dominoes[a]) < 20:
                self.drawn.append(self.blind_draw(f"draw-domino-{len(self.drawn)}"))
                dominoes[a].append(self.drawn[-1])
            case effects.GiveDomino(domino, a, b) if a != b and not gone[a] and not gone[b]:
                if domino not in dominoes[a] or len(dominoes[b]) == 20:
                    return False
                dominoes[a].remove(domino)
                dominoes[b].append(domino)
            case effects.Skip(a) if not gone[a]:
                self.skips[a] += 1
            case effects.Reverse():
                self.direction *= -1
            case effects.PlayAgain() if self.to_match(self.mover) and effect not in self.applied:
                pass
            case _:
                return False
        return True

    def resign(self, seat):
        self.resigned[seat], self.skips[seat] = True, 0
        if seat == self.mover:
            self.actions.append(kd.Pass())
            self.end_turn()
        else:
            self.check_resignations()

    def end_turn(self, skipped=False):
        self.history.append(
            (self.mover, self.actions, self.applied, self.drawn, self.owners, skipped)
        )
        self.check_endings()
        if effects.PlayAgain() not in self.applied:
            self.mover = (self.mover + self.direction) % len(self.seats)
        self.number, self.turnovers = self.number + 1, 0
        self.actions, self.applied, self.drawn, self.owners = [], [], [], []
        if not self.outcome and (self.skips[self.mover] or self.resigned[self.mover]):
            self.skips[self.mover] = max(0, self.skips[self.mover] - 1)
            self.actions = [kd.Pass()]
            self.end_turn(skipped=True)

    def check_resignations(self):
        playing = [seat for seat in self.seats if not self.resigned[seat]]
        teams_left = [team for team in self.spec.teams if set(team) & set(playing)]
        if not playing or (len(teams_left) == 1 and len(self.spec.teams) > 1):
            self.finish("resigned", playing)

    def check_endings(self):
        self.empty_since = {
            seat: self.empty_since.get(seat, self.number)
            for seat in self.seats
            if not self.to_match(seat) and not self.resigned[seat]
        }
        self.check_resignations()
        if self.outcome:
            return
        named = self.spec.winners(self.number, [len(own) for own in self.dominoes])
        if named is None:
            named = sorted(
                self.empty_since,
                key=lambda s: (
                    self.empty_since[s],
                    (s - self.mover) * self.direction % len(self.seats),
                ),
            )[:1]
        if winners := [seat for seat in named if not self.resigned[seat]]:
            self.finish("won", winners)
        elif self.is_blocked():
            self.stalemate("blocked")
        elif self.number == self.spec.rounds * len(self.seats):
            self.stalemate("round-limit")

    def stalemate(self, ending):
        named = self.spec.stalemate_winners(ending, self.number, list(map(len, self.hands)))
        self.finish(ending, [seat for seat in named or () if not self.resigned[seat]])

    def is_blocked(self):
        spec, playing = self.spec, [seat for seat in self.seats if not self.resigned[seat]]
        if spec.forms or spec.effect_kinds or spec.operations != "+":
            return False
        piles = self.foundation + self.discards
        every_card = piles + [card for seat in playing for card in self.hands[seat]]
        every_domino = self.boneyard + [d for seat in playing for d in self.dominoes[seat]]
        return all(self.to_match(seat) for seat in playing) and not any(
            self.adds_up(domino, cards)
            for size in range(1, 6)
            for seat in playing
            if size <= spec.hand_sizes[seat]
            for cards in combinations(every_card if piles else self.hands[seat], size)
            for domino in (every_domino if self.boneyard else []) + self.to_match(seat)
        )

    def finish(self, ending, leaders):
        allies = [seat for team in self.spec.teams if set(team) & set(leaders) for seat in team]
        winners = sorted(seat for seat in allies if not self.resigned[seat])
        answers = [self.spec.points(name, list(map(len, self.hands)), winners) for name in "ab"]
        answers = [each for each in answers if each] or [[int(s in winners) for s in self.seats]]
        self.outcome = ending, winners, [sum(points) for points in zip(*answers, strict=True)]
