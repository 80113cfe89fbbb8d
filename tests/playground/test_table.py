"""The page "Play": playing at the table, and how it fits the screen."""

import re

import pytest

import kortdomino as kd
from kortdomino import bots, records, ui
from tests.helpers import BUNDLED, position
from tests.playground.asking import screen_for
from tests.playground.pages import LAPTOP, PHONE, alone, greedy, in_symbols
from tests.ui.danish import english_in

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

NEEDED = "#playground :is(.bar > *, .head button, .own :is(button, .domino, .card), .message)"
SCREENS = [(375, 553), (375, 667), (667, 375), (1280, 720)]
PLACES = """[scrollY, document.documentElement.scrollHeight - innerHeight,
    ...[".bar", ".own", ".hand", ".moves"].map(selector => {
        const {top, height} = document.querySelector(selector).getBoundingClientRect();
        return [top, height];
    })]"""
ALL_THE_WORDS = """[playground.textContent, ...[...playground.querySelectorAll("*")].flatMap(each =>
    ["aria-label", "title", "placeholder", "data-print"].map(name => each.getAttribute(name) ?? ""))
].join(" ")"""


@pytest.mark.parametrize(
    ("size", "seating", "variants", "seed"),
    [
        (PHONE, alone(4), ["partners:share_dominoes=true", "house:round_limit=9"], 7),
        (PHONE, alone(4, "da"), ["take-discard", "action-cards", "open-hands"], 2),
        (LAPTOP, alone(4, "da"), ["jokers"], 3),
        (LAPTOP, alone(2), [], 4),
    ],
    ids=["phone", "phone-da", "laptop-da", "laptop"],
)
def test_a_whole_game_by_tapping_goes_as_in_python_and_all_stays_in_place(
    table, size, seating, variants, seed
):
    game = kd.new_game(len(seating.bots), variants=variants, seed=seed)
    table.page.set_viewport_size(size)
    places = table.begin(game, seating).page.evaluate(PLACES)
    assert places[:2] == [0, 0]

    def look():
        table.page.wait_for_function("document.getAnimations().length === 0")
        assert (table.out_of_sight(NEEDED), table.page.evaluate(PLACES)) == ([], places)
        words = table.page.evaluate(ALL_THE_WORDS)
        assert not re.search(r"\b(10|[2-9AJQK])[CDHS]\b", words)
        assert seating.language == "en" or english_in(words) == set()

    while not game.is_over:
        look()
        table.click(table.page.locator("#hint"))
        table.page.wait_for_selector("[data-key=hinted]")
        look()
        for chosen in reversed(table.page.locator(".felt [aria-pressed=true]").all()):
            chosen.press("Space")
        table.tap(action := greedy(game))
        game = bots.advance(game.after(action), [bots.BY_NAME.get(bot) for bot in seating.bots])
        assert table.game() == game
    look()
    screen = screen_for(game, seating)
    expect(table.message).to_contain_text(screen["result"])
    for place in range(2):
        table.menu()
        assert seating.language == "en" or english_in(table.page.evaluate(ALL_THE_WORDS)) == set()
        table.click(table.page.locator(".menu .row button").nth(place))
        look_at = table.page.locator(".reading :is(p, li)")
        expect(look_at).to_have_text(list(map(in_symbols, screen[("sheet", "log")[place]])))
        table.page.keyboard.press("Escape")
    table.settings(*BUNDLED[:9])
    table.wait_for_replies()
    assert table.out_of_sight(".settings :is(.problem:not(:empty), form > .row button)") == []
    assert seating.language == "en" or english_in(table.page.evaluate(ALL_THE_WORDS)) == set()


