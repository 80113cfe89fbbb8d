"""Make a sheet of Kortdomino puzzles to print, with the answers on a page of their own.

    python examples/puzzle_sheet.py puzzles.html --variant up-to-ten

Each puzzle is one domino and a hand of cards. The pupil finds cards that match the domino.
"""

import argparse
import random
from collections.abc import Iterator
from html import escape
from itertools import islice
from pathlib import Path

import kortdomino as kd
from kortdomino import render

TRIES = 20_000
HEADINGS = {
    "en": ("Find cards that make the total of each domino", "Answers", "How to play"),
    "da": ("Find kort, der giver hver dominos sum", "Svar", "Sådan spiller man"),
}
WORTH = {"en": "{rank} is worth {values}.", "da": "{rank} er {values} værd."}
# For up to nine dots, the places that they take in a grid of three by three.
DOTS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"]
STYLE = """
body { font: 14pt/1.5 sans-serif; max-width: 42em; margin: auto; }
h1 { font-size: 1.3em; }
li { margin: 0.7em 0; break-inside: avoid; }
.puzzle { display: inline-flex; align-items: center; gap: 0.3em; width: 100%; }
.puzzle, svg { vertical-align: middle; }
.card { border: 1px solid; border-radius: 0.3em; padding: 0.2em; min-width: 2em; }
.card { text-align: center; }
.line { flex: 1 0 8em; align-self: stretch; margin-left: 1em; border-bottom: 1px solid; }
svg { flex: none; height: 2.3em; margin-right: 1em; }
section + section { break-before: page; }
"""


def puzzles(rules: kd.Rules, rng: random.Random) -> Iterator[tuple[kd.Hand, tuple[kd.Match, ...]]]:
    """Yield hands with their matches for one domino. No puzzle is solved by a single card."""
    seen = set()  # two puzzles are the same if they have the same domino and the same answer
    for _ in range(TRIES):
        hand = kd.Hand(rng.sample(rules.cards, rules.hand_size))
        matches = rules.find_matches(rng.choice(rules.dominoes), hand)
        if not matches or len(matches[0].cards) == 1 or any(map(rules.is_wild, hand)):
            continue
        if (puzzle := (matches[0].domino, answer(rules, matches))) not in seen:
            seen.add(puzzle)
            yield hand, matches


def picture(domino: kd.Domino) -> str:
    dots = [
        f'<circle cx="{left + 4 + place % 3 * 6}" cy="{5 + place // 3 * 6}" r="2"/>'
        for left, count in ((1, domino.low), (21, domino.high))
        for place in map(int, DOTS[count])
    ]
    outline = '<path d="M1 1h40v20H1zM21 1v20" fill="none" stroke="black"/>'
    return (
        f'<svg viewBox="0 0 42 22" role="img" aria-label="{domino}">{outline}{"".join(dots)}</svg>'
    )


def question(hand: kd.Hand, domino: kd.Domino) -> str:
    cards = "".join(f'<span class="card">{card.symbol}</span>' for card in hand)
    return f'<li><div class="puzzle">{picture(domino)}{cards}<span class="line"></span></div></li>'


def worths(rules: kd.Rules, cards: list[kd.Card], language: str) -> str:
    """Say what each card is worth, unless it shows that number."""
    values = {card.rank: "/".join(map(str, rules.card_values(card))) for card in sorted(cards)}
    return " ".join(
        WORTH[language].format(rank=rank.symbol, values=worth)
        for rank, worth in values.items()
        if worth != rank.symbol
    )


def answer(rules: kd.Rules, matches: tuple[kd.Match, ...]) -> str:
    sums = [str(rules.explain_match(match.domino, match.cards)) for match in matches]
    return f"<li>{'; '.join(dict.fromkeys(sums))}</li>"


def sheet(rules: kd.Rules, count: int, seed: int | None, language: str) -> str:
    chosen = list(islice(puzzles(rules, random.Random(seed)), count))
    if len(chosen) < count:
        raise SystemExit(f"Error: these rules gave only {len(chosen)} of {count} puzzles")
    task, answers, how_to_play = HEADINGS[language]
    questions = "".join(question(hand, matches[0].domino) for hand, matches in chosen)
    key = worths(rules, [card for hand, _ in chosen for card in hand], language)
    solutions = "".join(answer(rules, matches) for _, matches in chosen)
    # The rules include the variants' own words, so they are escaped.
    paragraphs = render.describe_rules(rules, language=language).split("\n\n")
    explanation = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
    return (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
        f"<title>Kortdomino</title><style>{STYLE}</style>"
        f"<section><h1>{task}</h1><p>{key}</p><ol>{questions}</ol></section>"
        f"<section><h1>{answers}</h1><ol>{solutions}</ol></section>"
        f"<section><h1>{how_to_play}</h1>{explanation}</section></html>"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("file", type=Path, help="the web page to write")
    parser.add_argument("--variant", action="append", default=[], help="may be repeated")
    parser.add_argument("--puzzles", type=int, default=12, choices=range(1, 101), metavar="N")
    parser.add_argument("--seed", type=int, help="makes the same sheet again")
    parser.add_argument("--language", default="en", choices=HEADINGS)
    options = parser.parse_args()
    try:
        rules = kd.make_rules(variants=options.variant)
        page = sheet(rules, options.puzzles, options.seed, options.language)
    except kd.KortdominoError as error:
        raise SystemExit(f"Error: {render.describe_error(error)}") from error
    options.file.write_text(page, encoding="utf-8")
    print("The sheet is ready. Open the file in a browser, and print it.")


if __name__ == "__main__":
    main()
