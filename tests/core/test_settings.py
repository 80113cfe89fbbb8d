"""The settings that go by seat, by team and by value."""

import pytest

import kortdomino as kd
from tests.helpers import hand, play, position, refusal, texts
from tests.plugins.making import rules_with, variant


def test_seats_take_consecutive_slices_of_the_usual_shuffles():
    usual = kd.new_game(seed=7)
    sizes, drafts = [3, 7, 5], [kd.Draft(1, 1, 1), kd.Draft(1, 1, 5), kd.Draft(1, 1, 3)]
    uneven = variant(hand_size=lambda seat: sizes[seat], draft=lambda seat: drafts[seat])
    game = kd.new_game(variants=[uneven], seed=7, first_player=1)
    assert [(len(seat.hand), len(seat.dominoes)) for seat in game.seats] == [(3, 3), (7, 7), (5, 5)]
    assert set(game.seats[0].hand) < set(usual.seats[0].hand)
    assert set(game.seats[1].dominoes) > set(usual.seats[1].dominoes)
    assert (game.seats[2], game.foundation) == (usual.seats[2], usual.foundation)


def test_rules_give_the_largest_hand_and_the_first_of_the_largest_drafts():
    drafts = [kd.Draft(1, 1, 1), kd.Draft(2, 1, 2), kd.Draft(1, 1, 3)]
    rules = rules_with(variant(hand_size=lambda seat: 4 + seat, draft=lambda seat: drafts[seat]))
    assert (rules.hand_sizes, rules.hand_size) == ((4, 5, 6), 6)
    assert (rules.drafts, rules.draft) == (tuple(drafts), drafts[1])


def test_each_seat_draws_up_to_its_own_size():
    game = position(
        ["AS", "2S"], ["6-6", "5-6"], variants=[variant(hand_size=lambda seat: 2 + seat)]
    )
    assert [len(seat.hand) for seat in play(game, "trade AS", "trade 2S").seats] == [2, 3]


def test_an_open_hand_is_in_every_view_and_not_hidden():
    game = kd.new_game(variants=[variant(open_hand=lambda seat: seat == 1 or None)], seed=7)
    shown = game.seats[1].hand
    for viewer in (None, 0, 1):
        view = game.view(viewer)
        assert [seat.hand for seat in view.seats] == [None, shown, None]
        assert not set(shown) & set(view.hidden_cards)
        assert kd.sample_game(view, seed=1).seats[1].hand == shown
    assert len(game.view(1).hidden_cards) == len(game.view(None).hidden_cards) == 46


def test_a_winners_whole_team_wins():
    teams = variant(teams=lambda: [{2, 0}, [1]])
    game = position(["AS", "", ""], ["0-1", "0-2", "0-3"], variants=[teams]).after("match 0-1 AS")
    assert game.rules.teams == ((0, 2), (1,))
    assert (game.outcome.winners, game.outcome.scores) == ((0, 2), (1, 0, 1))


def test_a_domino_may_have_several_values_and_wild_cards_reach_the_largest():
    rules = rules_with(
        variant(domino_values=lambda domino: [domino.total, domino.low * domino.high])
    )
    assert rules.domino_values("4-5") == (9, 20)
    assert rules.domino_values("9-9") == (18,)  # it is outside the set
    assert texts(rules.find_matches("4-5", "9C 10C 10D")) == ["match 4-5 9C", "match 4-5 10C 10D"]
    assert rules.card_values("KS") == tuple(range(1, 37))


MINUS = variant(combine_values=lambda a, b: [a + b, a - b])
TIMES = variant(combine_values=lambda a, b: [a * b, a - b])


@pytest.mark.parametrize(
    ("combining", "domino", "cards", "matches"),
    [
        (MINUS, "1-4", "9C 4C", True),
        (MINUS, "1-4", "9C 3C", False),
        (MINUS, "1-4", "5C 7C 7D", True),
        (TIMES, "1-4", "AC 4C", False),  # addition is not among its answers
        (TIMES, "6-6", "7C 4C 9C 5C", True),  # (7 - 4) * (9 - 5)
        (TIMES, "6-6", "QC QD QH JC", True),  # 12 * 12 - 12 * 11, which stays within 150
    ],
)
def test_cards_combine_in_any_order_and_grouping(combining, domino, cards, matches):
    assert rules_with(combining).is_match(domino, cards) is matches