def test_a_lone_winner_reads_so_and_play_again_keeps_the_focus_and_the_rules(table):
    game = position(["7D AC", "JC"], ["3-4", "0-1"], variants=["cooperative:rounds=3"])
    table.begin(game)
    expect(table.status).to_have_text("Your turnRound 1 of 3")
    table.tap(kd.Match("0-1", "AC"))
    table.tap(kd.Match("3-4", "7D"))
    expect(table.outcome).to_have_text("You all win!Wins: You\u00a0(1), Bot 1\u00a0(1)")
    table.changing_the_game(lambda: table.button("Play again").press("Enter"))
    assert (table.game().rules, table.game().first_player) == (game.rules, 1)
    assert table.page.evaluate("document.querySelector('.own').contains(document.activeElement)")


def test_every_bundled_variant_can_be_chosen_and_played(table):
    table.begin(kd.new_game(seed=1))
    for name in BUNDLED:
        before = table.game()
        dialog = table.settings(name)
        if name not in ("partners", "solitaire"):
            dialog.get_by_label("Players").first.select_option("3")
        table.press("Deal")
        if any(turn.moves for turn in (*before.history, before.turn)) and not before.is_over:
            table.press("Replace it")
        expect(table.dialogs).to_have_count(0)
        assert table.game() == kd.new_game(variants=[name], seed=7)
        table.tap(table.game().legal_actions()[-1])


def test_a_player_who_taps_is_told_what_to_tap(table):
    table.begin(kd.new_game(seed=7, variants=["take-discard"]))

    def answer_to(name):
        table.press(name)
        expect(table.message).to_have_class(re.compile("answer"))
        return table.message.text_content()

    def dominoes(selector):
        return [each.get_attribute("data-domino") for each in table.page.locator(selector).all()]

    assert dominoes(".can-match") == ["1-4", "1-6", "4-6", "5-5"]
    assert answer_to("Take").startswith("First tap 1 card, and nothing else (take: lay a card")
    assert answer_to("Trade") == "To trade, tap either some cards or one domino."
    table.choose(kd.TradeCards("5D 5S"))
    assert dominoes("button.domino[aria-disabled=false]") == ["4-6", "5-5"]
    assert answer_to("Match") == "Tap the domino that you want to match."
    table.choose(kd.TradeDomino("0-3"))
    assert answer_to("Trade") == "To trade, tap either some cards or one domino."
    table.press("Match")
    expect(table.message).to_have_text(in_symbols("No: 5D + 5S make 10, but 0-3 needs 3."))
    assert table.out_of_sight(".message") == []
    table.type("4-6 5*5")
    expect(table.message).to_have_text("No: 5 \u00d7 5 is 25, but 4-6 needs 10.")
    table.menu()
    expect(table.page.locator("#typed")).to_have_value("4-6 5*5")
    table.page.keyboard.press("Escape")
    assert not table.game().history
    table.begin(position(["QC", "JC"], ["0-1", "0-2"]))
    expect(table.message).to_have_text(
        "Get rid of your dominoes first. No match. Tap cards, then Trade."
    )
    assert answer_to("Match") == "No match. Tap cards, then Trade."


def test_a_partners_domino_is_large_enough_and_its_copy_does_not_trade_ones_own(table):
    variants = ["partners:share_dominoes=true", "house:set_count=2"]
    game = position(["QC", "JC", "JD", "JH"], ["2-3", "0-1", "2-3", "0-2"], variants=variants)
    theirs = table.begin(game).page.locator(".others button.domino")
    assert (theirs.bounding_box()["width"] >= 44, theirs.bounding_box()["height"] >= 24) == (
        True,
        True,
    )
    theirs.click()
    expect(table.page.locator("[aria-pressed=true]")).to_have_count(1)
    expect(table.page.locator(".own [aria-pressed=true]")).to_have_count(
        1
    )  # a match clears this one
    table.press("Trade")
    expect(table.message).to_contain_text("That is your partner's domino")
    assert table.game() == game


