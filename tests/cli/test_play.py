import re
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import kortdomino as kd
from kortdomino import records, ui
from tests.cli.screens import STEADY, unwrapped
from tests.helpers import position


def test_a_whole_game_with_a_quit_and_a_resume(command, tmp_path):
    start = ["play", "--seed", 7, "--variant", "jokers", "--bot", "Random_bot", "--name", "North"]
    first = command(*start, "--save", "a.json", typed="trade all\n1\nquit\n")
    assert "Saved. To go on: kortdomino play --resume a.json" in first
    assert re.search(r"^Bot 2 (traded|matched)", first, re.M)
    paused = records.load(tmp_path / "a.json")
    assert (paused.is_over, paused.turn.number > 3) == (False, True)
    assert command("play", "--resume", "a.json", typed=STEADY).endswith("North wins.\n")
    command(*start, "--save", "b.json", typed="trade all\n1\n" + STEADY)
    assert records.load(tmp_path / "a.json") == records.load(tmp_path / "b.json")


def test_mistakes_are_explained_and_asked_again(command):
    typed = "\nfold\n99\nmatch 0-3 5d\nhelp\nhint\ntable\n[red]\x1b\nmatch [1|4] 5♦\n"
    output = command("play", "--seed", 7, typed=typed)
    for expected in [
        "cannot read 'fold'",
        "no match number 99",
        "5D makes 5, but 0-3 needs 3",
        "trade all",
        "The best moves:",
        r"'[red]\x1b'",
        "Match again.",
    ]:
        assert expected in output


def test_the_table_fits_80_columns_and_names_stay_text(command):
    name = "[bold]\x1b[2J:smile:" + "W" * 60
    options = ["--players", 12, "--variant", "double-nine", "--variant", "house:hand_size=10"]
    output = command("play", *options, "--seed", 1, "--name", name, typed="help\n")
    assert "[bold]?[2J:smile:WWWW..." in output
    assert max(len(line) for line in output.splitlines() if "...> " not in line) <= 80


def test_resume_keeps_another_apps_meta(command, tmp_path):
    meta = {"names": {"0": "North"}, "bots": 2}
    records.dump(kd.new_game(seed=7), tmp_path / "g.json", meta=meta)
    assert "Player 0> " in command("play", "--resume", "g.json")
    assert records.read_meta(tmp_path / "g.json").items() >= meta.items()


@pytest.fixture
def play_from(command, tmp_path):
    """Play on from a position, and return the output and the game as it was left."""

    def play(game, typed, *options):
        records.dump(game, tmp_path / "g.json")
        output = command("play", "--resume", "g.json", *options, typed=typed)
        return unwrapped(output), records.load(tmp_path / "g.json")

    return play


def start(*variants):
    hands, dominoes = ["5D JS QH KC", "AS", "2S"], ["1-4 6-6", "5-6", "4-6"]
    return position(hands, dominoes, variants=variants, discard_pile="9C")


@pytest.mark.parametrize(
    ("variants", "wild"),
    [
        ([], ["A king (K)"]),
        (["jokers", "deuces-wild"], ["Any 2, a king (K) or a joker"]),
        (["no-wilds"], []),
    ],
)
def test_the_opening_gives_the_goal_and_the_wild_cards(play_from, variants, wild):
    opening = play_from(start(*variants), "")[0].partition("╭")[0]
    assert "The first player to match all their dominoes wins." in opening
    assert re.findall(r"\. ([^.]*) is wild: ", opening) == wild


def test_extra_actions_are_offered_refused_played_and_told(play_from):
    game = start("take-discard", "action-cards")
    output, _ = play_from(game, "block 5d\nblock jack of spades\n")
    assert "play 'block CARD': lay a jack; the next player misses a turn." in output
    assert "take 5D lay a card, and take the top discard block JS lay a jack;" in output
    assert "No: that is not allowed: only a jack blocks." in output
    assert "Player 0 played block JS. Bot 1 must miss a turn. Bot 1 was skipped." in output
    assert "Player 0 took 9C from the discard pile." in play_from(game, "take 5D\n")[0]
    assert "Play is reversed." in play_from(game, "reverse QH\n")[0]


def test_a_game_with_extra_actions_is_resumed_and_played_to_the_end(command, tmp_path):
    options = ["--seed", 7, "--variant", "take-discard", "--variant", "action-cards"]
    command("play", *options, typed="take 6C\nquit\ny\na.json\n")
    command("play", "--resume", "a.json", typed=STEADY)
    command("play", *options, "--save", "b.json", typed="take 6C\n" + STEADY)
    game = records.load(tmp_path / "a.json")
    assert (game.is_over, game) == (True, records.load(tmp_path / "b.json"))


