"""Variants generated from the closed set of answers and effects."""

import random
from functools import cache

import attrs
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import effects
from tests.plugins.making import variant

STANDARD = kd.make_rules()
EFFECTS = ["take", "swap", "draw", "give", "skip", "reverse", "cards", "again"]


@attrs.frozen(kw_only=True)
class Spec:
    """Settings, and answers that look random but depend only on `salt` and their arguments."""

    salt: int
    players: int
    deck: list
    dominoes: list
    hand_sizes: list
    drafts: list
    open: list
    teams: list
    forms: list
    operations: str
    halves_count: bool
    must_continue: bool
    shuffles: bool
    rounds: int
    picks_starter: bool
    match_vetoes: float
    action_vetoes: float
    effect_kinds: list
    winning: str | None
    scoring: bool
    shares: bool
    extra_cards: int
    extra_vetoes: float
    settles_stalemates: bool

    def dice(self, *arguments):
        return random.Random(repr((self.salt, *arguments)))

    def domino_values(self, domino):
        return [domino.total, domino.high - domino.low] if self.halves_count else [domino.total]

    def starter(self, facts):
        return self.dice(facts).randrange(self.players)

    def forbids_match(self, domino, cards):
        return self.match_vetoes and self.dice(domino, cards).random() < self.match_vetoes

    def forbids(self, action, hand, facts):
        return self.vetoes(action, hand, facts) or (
            isinstance(action, kd.ExtraAction) and self.vetoes_extra(action, hand, facts)
        )

    def vetoes(self, action, hand, facts):
        chance = self.action_vetoes
        return chance and self.dice(action, hand, facts[0], facts[4]).random() < chance

    def vetoes_extra(self, action, hand, facts):
        return self.extra_vetoes and self.dice(facts[0], hand, action).random() < self.extra_vetoes

    def stalemate_winners(self, ending, turns, hand_sizes):
        dice = self.dice(str(ending), turns, hand_sizes)
        named = dice.sample(range(self.players), dice.randint(0, min(2, self.players)))
        return named if self.settles_stalemates and dice.random() < 0.8 else None

    def effects(self, facts, names="ab"):
        return [effect for name in names for effect in self._effects(self.dice(name, facts), facts)]

    def _effects(self, dice, facts):
        for _ in range(dice.choice([0, 0, 1, 1, 3]) if self.effect_kinds else 0):
            seat, other = dice.randrange(self.players), dice.randrange(self.players)
            domino = dice.choice(facts[2][seat] or self.dominoes)
            yield {
                "take": effects.TakeDiscard(),
                "swap": effects.SwapHands(seat, other),
                "draw": effects.DrawDomino(seat),
                "give": effects.GiveDomino(domino, seat, other),
                "skip": effects.Skip(seat),
                "reverse": effects.Reverse(),
                "cards": effects.DrawCards(seat, dice.randint(1, 3)),
                "again": effects.PlayAgain(),
            }[dice.choice(self.effect_kinds)]

    def winners(self, number, counts):
        if self.winning == "late":
            return None if number % 7 == 0 else []
        if self.winning == "fewest":
            return [s for s, n in enumerate(counts) if n == min(counts)] if number > 9 else []
        return None

    def points(self, name, hand_sizes, winners):
        dice = self.dice(name, hand_sizes, winners)
        answers = self.scoring and dice.random() < 0.7
        return [dice.randint(-9, 9) for _ in hand_sizes] if answers else None

    def variants(self):
        """Return the spec as two variants, which must combine."""
        hooks = {
            "player_counts": lambda: [self.players],
            "deck": lambda: self.deck,
            "deck_count": lambda: 1,
            "domino_set": lambda: self.dominoes,
            "set_count": lambda: 1,
            "hand_size": lambda seat: self.hand_sizes[seat],
            "draft": lambda seat: kd.Draft(*self.drafts[seat]),
            "open_hand": lambda seat: seat in self.open,
            "teams": lambda: self.teams,
            "domino_values": lambda domino: self.domino_values(domino),
            "must_continue": lambda: self.must_continue,
            "shuffle_on_turnover": lambda: self.shuffles,
            "round_limit": lambda: self.rounds,
            "shared_dominoes": lambda: self.shares,
        }
        if self.operations != "+":
            hooks["combine_values"] = lambda a, b: [
                {"+": a + b, "-": a - b, "*": a * b}[sign] for sign in self.operations
            ]
        if self.picks_starter:
            hooks["first_player"] = lambda view: self.starter(facts_in(view))
        if self.match_vetoes:
            hooks["veto_match"] = lambda domino, cards: (
                "no" if self.forbids_match(domino, cards) else None
            )
        if self.action_vetoes:
            hooks["veto_action"] = lambda action, view: (
                "no" if self.vetoes(action, list(view.hand), facts_in(view)) else None
            )
        if self.settles_stalemates:
            hooks["stalemate_winners"] = lambda seats, ending, history: self.stalemate_winners(
                ending, len(history), [len(seat.hand) for seat in seats]
            )
        if self.winning:
            hooks["winners"] = lambda seats, turn: self.winners(
                turn.number, [len(seat.dominoes) for seat in seats]
            )
        return [
            variant("a", **hooks, **self._shared_hooks("a", self.forms[:1])),
            variant("b", **self._shared_hooks("b", self.forms[1:])),
        ]

    def _shared_hooks(self, name, forms):
        hooks = {
            "extra_actions": lambda: forms,
            "extra_cards": lambda: self.extra_cards if name == "b" else 0,
            "scores": lambda seats, winners: self.points(
                name, [len(seat.hand) for seat in seats], list(winners)
            ),
        }
        if forms and self.extra_vetoes:
            verbs = [form.verb for form in forms]
            hooks["veto_extra"] = lambda action, view: (
                "no"
                if action.verb not in verbs  # it must never see another variant's move
                or self.vetoes_extra(action, list(view.hand), facts_in(view))
                else None
            )
        if self.effect_kinds:
            hooks["turn_effects"] = lambda view: self.effects(facts_in(view), name)
        return hooks


