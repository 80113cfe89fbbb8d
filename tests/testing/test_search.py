"""`check_variant` reaches rare rules, tries only real games, and says what it never saw."""

import enum
import pickle
import random
import warnings
from collections import Counter

import attrs
import pytest

import kortdomino as kd
from kortdomino import variants
from kortdomino.effects import Reverse
from kortdomino.testing import UntriedRuleWarning, _untried, check_variant
from kortdomino.testing._players import stacked
from tests.helpers import BUNDLED, thinned
from tests.plugins import short_game
from tests.plugins.making import variant


def matches(view):
    return [action for action in view.turn.actions if isinstance(action, kd.Match)]


def ranks(action):
    return sorted(card.rank for card in action.cards)


def traded(view):
    action = view.turn.actions[0]
    return ranks(action) if isinstance(action, kd.TradeCards) else []


def crashing_if(hook, condition):
    if hook == "turn_effects":
        return variant(turn_effects=lambda view: [1 // 0] if condition(view) else None)
    return variant(stalemate_winners=lambda seats: [1 // 0] if condition(seats) else None)


RARE = {
    "four aces": ("turn_effects", lambda view: [1] * 4 in map(ranks, matches(view))),
    "a run of four": ("turn_effects", lambda view: [1, 2, 3, 4] in map(ranks, matches(view))),
    "three sevens traded": ("turn_effects", lambda view: traded(view) == [7, 7, 7]),
    "five court cards": ("turn_effects", lambda view: sum(r > 10 for r in traded(view)) == 5),
    "three blanks in a turn": (
        "turn_effects",
        lambda view: sum(match.domino.is_blank for match in matches(view)) >= 3,
    ),
    "eleven players": ("turn_effects", lambda view: len(view.seats) == 11 and matches(view)),
    "a late turn": ("turn_effects", lambda view: view.turn.number == 700),
    "no discard": ("turn_effects", lambda view: not view.discard_pile),
    "two have resigned": ("turn_effects", lambda view: sum(s.resigned for s in view.seats) == 2),
    "the limit, with no match": ("stalemate", lambda seats: not any(s.matches for s in seats)),
    "the limit, after matches": ("stalemate", lambda seats: all(s.matches for s in seats)),
    "the limit, after a resignation": ("stalemate", lambda seats: any(s.resigned for s in seats)),
    "the limit, at the largest table": ("stalemate", lambda seats: len(seats) == 12),
}


@pytest.mark.parametrize("name", thinned(RARE))
def test_a_crash_in_a_rare_rule_is_found(name):
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        check_variant(crashing_if(*RARE[name]))


def test_the_piles_are_run_dry_where_a_real_game_can_do_that():
    dry = crashing_if("turn_effects", lambda view: not view.foundation_size)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        check_variant(dry, "house:deck_count=1", players=6, games=1)


def test_a_die_in_a_rare_rule_is_found_and_named():
    die = random.Random(1)

    def turn_effects(view):
        if len(matches(view)) >= 4:
            yield kd.effects.Skip(die.randrange(len(view.seats)))

    with pytest.raises(AssertionError, match="must not use random"):
        check_variant(variant(turn_effects=turn_effects))


def test_a_rare_reason_is_translated():
    forgetful = variant(
        veto_match=lambda cards: "too many" if len(cards) > 3 else None,
        translate=lambda text: {}[text],
    )
    with pytest.raises(AssertionError, match="kortdomino_translate raised KeyError"):
        check_variant(forgetful)


def test_a_hook_sees_only_what_is_true_of_every_real_game():
    endings = Counter()

    def winners(seats, history, rules):
        assert [each.name for each in rules.variants] == ["custom"]
        assert history[-1].number == len(history)
        assert all(len(seat.dominoes) + len(seat.matches) == 5 for seat in seats)
        assert all(len(seat.hand) == 5 for seat in seats if seat.dominoes and not seat.resigned)

    def stalemate_winners(seats, history):
        endings[len(history) / len(seats)] += 1

    with pytest.warns(UntriedRuleWarning):
        check_variant(variant(winners=winners, stalemate_winners=stalemate_winners), games=2)
    assert list(endings) == [200]


@pytest.mark.parametrize("names", [[], ["jokers", "handicap:cards=2"], ["short-deck", "solitaire"]])
def test_a_stacked_opening_is_the_deal_with_its_hidden_cards_in_another_order(names):
    hands = set()
    for seed in range(50):
        deal = kd.new_game(variants=names, seed=seed)
        start = attrs.asdict(stacked(deal, random.Random(seed)), recurse=False)
        game = kd.Game.from_position(deal.rules, **start, seed=seed)
        assert game.view(None) == deal.view(None)
        hands.add(len({card.suit for card in game.seats[0].hand}))
    assert 1 in hands


def test_player_counts_are_read_one_at_a_time():
    steps = []
    noting = variant(scores=lambda seats: steps.append(len(seats)) or [0] * len(seats))
    check_variant(noting, players=(steps.append("next") or n for n in (2, 3)), games=1)
    assert steps.index(3) == steps.index("next", 1) + 1


def test_a_check_repeats_exactly():
    def calls():
        seen = []
        noting = variant(turn_effects=lambda view: seen.append(view.turn) or [Reverse()])
        check_variant(noting, players=3, games=1)
        return seen

    assert calls() == calls() != []


# What was never seen


def untried(*chosen, **keywords):
    with warnings.catch_warnings(record=True, action="always") as caught:
        check_variant(*chosen, **keywords)
    assert all(each.filename == __file__ for each in caught)
    return [(each.message.variant, each.message.hook or each.message.verb) for each in caught]


def keeping_every_card():
    deck = yield
    return [card for card in deck if card.rank != "8"]


def never_yielding(view):
    if view.turn.player == "0":
        yield Reverse()


@pytest.mark.parametrize(
    ("hook", "function"),
    [
        ("is_wild", lambda card: True if card.rank == "8" else None),
        ("hand_size", lambda seat: 4 if seat == 40 else None),
        ("extra_actions", lambda: []),
        ("first_player", lambda: None),
        ("veto_match", lambda cards: "no" if len(cards) > 5 else None),
        ("veto_action", lambda action: "no" if action == "pass" else None),
        ("turn_effects", never_yielding),
        ("turn_effects", lambda: []),
        ("winners", lambda seats: [n for n, seat in enumerate(seats) if len(seat.matches) > 5]),
        ("stalemate_winners", lambda ending: [0] if ending == "limit" else None),
        ("scores", lambda: None),
    ],
)
def test_a_hook_that_can_never_fire_gets_a_warning(hook, function):
    idle = variant(**{hook: function}, describe=lambda: None, translate=lambda: None)
    assert untried(idle, "jokers", players=2, games=1) == [("custom", f"kortdomino_{hook}")]


def test_a_wrapper_that_changes_nothing_gets_a_warning():
    idle = variant(wrapper=True, deck=keeping_every_card)
    assert untried(idle, players=2, games=1) == [("custom", "kortdomino_deck")]


def test_a_move_that_is_never_played_gets_a_warning():
    assert untried("action-cards", "short-deck:ranks=A-J", players=2, games=1) == [
        ("action-cards", "reverse")
    ]


@pytest.mark.parametrize(
    "hooks",
    [
        {"first_player": lambda: 0},
        {"must_continue": lambda: False},
        {"card_values": lambda card: () if card.rank is kd.Rank.JACK else None},
        {"hand_size": lambda players: 4 if players == 11 else None},
        {"scores": lambda seats: [0] * len(seats)},
    ],
    ids=" ".join,
)
def test_an_answer_that_looks_like_none_counts(hooks):
    assert untried(variant(**hooks), games=1) == []


def test_one_variants_answer_does_not_count_for_another():
    busy = variant("busy", turn_effects=lambda: [Reverse()])
    idle = variant("idle", turn_effects=never_yielding)
    assert untried(busy, idle, players=2, games=1) == [("idle", "kortdomino_turn_effects")]


def test_a_warning_says_what_to_do_and_survives_a_pickle():
    with pytest.warns(UntriedRuleWarning, match="Mend the rule .* check_game") as caught:
        check_variant(variant(scores=lambda: None), players=2, games=1)
    copy = pickle.loads(pickle.dumps(caught[0].message))
    assert (copy.variant, copy.hook, copy.verb) == ("custom", "kortdomino_scores", None)


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_no_bundled_variant_gets_a_warning(name):
    assert untried(name, games=2) == []


@pytest.mark.parametrize(
    "text",
    [
        "house:hand_size=4,deck_count=2,set_count=2,must_continue=no,shuffle_on_turnover=yes,"
        "round_limit=5,dominoes=3",
        "handicap:seat=2,cards=1,dominoes=1",
        "open-hands:seat=2",
        "partners:share_dominoes=true",
        "wild-cards:per_match=1",
    ],
    ids=lambda text: text.partition(":")[0],
)
def test_the_bundled_hooks_that_wait_for_an_option_fire_when_it_is_set(text, monkeypatch):
    monkeypatch.setattr(_untried, "_waits_for_options", lambda variant: False)
    assert untried(text.partition(":")[0], players=4, games=1) != []
    assert untried(text, players=4, games=1) == []


# The code in a failure's message


class Mood(enum.Enum):
    CALM, WILD = "calm", "wild"


@attrs.frozen
class FourOfAKind:
    mood: Mood = attrs.field(default=Mood.CALM, validator=attrs.validators.instance_of(Mood))

    @kd.hookimpl
    def kortdomino_veto_action(self, view):
        is_four_of_a_kind = len(view.hand) == 5 and view.hand[0].rank is view.hand[-2].rank
        return True if self.mood is Mood.WILD and is_four_of_a_kind and not view.history else None


class AfterResigning:
    @kd.hookimpl
    def kortdomino_turn_effects(self, view):
        return [1 // 0] if any(seat.resigned for seat in view.seats) else None


class AtTheLimit:
    @kd.hookimpl
    def kortdomino_stalemate_winners(self, seats):
        return [len(seats)]


class NotForFive:
    @kd.hookimpl
    def kortdomino_hand_size(self, players):
        return 10 // abs(players - 5)


class BadStart:
    @kd.hookimpl
    def kortdomino_first_player(self):
        return 2


class Notes:
    seen = {}  # noqa: RUF012

    @kd.hookimpl
    def kortdomino_turn_effects(self, view):
        before, self.seen[view.turn.number] = self.seen.get(view.turn.number - 1), view.turn.actions
        return [Reverse()] if before and isinstance(before[0], kd.Match) else None


@pytest.mark.parametrize(
    ("chosen", "shown"),
    [
        ([FourOfAKind(Mood.WILD), variants.Jokers(count=1)], "from_position"),
        ([AfterResigning(), short_game], "game.resign"),
        ([AtTheLimit(), "house:round_limit=4"], "new_game"),
        ([BadStart(), kd.make_rules(variants=["jokers"]).variants[0]], "new_game"),
        ([NotForFive(), kd.installed_variants()[0]], "players=5"),
        ([Notes()], "check_variant(*variants"),
    ],
    ids=lambda each: type(each[0]).__name__,
)
def test_the_code_in_a_failure_raises_the_same_error(chosen, shown):
    with pytest.raises((AssertionError, kd.VariantError)) as first:
        check_variant(*chosen)
    message = "\n".join([str(first.value), *getattr(first.value, "__notes__", ())])
    told, code = message.split("This code raises the same error:")
    with pytest.raises((AssertionError, kd.VariantError)) as again:
        exec(code, {})
    assert str(again.value).splitlines()[0] == told.splitlines()[0]
    assert shown in code
    assert len(code.splitlines()) <= 22


def test_the_code_can_be_pasted_beside_a_class_that_cannot_be_imported():
    class Local(BadStart):
        pass

    with pytest.raises(AssertionError) as first:
        check_variant(Local())
    with pytest.raises(kd.VariantError, match="a seat must be from 0 to 1, not 2"):
        exec(str(first.value).split("the same error:")[1], {"Local": Local})
