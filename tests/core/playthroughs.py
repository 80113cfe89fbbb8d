"""Whole games as text. Their stored copies pin what each seed means, so they never change.

To add a case, list it here and run `python -m tests.core.playthroughs NAME`.
"""

import sys

import kortdomino as kd

CASES = {
    "three-players": (3, [], 7),
    "two-players-seed-0": (2, [], 0),
    "twelve-players-top-seed": (12, [], 2**256 - 1),
    "jokers-strict-kings": (4, ["jokers", "strict-kings"], 11),
    "shuffled-turnover": (5, ["house:deck_count=1,shuffle_on_turnover=true"], 12),
    "double-nine-equal-turns": (3, ["double-nine", "equal-turns", "deuces-wild"], 13),
    "solitaire-no-wilds": (1, ["solitaire", "no-wilds"], 14),
    "take-discard": (3, ["take-discard"], 15),
    "action-cards": (4, ["action-cards"], 16),
    "arithmetic": (2, ["arithmetic:operations=+-*/"], 17),
    "handicap": (3, ["handicap:seat=1,cards=2,dominoes=-1"], 18),
    "open-hands": (2, ["open-hands"], 19),
    "partners": (4, ["partners"], 20),
    "pip-scoring": (3, ["pip-scoring"], 21),
    "wild-cards": (3, ["wild-cards:ranks=2 8,per_match=1", "jokers"], 22),
    "short-deck": (2, ["short-deck"], 23),
    "up-to-ten": (3, ["up-to-ten"], 24),
    "no-singles": (2, ["up-to-ten", "no-singles"], 40),
    "partners-sharing": (4, ["partners:share_dominoes=true"], 25),
    "cooperative": (3, ["cooperative:rounds=20"], 26),
    "fewest-pips": (3, ["fewest-pips", "house:round_limit=5"], 27),
    "house-dominoes": (3, ["house:dominoes=3"], 28),
    "equal-turns-tie-break": (4, ["equal-turns:tie_break=true", "house:dominoes=2"], 29),
    "two-handicaps": (3, ["handicap:seat=0,dominoes=-2", "handicap:seat=1,dominoes=-1"], 30),
    "two-open-hands": (3, ["open-hands:seat=0", "open-hands:seat=2"], 31),
}


def playthrough(name):
    players, variants, seed = CASES[name]
    game, step = kd.new_game(players, variants=variants, seed=seed), 0
    lines = [f"{seat.hand} | {' '.join(map(str, seat.dominoes))}" for seat in game.seats]
    lines += [str(game.foundation), str(game.discard_pile), str(game.boneyard)]
    while not game.is_over:
        legal, seat, step = game.legal_actions(), game.turn.player, step + 1
        action = legal[step * 7919 % len(legal.matches if legal.matches and step > 40 else legal)]
        game = game.after(action)
        dominoes = " ".join(map(str, game.seats[seat].dominoes))
        lines.append(f"{seat}: {action} (of {len(legal)}) -> {game.seats[seat].hand} | {dominoes}")
    lines.append(f"{game.outcome.ending} {list(game.outcome.winners)}")
    if "scores" in game.rules.to_dict()["changed_by"]:
        lines.append(f"scores {list(game.outcome.scores)}")
    return "".join(f"{line.rstrip()}\n" for line in lines)


if __name__ == "__main__":
    print(*map(playthrough, sys.argv[1:]), sep="", end="")
