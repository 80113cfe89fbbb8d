import sys
from collections.abc import Mapping
from pathlib import Path

import attrs
import click

import kortdomino as kd
from kortdomino import ui
from kortdomino.bots import BY_NAME
from kortdomino.cli import _options as options
from kortdomino.cli._loading import current_game, open_record
from kortdomino.cli._opening import show_opening
from kortdomino.cli._saving import SaveFile, content_of, may_overwrite
from kortdomino.cli._seating import reseated
from kortdomino.cli._sitting import Sitting
from kortdomino.cli._terminal import Terminal
from kortdomino.cli._user_code import find_variant, rules_for
from kortdomino.series import Series


@click.command()
@options.players_option
@options.variant_text_option
@options.seed_option
@click.option(
    "--first-player",
    type=int,
    metavar="SEAT",
    help="The starting seat. Seats are numbered from 0.  [default: 0]",
)
@click.option("--games", type=int, metavar="N", help="Play a series of at most this many games.")
@click.option(
    "--target", type=int, metavar="N", help="Play a series until someone has this many points."
)
@click.option(
    "--humans",
    type=click.IntRange(0),
    metavar="N",
    help="How many people play at this keyboard. They take the first seats.  "
    "[default: the number of names, or 1]",
)
@click.option("--name", "names", multiple=True, help="A person's name. Repeat it for each person.")
@options.bot_option
@options.language_option
@click.option(
    "--practice/--no-practice",
    default=None,
    help="Hide the list of matches, so that you must find the sums yourself.",
)
@click.option("--save", type=options.FILE, help="Save the game in this file after every move.")
@click.option(
    "--resume", type=options.FILE, help="Continue the game in this file, and keep saving it there."
)
def play(
    players: int | None,
    variants: tuple[str, ...],
    seed: int | None,
    first_player: int | None,
    games: int | None,
    target: int | None,
    humans: int | None,
    names: tuple[str, ...],
    bots: tuple[str, ...],
    language: str | None,
    practice: bool | None,
    save: Path | None,
    resume: Path | None,
) -> None:
    """Play a game or a series against bots, or with others at one keyboard."""
    found = list(map(find_variant, variants))
    path = save or (resume if resume and resume.is_file() else None)  # a pipe cannot keep it
    known_content = content_of(path)  # before loading, so that no later change can be missed
    meta: Mapping[str, object] = {}
    played: kd.Game | Series
    if resume is None:
        rules = rules_for(players, found, language)
        if games is None and target is None:
            played = kd.Game.deal(rules, seed=seed, first_player=first_player)
        else:
            played = Series.start(
                rules, games=games, target=target, seed=seed, first_player=first_player
            )
    elif {players, seed, first_player, games, target} != {None}:
        raise click.UsageError(
            "--resume takes the players, seed, first player, games and target from the file"
        )
    else:
        played, meta = open_record(resume, found)
    rules = current_game(played).rules
    saved = ui.Seating.from_meta(meta, rules.players)
    seating = attrs.evolve(
        reseated(saved, humans, names, bots),
        language=language or saved.language,
        practice=saved.practice if practice is None else practice,
    )
    terminal = Terminal(seating.language)

    is_another_file = save and save.exists() and not (resume and save.samefile(resume))
    # A script's first line was meant as a move, not as leave to overwrite.
    if save and is_another_file and not (sys.stdin.isatty() and may_overwrite(terminal, save)):
        raise click.ClickException(
            f"{save} already exists; go on with it by --resume, or --save to another file"
        )
    own = [text for text, each in zip(variants, found, strict=True) if not isinstance(each, str)]
    code_options = [word for text in own for word in ("--variant", text)]
    if not BY_NAME.keys() >= set(filter(None, seating.bots)):
        code_options += [word for bot in bots for word in ("--bot", bot)]
    file = SaveFile(terminal, path, seating.to_meta(meta), code_options, known_content)

    sitting = Sitting(terminal, played, seating, file)
    file.write(played)
    show_opening(terminal, rules, seating.names)
    sitting.run()