@pytest.mark.parametrize(("middle", "matches"), [(150, True), (151, False)])
def test_a_number_past_150_is_dropped(middle, matches):
    through = variant(
        combine_values=lambda a, b: {(3, 2): [middle], (middle, 4): [1]}.get((a, b), [])
    )
    assert rules_with(through).is_match("0-1", "2C 3C 4C") is matches


def test_a_refusal_shows_what_the_cards_make():
    game = position(["9C 3C", ""], ["1-4", "0-1"], variants=[MINUS])
    assert str(refusal(game, "match 1-4 9C 3C")) == "3C 9C make 6 or 12, but 1-4 needs 5"


def test_only_plain_addition_may_take_more_than_six_cards():
    plus = variant(combine_values=lambda a, b: [b + a])
    assert rules_with(plus, "house:hand_size=10").is_match("6-6", "AC AD AH AS 2C 2D 2H 2S")
    with pytest.raises(kd.RulesError, match="from 0 to 6, not 7"):
        rules_with(MINUS).is_match("6-6", "AC AD AH AS 2C 2D 2H")


def test_player_counts_intersect():
    small, even = variant("small", player_counts=lambda: range(2, 6)), "partners"
    assert rules_with(small, even).player_counts == (4,)
    with pytest.raises(kd.VariantConflictError, match="'solitaire' and 'partners' disagree"):
        rules_with("solitaire", even)


def test_explain_names_the_source_of_each_new_setting():
    names = ["partners", "open-hands:seat=1", "handicap:seat=2,cards=1", "take-discard"]
    rules = rules_with(*names, "arithmetic", "pip-scoring")
    rows = {line.split()[0]: " ".join(line.split()[1:]) for line in rules.explain().splitlines()}
    assert rows["teams"] == "0+2, 1+3 partners"
    assert rows["extra_actions"] == "take CARD take-discard"
    sources = {hook: row.split()[-1] for hook, row in rows.items()}
    assert [sources[hook] for hook in ("open_hand", "hand_size", "combine_values", "scores")] == [
        "open-hands",
        "handicap",
        "arithmetic",
        "pip-scoring",
    ]


def stuck(*variants, hands=("9C", "9D")):
    """Return a game after its first turn, with only a nine each and a one to make."""
    piles = {"foundation": "", "boneyard": ""}
    game = position(hands, ["0-1", "0-2"], variants=variants, **piles)
    return game.after(kd.TradeCards(hands[0]))


@pytest.mark.parametrize(
    "hooks",
    [
        {"combine_values": lambda a, b: [a - b]},
        {"extra_actions": lambda: [kd.ActionForm("knock")]},
        {"turn_effects": lambda: None},
        {"domino_values": lambda domino: [domino.total, 9]},
    ],
    ids=" ".join,
)
def test_u11_gives_way_to_other_ways_of_moving_or_matching(hooks):
    assert stuck().outcome.ending is kd.Ending.BLOCKED
    assert not stuck(variant(**hooks)).is_over


def test_u11_gives_each_seat_its_own_hand_size():
    def after_a_turn(*sizes):
        uneven = variant(hand_size=lambda seat: sizes[seat])
        piles = {"foundation": "3C 3D", "boneyard": ""}
        return position(["9C", ""], ["0-1", "3-3"], variants=[uneven], **piles).after("trade 9C")

    assert after_a_turn(2, 1).outcome.ending is kd.Ending.BLOCKED
    assert not after_a_turn(1, 2).is_over
    assert hand(after_a_turn(1, 2), 0) == "3C"


def test_the_new_settings_enter_the_fingerprint_only_when_they_are_not_standard():
    def fingerprint(**hooks):
        return rules_with(variant(**hooks)).to_dict()["fingerprint"]

    def forms(**sizes):
        return lambda: [kd.ActionForm("go", cards=1, **sizes)]

    standard = fingerprint(extra_cards=lambda: 0, shared_dominoes=lambda: False)
    assert standard == kd.make_rules().to_dict()["fingerprint"]
    assert standard != fingerprint(extra_cards=lambda: 1)
    assert standard != fingerprint(shared_dominoes=lambda: True)
    assert fingerprint(extra_actions=forms()) == fingerprint(extra_actions=forms(max_cards=1))
    assert fingerprint(extra_actions=forms()) != fingerprint(extra_actions=forms(max_cards=2))