def test_hints_come_in_turn_after_their_button_and_can_be_played_and_undone(tab):
    start = tab.play("seed=7").game()
    hints = ui.hints(start.view(0))
    for hint in [*hints, hints[0]]:
        tab.button("Hint").press("Enter")
        expect(tab.message).to_contain_text(in_symbols(hint.text))
    for _ in ("the other seats", "the latest turns", "the message", "its button"):
        tab.page.keyboard.press("Tab")
    expect(tab.button("Play it")).to_be_focused()
    tab.changing_the_game(lambda: tab.page.keyboard.press("Enter"))
    assert next(records.decisions(tab.game()))[1] == hints[0].action
    tab.page.reload()
    tab.wait_for_turn()
    tab.changing_the_game(lambda: tab.press("Undo"))
    assert tab.game() == start


def test_the_keyboard_alone_can_make_a_move_and_escape_closes_each_new_dialog(table):
    table.begin(kd.new_game(seed=7))
    for name in ["domino 1-4", "5 of diamonds", "Match"]:
        label = "document.activeElement.ariaLabel ?? document.activeElement.innerText"
        assert any(
            table.page.keyboard.press("Tab") or table.page.evaluate(label) == name
            for _ in range(99)
        )
        table.page.keyboard.press("Space")
    expect(table.status).to_have_text("Match again")
    expect(table.button("Match")).to_be_focused()
    for name in [None, "New game", "The rules"]:
        table.menu(name)
        table.page.keyboard.press("Escape")
        expect(table.dialogs).to_have_count(0)


def test_a_menu_that_is_opened_again_at_once_is_in_the_page_only_once(table):
    table.begin(kd.new_game(seed=7)).menu()
    reopen = """() => {
        document.querySelector("dialog").close();
        document.querySelector("#menu").click();
        return document.querySelectorAll("#typed").length;
    }"""
    assert table.page.evaluate(reopen) == 1


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_fly_unless_reduced_motion_is_asked_for(table, motion):
    table.page.emulate_media(reduced_motion=motion)
    table.begin(kd.new_game(seed=7, variants=["solitaire"])).page.evaluate(
        """() => { const flown = globalThis.flown = [];
        new MutationObserver(all => flown.push(...all.flatMap(each => [...each.addedNodes])
            .filter(each => each.matches?.(".flying")).map(each => each.dataset.card ?? "back")))
        .observe(document, {subtree: true, childList: true}) }"""
    )
    card = table.game().seats[0].hand[0]
    table.tap(kd.TradeCards([card]))
    expect(table.page.locator(".flying")).to_have_count(0)
    assert table.page.evaluate("flown") == ([] if motion == "reduce" else [str(card), "back"])


def test_in_forced_colours_a_domino_keeps_its_pips(table):
    table.page.emulate_media(forced_colors="active")
    colour = "each => getComputedStyle(each).backgroundColor"
    tile = table.begin(kd.new_game(seed=7)).page.locator(".own .domino").last
    assert (tile.locator("i").first.evaluate(colour), tile.evaluate(colour)) == (
        "rgb(29, 35, 41)",
        "rgb(255, 253, 247)",
    )


@pytest.mark.parametrize(
    ("scheme", "size"), [("light", PHONE), ("dark", LAPTOP)], ids=["light", "dark"]
)
def test_each_screen_is_accessible(table, scheme, size):
    def look():
        assert (table.serious_violations(), table.scrolls_sideways()) == ([], False)

    hands = ["AS 2S 3D 4D 5H 6H JC QC KC JOKER", *["9D"] * 11]
    options = ["house:hand_size=10,deck_count=11,set_count=11", "jokers", "double-nine", "partners"]
    crowded = position(hands, ["0-1 9-9 4-5 2-2"] * 11 + ["0-2"], variants=[*options, "open-hands"])
    table.page.emulate_media(color_scheme=scheme)
    table.page.set_viewport_size(size)
    table.begin(kd.new_game(seed=7), ui.Seating(["A", "B", ""], [None, None, "greedy"], "en", True))
    look()
    table.show_my_cards()
    table.press("Hint")
    expect(table.message).to_contain_text("Press Hint again")
    look()
    table.choose(kd.Match("4-6", "5D"))
    for show in [lambda: table.press("Match"), table.menu, lambda: table.menu("The rules")]:
        show()
        look()
        table.page.keyboard.press("Escape")
    table.settings("house", "handicap", "jokers", "no-wilds").locator(".at-fault").first.wait_for()
    look()
    table.page.keyboard.press("Escape")
    won = position(["7D", "JC"], ["3-4", "0-1"]).after("match 3-4 7D")
    for game in [crowded, won, kd.new_game(2, seed=7).resign(0)]:
        table.begin(game)
        look()