def facts_in(view):
    seats = view.seats
    return (
        (view.turn.number, view.turn.player, view.direction, list(view.turn.actions)),
        view.next_player,
        [list(seat.dominoes) for seat in seats],
        [seat.hand_size if seat.hand is None else list(seat.hand) for seat in seats],
        ([seat.skips for seat in seats], [seat.resigned for seat in seats]),
        (list(view.discard_pile), view.foundation_size, view.boneyard_size),
    )


def random_spec(salt):
    dice = random.Random(salt)

    def sometimes(chance=0.4):
        return dice.random() < chance

    players = dice.choice([1, 2, 3, 3, 4, 4, 5])
    operations = dice.choice(["+"] * 12 + ["+-", "-*"])
    sizes = [dice.randint(1, 4 if operations == "+" else 3) for _ in range(players)]
    drafts = [(dice.randint(0, 1), dice.randint(0, 1), dice.randint(1, 2)) for _ in sizes]
    pools = [
        [d for d in STANDARD.dominoes if is_in(d)] * 2
        for is_in in (lambda d: d.low == 0, lambda d: d.low == d.high, lambda d: 0 < d.low < d.high)
    ]
    spare = dice.choice([0, 1, 6])
    sides = [dice.randrange(players) if sometimes() else seat for seat in range(players)]
    # Few cards and copies of them, so that piles are turned and run out.
    count = sum(sizes) + dice.choice([1, 2, 5, 12])
    verbs = ["add", "give", "knock"][: dice.choice([0, 0, 1, 3])]
    return Spec(
        salt=salt,
        players=players,
        deck=dice.choices(STANDARD.cards[:: dice.choice([1, 5])], k=count),
        dominoes=[
            domino
            for place, pool in enumerate(pools)
            for domino in dice.sample(pool, sum(draft[place] for draft in drafts) + spare)
        ],
        hand_sizes=sizes,
        drafts=drafts,
        open=[seat for seat in range(players) if sometimes(0.2)],
        teams=[[s for s in range(players) if sides[s] == side] for side in set(sides)],
        forms=[
            kd.ActionForm(
                verb,
                cards=dice.randint(0, min(2, max(sizes))),
                max_cards=dice.choice([None, None, 2, 9]),
                domino=sometimes(),
                seat=sometimes(),
            )
            for verb in verbs
        ],
        operations=operations,
        halves_count=sometimes(),
        must_continue=sometimes(0.7),
        shuffles=sometimes(),
        rounds=dice.choice([2, 6, 12]),
        picks_starter=sometimes(),
        match_vetoes=dice.choice([0, 0, 0.3]),
        action_vetoes=dice.choice([0, 0, 0.3, 0.9]),
        effect_kinds=dice.sample(EFFECTS, dice.choice([0, 0, 1, 2, 8, 8])),
        winning=dice.choice([None, None, "late", "fewest"]),
        scoring=sometimes(),
        shares=sometimes(),
        extra_cards=dice.randint(0, 2),
        extra_vetoes=dice.choice([0, 0.3, 0.9]),
        settles_stalemates=sometimes(),
    )


@cache
def rules_and_variants(salt):
    """Make the rules of a spec just once, since `combine_values` takes a while."""
    variants = random_spec(salt).variants()
    return kd.make_rules(variants=variants), variants


specs = st.integers(0, 2**32).map(random_spec)


def random_move(game, rng, resigning=0.04):
    """Return a legal action, or the number of a seat that resigns."""
    if rng.random() < resigning:
        return rng.choice([number for number, seat in enumerate(game.seats) if not seat.resigned])
    legal = game.legal_actions()
    return rng.choice(legal.matches if legal.matches and rng.random() < 0.5 else legal)


def positions(game, rng, resigning=0.04):
    yield game
    while not game.is_over:
        move = random_move(game, rng, resigning)
        yield (game := game.resign(move) if isinstance(move, int) else game.after(move))
