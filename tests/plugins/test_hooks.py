"""Each hook changes play, and variants combine as the manual says."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

import kortdomino as kd
from kortdomino import bots
from kortdomino.testing import check_variant
from tests.helpers import play, position, refusal, texts
from tests.plugins import short_game
from tests.plugins.making import rules_with, variant


def deal(*variants, players=None):
    return kd.new_game(players, variants=variants, seed=1)


@pytest.mark.parametrize(("counts", "default"), [([5, 4], 4), ({2, 3}, 3), (range(1, 31), 3)])
def test_player_counts(counts, default):
    custom = variant(player_counts=lambda: counts)
    assert len(deal(custom).seats) == default
    assert len(deal(custom, players=max(counts)).seats) == max(counts)


def test_deck_and_deck_count():
    game = deal(variant(deck=lambda: kd.Hand("AS 2S"), deck_count=lambda players: players * 4))
    assert {str(card) for seat in game.seats for card in seat.hand} == {"AS", "2S"}
    assert len(game.foundation) == 24 - 16


def test_domino_set_and_set_count():
    dominoes = [kd.Domino(0, 0), kd.Domino(9, 9), kd.Domino(1, 2)]
    game = deal(variant(domino_set=lambda: dominoes, set_count=lambda players: players * 3))
    assert texts(game.seats[0].dominoes) == ["0-0", "1-2", "1-2", "1-2", "9-9"]
    assert game.rules.card_values("KS") == tuple(range(1, 19))


def test_hand_size():
    game = deal(variant(hand_size=lambda players: players + 4))
    assert len(game.after(kd.TradeCards(game.seats[0].hand)).seats[0].hand) == 7


def test_draft():
    game = deal(variant(draft=lambda players: kd.Draft(2, 0, 0)))
    assert [[domino.low for domino in seat.dominoes] for seat in game.seats] == [[0, 0]] * 3


@pytest.mark.parametrize("players", [2, 3])
def test_draft_is_told_the_players_and_may_be_one_domino(players):
    game = deal(variant(draft=lambda players: kd.Draft(0, 0, players - 1)), players=players)
    assert [len(seat.dominoes) for seat in game.seats] == [players - 1] * players


def test_is_wild():
    custom = variant(is_wild=lambda card: True if str(card) == "QS" else None)
    game = position(["QS QH", ""], ["0-1", "0-2"], variants=[custom])
    assert texts(game.legal_actions().matches) == ["match 0-1 QS"]
    assert "QS K " in game.rules.explain()


def test_card_values():
    values = {1: [11, 1, 1], 2: [0], 3: [], 4: [10**30]}
    custom = variant(card_values=lambda card: values.get(card.rank))
    game = position(["AS 2S 3S 4S", ""], ["5-6 0-3", "0-2"], variants=[custom])
    assert texts(game.legal_actions().matches) == ["match 5-6 AS", "match 5-6 AS 2S"]
    assert str(refusal(game, "match 0-3 AS")) == "AS makes 1 or 11, but 0-3 needs 3"
    assert str(refusal(game, "match 0-3 3S")) == "3S makes no total, but 0-3 needs 3"
    assert "by rank; A: 1 or 11; 2: 0; 3: none; 4: " in game.rules.explain()


@pytest.mark.parametrize(
    ("values", "words"), [([1, 2], "1 or 2"), ([1, 2, 3], "1 to 3"), ([1, 2, 4], "1, 2 or 4")]
)
def test_a_refusal_lists_the_sums_without_filling_gaps(values, words):
    game = position(["AS", ""], ["5-6", "0-2"], variants=[variant(card_values=lambda: values)])
    assert str(refusal(game, "match 5-6 AS")) == f"AS makes {words}, but 5-6 needs 11"


def test_a_double_blank_is_matched_by_a_card_worth_nothing():
    custom = variant(
        domino_set=lambda: [kd.Domino(0, 0), *kd.make_rules().dominoes],
        card_values=lambda card: [0] if card.rank is kd.Rank.QUEEN else None,
    )
    game = position(["QS KS", ""], ["0-0", "0-2"], variants=[custom])
    assert texts(game.legal_actions().matches) == ["match 0-0 QS"]
    check_variant(custom, players=[3], games=2)


def test_card_values_is_told_what_is_wild():
    custom = variant(card_values=lambda max_total, wild: [max_total] if wild else None)
    assert rules_with(custom, "deuces-wild", "double-nine").card_values("2C") == (18,)


def test_must_continue():
    game = position(
        ["7H 2C", ""], ["3-4 1-1", "5-5"], variants=[variant(must_continue=lambda: False)]
    )
    assert play(game, "match 3-4 7H", "pass").turn.player == 1


def test_shuffle_on_turnover():
    custom, orders = variant(shuffle_on_turnover=lambda: True), set()
    for seed in range(40):
        piles = {"foundation": "7D", "discard_pile": "9D 8D", "seed": seed}
        game = position(["2C 3C 4C 5C 6C", ""], ["0-1", "5-6"], variants=[custom], **piles)
        orders.add(game.after("trade 2C").foundation)
    assert len(orders) == 6


def test_round_limit():
    game = deal(variant(round_limit=lambda: 2))
    while not game.is_over:
        game = game.after(game.legal_actions()[-1])
    assert len(game.history) == 6


def test_every_veto_counts():
    red = variant("red", veto_match=lambda cards: "no spades" if cards[0].suit == "S" else None)
    low = variant(
        "low",
        veto_match=lambda rules, domino: "too big" if domino.total > rules.hand_size else None,
    )
    game = position(["2S 2H 7H", ""], ["1-1 3-4", "5-5"], variants=[red, low])
    assert texts(game.legal_actions().matches) == ["match 1-1 2H"]
    assert (game.rules.is_match("1-1", "2H"), game.rules.is_match("3-4", "7H")) == (True, False)
    error = refusal(game, "match 3-4 7H")
    assert (error.code, str(error)) == ("forbidden-by-variant", "low forbids this match: too big")
    assert game.after("match 1-1 2H").turn.player == 1


def test_winners_is_asked_after_the_draw():
    asked = []

    def winners(seats, turn):
        asked.append((len(seats[0].hand), texts(turn.actions)))
        return [1, 0, 1] if turn.number == 2 else None

    game = position(["2S", "3S"], ["5-6", "5-5"], variants=[variant(winners=winners)])
    assert play(game, "trade 2S", "trade 3S").outcome.winners == (0, 1)
    assert asked == [(5, ["trade 2S"]), (5, ["trade 3S"])]


def test_an_argument_with_a_default_is_still_passed():
    assert rules_with(variant(hand_size=lambda players=9: players)).hand_size == 3


def add(amount):
    def hand_size():
        return (yield) + amount

    return hand_size


def double():
    return (yield) * 2


def test_wrappers_adjust_the_plain_answer_in_the_order_named():
    plus, times = (
        variant("plus", wrapper=True, hand_size=add(1)),
        variant("times", wrapper=True, hand_size=double),
    )
    assert rules_with(plus, times, "house:hand_size=3").hand_size == 8
    assert rules_with("house:hand_size=3", times, plus).hand_size == 7


def test_explain_names_who_changed_each_setting():
    idle, plus = (
        variant(name, wrapper=True, hand_size=add(n)) for name, n in [("idle", 0), ("plus", 1)]
    )
    rules = rules_with(
        plus,
        idle,
        "house:hand_size=3,must_continue=no",
        "jokers",
        "strict-kings",
        "equal-turns",
        players=4,
    )
    assert rules.explain().splitlines()[1:] == [
        "  player_counts        2 to 12                       standard",
        "  deck                 54 cards                      jokers",
        "  deck_count           2                             standard",
        "  domino_set           27 dominoes, totals up to 12  standard",
        "  set_count            2                             standard",
        "  hand_size            4                             plus, house",
        "  draft                1 blank, 1 double, 3 others   standard",
        "  is_wild              K JOKER                       jokers",
        "  card_values          by rank; K JOKER: 1 to 12     standard",
        "  must_continue        no                            house",
        "  shuffle_on_turnover  no                            standard",
        "  round_limit          200                           standard",
        "  veto_match           a variant checks each match   strict-kings",
        "  winners              a variant decides             equal-turns",
    ]


def test_explain_gives_the_other_side_of_each_switch():
    text = rules_with("no-wilds", "house:shuffle_on_turnover=true").explain()
    title, *rows = (" ".join(line.split()) for line in text.splitlines())
    assert title == "Rules for 3 players with no-wilds + house:shuffle_on_turnover=true"
    assert set(rows) >= {
        "is_wild none no-wilds",
        "must_continue yes standard",
        "shuffle_on_turnover yes house",
        "veto_match none standard",
        "winners the first to finish standard",
    }


def test_different_plain_answers_conflict():
    with pytest.raises(kd.VariantConflictError) as caught:
        rules_with(variant(hand_size=lambda: 4), "house:hand_size=6")
    assert (
        str(caught.value)
        == "variants 'custom' and 'house' disagree on kortdomino_hand_size: 4 against 6"
    )
    with pytest.raises(kd.VariantConflictError, match=r"'no-wilds' and 'jokers' .* for JOKER"):
        rules_with("no-wilds", "jokers")


def test_two_variants_cannot_both_say_who_wins():
    with pytest.raises(kd.VariantConflictError, match=r"'custom' and 'equal-turns' .*_winners"):
        rules_with(variant(winners=lambda: None), "equal-turns")


def test_the_order_of_listing_neither_conflicts_nor_changes_the_deal():
    standard = kd.make_rules()
    backwards = variant(
        "a", deck=lambda: reversed(standard.cards), domino_set=lambda: standard.dominoes[::-1]
    )
    game = deal(backwards, variant("b", deck=lambda: set(standard.cards)))
    assert (game.seats, game.foundation) == (deal().seats, deal().foundation)


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (6, "set_count=1", "6 players need 18 other dominoes; 1 set has 15"),
        (12, "set_count=2", "12 players need 36 other dominoes; 2 sets have 30"),
        (7, "set_count=1", "7 players need 7 blank dominoes; 1 set has 6"),
        (11, "deck_count=1", "11 players need 56 cards; 1 deck has 52"),
        (3, "deck_count=39", "39 decks of 52 cards are past the limit of 2,000"),
        (3, "set_count=75", "75 sets of 27 dominoes are past the limit of 2,000"),
    ],
)
def test_rules_that_cannot_be_dealt_give_the_shortfall(players, options, message):
    if " need " in message:
        message += f"; house:{options.partition('=')[0]} can add more"
    with pytest.raises(kd.RulesError, match=f"^{message}$"):
        rules_with(f"house:{options}", players=players)


def test_a_deal_leaves_a_card_to_turn_up():
    def cards(count):
        return variant(deck=lambda: [kd.Card.parse("AS")] * count)

    assert (len(deal(cards(16)).foundation), len(deal(cards(16)).discard_pile)) == (1, 0)
    assert len(deal(cards(2000)).rules.cards) == 2000
    with pytest.raises(kd.RulesError, match="3 players need 16 cards"):
        deal(cards(15))


def test_only_rules_without_variants_are_cached():
    assert kd.make_rules(4) is kd.make_rules(4)
    sizes = iter([4, 6])
    changing = variant(hand_size=lambda: next(sizes))
    assert [rules_with(changing).hand_size for _ in range(2)] == [4, 6]


def test_rules_compare_by_value_and_can_be_made_again_from_their_variants():
    rules = rules_with("jokers:count=3", "strict-kings")
    again = kd.make_rules(variants=rules.variants)
    assert (rules, hash(rules)) == (again, hash(again))
    assert rules != rules_with("jokers:count=3")


def test_games_with_variants_play_the_same_in_a_spawned_worker():
    game = deal(short_game, "jokers:count=4", "equal-turns", "strict-kings")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(bots.play_out, game, bots.random_bot).result() == bots.play_out(
            game, bots.random_bot
        )
        assert not pool.submit(game.rules.is_match, "1-5", "AS 2S 3S").result()


def test_a_wrapper_gets_its_arguments():
    def hand_size(players):
        return (yield) - players

    assert rules_with(variant(wrapper=True, hand_size=hand_size)).hand_size == 2