@pytest.mark.parametrize("players", range(2, 7))
def test_the_hand_its_button_and_the_latest_message_are_in_view_on_every_screen(table, players):
    def look(moment):
        for width, height in SCREENS:
            table.page.set_viewport_size({"width": width, "height": height})
            table.page.wait_for_function("document.getAnimations().length === 0")
            hidden = table.out_of_sight(f"{NEEDED}, .story p:last-child, .outcome")
            assert hidden == [], (moment, cards, width, height)
            assert table.page.evaluate(PLACES)[:2] == [0, 0]

    names = ["A name of sixteen", "Another long name", *[""] * (players - 2)]
    seating = ui.Seating(names, [None, None, *["greedy"] * (players - 2)], "da")
    for cards in (5, 6, 7):
        game = kd.new_game(players, variants=[f"house:hand_size={cards}", "take-discard"], seed=3)
        while len(game.history) < players:
            game = game.after(game.legal_actions()[-1])
        table.begin(game, seating)
        look("before the cards are shown")
        table.page.locator("[data-key=ready]").press("Enter")
        table.wait_for_replies()
        look("with the cards")
        table.page.locator("#hint").press("Enter")
        table.page.wait_for_selector("[data-key=hinted]")
        look("with a hint")
    table.switch_to(bots.play_out(game, bots.greedy_bot), seating)
    look("at the end")


def test_the_turns_since_ones_own_stay_until_one_moves_even_beside_a_hint(table):
    game = kd.new_game(4, seed=7)
    table.begin(game).tap(kd.TradeCards(game.seats[0].hand[:1]))
    table.press("Hint")
    table.page.wait_for_selector("[data-key=hinted]")
    expect(table.story).to_have_text([re.compile(f"^Bot {number} ") for number in (1, 2, 3)])


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_win_is_large_and_moves_unless_that_is_unwanted_and_a_loss_is_quiet(table, motion):
    look = """each => {
        const stars = getComputedStyle(each, "::before");
        return [getComputedStyle(each).fontWeight, stars.content, stars.animationName];
    }"""
    table.page.emulate_media(reduced_motion=motion)
    game = position(["7D 9C", "AC"], ["3-4", "0-1"])
    headline = table.begin(game.after("match 3-4 7D")).outcome.locator("strong")
    weight, stars, animation = headline.evaluate(look)
    assert (headline.text_content(), weight, "★" in stars) == ("You win!", "700", True)
    assert (animation == "none") == (motion == "reduce")
    table.begin(game.after("trade 9C").after("match 0-1 AC"))
    assert [headline.text_content(), *headline.evaluate(look)] == [
        "Bot 1 wins",
        "400",
        "none",
        "none",
    ]


def test_the_first_words_and_the_partners_follow_the_rules(table):
    for variant, words in [
        ("no-singles", "Get rid of your dominoes first. Tap a domino, tap two or more cards that"),
        ("cooperative", "Work together to get rid of everyone's dominoes. Tap a domino"),
        ("partners", "Your team wins if one of you is first"),
    ]:
        expect(table.begin(kd.new_game(variants=[variant], seed=7)).message).to_contain_text(words)
    notes = table.page.locator(".others .seat > p > span:not(.held)")
    expect(notes).to_have_text(["partner of Bot 3", "your partner", "partner of Bot 1"])