@pytest.mark.parametrize(
    "text",
    [
        *["Match [1|4] with 5♦", "match 🁚 queen of hearts", "trade hjerter dame, ♠J", "TAKE 🂽"],
        *["trade 6S spadez", "1-4 5D", "match 6-6 KC*", "match", "pass", "take", "trade 6-6 5D"],
    ],
)
def test_the_prompt_reads_a_move_as_the_library_does(play_from, text):
    game = start("take-discard")
    output, played = play_from(game, f"{text}\n")
    try:
        after = game.after(ui.read_move(text, game.view(0)))
        expected, problem = [*after.history, after.turn][0].actions, ""
    except kd.KortdominoError as error:
        expected, problem = (), f"No: {error}."
    assert [*played.history, played.turn][0].actions == expected
    assert problem in output


def test_all_that_is_offered_is_spelt_as_a_move(play_from):
    game = start("take-discard", "open-hands")
    output, _ = play_from(game, "help\n")
    offered = re.findall(r"\d+\) (match \S+(?: \w+[CDHS]\b)+)", output)
    assert len(offered) == 5
    assert set(offered) <= set(map(str, game.legal_actions().matches))
    assert not set(output) & set("♣♦♥♠[]|*")


def test_the_hints_are_the_librarys_with_their_numbers_in_the_list(play_from):
    output, _ = play_from(start(), "hint\n")
    for hint in ui.hints(start().view(0)):
        assert (
            re.findall(rf"(\d)\) {re.escape(hint.text)}", output)
            == re.findall(rf"(\d)\) {hint.action}\b", output)[:1]
        )
        assert hint.text in output


def test_after_a_resignation_the_others_play_on(play_from):
    output, game = play_from(start(), "Resign\n")
    assert "Player 0 resigned." in output
    assert (game.seats[0].resigned, game.is_over, "was skipped" in output) == (True, True, False)


def test_the_first_player_starts_from_the_same_deal(command, tmp_path):
    command("play", "--seed", 7, "--humans", 3, "--first-player", 2, "--save", "g.json")
    assert records.load(tmp_path / "g.json") == kd.new_game(seed=7, first_player=2)


def test_the_table_shows_what_variants_add(command):
    variants = "partners+open-hands:seat=1+action-cards"
    output = unwrapped(command("play", "--players", 4, "--seed", 7, "--variant", variants))
    seats = kd.new_game(4, seed=7).seats
    assert [str(seat.hand) in output for seat in seats] == [True, True, False, False]
    assert re.findall(r"team (\d)", output) == ["0", "1", "0", "1"]


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("\n\n", ["kortdomino.json"]),
        ("what\nYes\n my game \n", ["my game"]),
        ("n\n", []),
        ("", []),
        ("y\nno/folder.json\ny\ng.json\n", ["g.json"]),
        ("y\nold\n\ny\ng.json\n", ["g.json"]),
    ],
)
def test_quitting_offers_to_save(command, tmp_path, typed, saved):
    (tmp_path / "old").write_text("precious")
    output = command("play", "--seed", 7, typed=f"1\nquit\n{typed}")
    assert ("Save before you go?" in output, "Saved." in output) == (True, bool(saved))
    assert {path.name for path in tmp_path.iterdir()} == {"old", *saved}
    assert (tmp_path / "old").read_text() == "precious"
    for name in saved:
        assert records.load(tmp_path / name) == kd.new_game(seed=7).after("match 1-4 5D")


def test_danish_words_work_and_the_language_is_resumed(command, tmp_path):
    typed = "hjælp\nbyt spar es\nbyt alle\nafslut\nj\n\n"
    output = unwrapped(command("play", "--seed", 7, "--language", "da_DK", typed=typed))
    assert "opgiv giv op i dette spil" in output
    assert "Nej: du har ikke AS på hånden." in output
    assert "Spiller 0 byttede 5D 5S 6C 7H 10H." in output
    assert "Spiller 0 gav op." in command("play", "--resume", "kortdomino.json", typed="opgiv\n")
    assert "Game over" in command("play", "--resume", "kortdomino.json", "--language", "en")


def test_the_end_of_input_says_that_the_game_was_not_saved(command):
    assert command("play", "--seed", 7).endswith("The game was not saved.\n")


@pytest.mark.parametrize(
    ("humans", "names", "seated"),
    [
        (2, ["North", "East", "Bot 2"], [None, None, "planner"]),
        (1, ["North", "East", "Bot 2"], [None, "greedy", "planner"]),
        (3, ["North", "East", "Player 2"], [None, None, None]),
    ],
)
def test_resuming_with_humans_keeps_the_names_and_the_bots(
    command, tmp_path, humans, names, seated
):
    command("play", "--name", "North", "--name", "East", "--bot", "planner", "--save", "g.json")
    command("play", "--resume", "g.json", "--humans", humans)
    saved = records.read_meta(tmp_path / "g.json")["kortdomino-play"]
    assert (saved["names"], saved["bots"]) == (names, seated)


