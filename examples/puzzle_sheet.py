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
STYLE = """
body { font: 14pt/1.5 sans-serif; max-width: 42em; margin: auto; }
li { margin: 0.9em 0; break-inside: avoid; }
.piece { border: 1px solid; border-radius: 0.3em; padding: 0.2em 0.4em; margin: 0.15em; }
.domino { margin-right: 1.5em; font-weight: bold; border-width: 2px; }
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


def question(hand: kd.Hand, domino: kd.Domino) -> str:
    cards = " ".join(f'<span class="piece">{card.symbol}</span>' for card in hand)
    return f'<li><span class="piece domino">{domino.low} | {domino.high}</span> {cards}</li>'


def answer(rules: kd.Rules, matches: tuple[kd.Match, ...]) -> str:
    sums = [str(rules.explain_match(match.domino, match.cards)) for match in matches]
    return f"<li>{'; '.join(dict.fromkeys(sums))}</li>"


def sheet(rules: kd.Rules, count: int, seed: int | None, language: str) -> str:
    chosen = list(islice(puzzles(rules, random.Random(seed)), count))
    if len(chosen) < count:
        raise SystemExit(f"Error: these rules gave only {len(chosen)} of {count} puzzles")
    task, answers, how_to_play = HEADINGS[language]
    questions = "".join(question(hand, matches[0].domino) for hand, matches in chosen)
    solutions = "".join(answer(rules, matches) for _, matches in chosen)
    # The rules include the variants' own words, so they are escaped.
    paragraphs = render.describe_rules(rules, language=language).split("\n\n")
    explanation = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
    return (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
        f"<title>Kortdomino</title><style>{STYLE}</style>"
        f"<section><h1>{task}</h1><ol>{questions}</ol></section>"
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
        raise SystemExit(f"Error: {error}") from error
    options.file.write_text(page, encoding="utf-8")
    print("The sheet is ready. Open the file in a browser, and print it.")


if __name__ == "__main__":
    main()