def test_a_forgotten_game_stops_and_loses_neither_its_own_play_nor_the_later(
    command, tmp_path, monkeypatch
):
    later = kd.new_game(seed=7).after("trade 5-5")
    (tmp_path / "g-2.json").write_text("precious")

    def type_after_another_program_has_saved():
        records.dump(later, "g.json")
        return "trade 5D"

    monkeypatch.setattr("builtins.input", type_after_another_program_has_saved)
    assert "saved as g-3.json" in command("play", "--seed", 7, "--save", "g.json", status=1)
    assert records.load("g.json") == later
    assert records.load("g-3.json") == kd.new_game(seed=7).after("trade 5D")
    assert (tmp_path / "g-2.json").read_text() == "precious"


def test_partners_who_share_play_to_the_end_across_a_save(command):
    start = ["play", "--players", 4, "--variant", "partners:share_dominoes=true", "--seed", 3]
    assert "shares dominoes" in command(*start, "--save", "g.json", typed="1\nquit\n")
    output = command("play", "--resume", "g.json", typed=STEADY)
    assert re.search(r"matched (Bot|Player) \d's|then (Bot|Player) \d's", output)
    assert output.endswith("share the win.\n")


def test_a_queen_is_not_a_request_to_quit(play_from):
    output, game = play_from(start(), "Q\nq\ntrade 5D\n")
    assert (output.count("No: "), game.history[0].actions) == (2, (kd.TradeCards("5D"),))


@pytest.mark.parametrize("change_of_mind", ["back\n", "y\nBack\n", "tilbage\n"])
@pytest.mark.parametrize("humans", [1, 2])
def test_the_question_about_saving_leads_back_to_the_game(command, change_of_mind, humans):
    typed = f"\nquit\n{change_of_mind}\n1\nquit\ny\ng.json\n"
    output = command("play", "--seed", 7, "--language", "da", "--humans", humans, typed=typed)
    assert output.count("Giv tastaturet") == (2 if humans == 2 else 0)
    assert records.load("g.json") == kd.new_game(seed=7).after("match 1-4 5D")


@pytest.mark.parametrize(
    ("options", "broken", "failure"),
    [
        ([], "kortdomino.cli._prompt.show_table", ZeroDivisionError),
        (["--save", "g.json"], "kortdomino.cli._saving.content_of", OSError(5, "The disk is gone")),
    ],
)
def test_whatever_goes_wrong_the_game_can_be_saved(command, monkeypatch, options, broken, failure):
    lines = iter(["1", "y", "rescued.json"])

    def type_a_line_and_break():
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
        monkeypatch.setattr(broken, Mock(side_effect=failure))
        return next(lines)

    monkeypatch.setattr("builtins.input", type_a_line_and_break)
    command("play", "--seed", 7, *options, status=1)
    assert records.load("rescued.json") == kd.new_game(seed=7).after("match 1-4 5D")


@pytest.mark.parametrize(
    ("platform", "quoted"), [("win32", '"a & b.json"'), ("linux", "'a & b.json'")]
)
def test_the_command_to_resume_is_quoted_for_the_systems_shell(
    command, monkeypatch, platform, quoted
):
    monkeypatch.setattr("kortdomino.cli._saving.sys", SimpleNamespace(platform=platform))
    assert command("play", "--save", "a & b.json").endswith(f"--resume {quoted}\n")


def test_a_console_that_takes_no_codes_is_wiped_without_them(command, monkeypatch):
    ran = []
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setattr("rich.console.WINDOWS", False)
    monkeypatch.setattr("kortdomino.cli._terminal.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("subprocess.run", lambda line, **keywords: ran.append(line))
    output = command("play", "--seed", 7, "--humans", 2, typed="\ntrade all\n")
    assert (ran, "\n" * 20 in output, "\x1b[2J" in output) == (["cls"], True, False)


def test_a_family_with_two_handicaps_plays_saves_and_resumes(command):
    line = "play --name A --name B --name C --variant house:dominoes=4 --seed 7 --save g.json"
    line += " --variant handicap:seat=0,dominoes=-2 --variant handicap:seat=1,dominoes=-1"
    command(*line.split(), typed="\ntrade all\n")
    assert [len(seat.dominoes) for seat in records.load("g.json").seats] == [2, 3, 4]
    output = command("play", "--resume", "g.json", typed="\n1\n1\n1\n1\ntrade all\n" * 100)
    assert re.search(r"^[ABC] wins\.$", output, re.M)
