import random
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path

import click

import kortdomino as kd
from kortdomino import records, render
from kortdomino._common.seeds import terminal_bot_seed
from kortdomino.cli import _options as options
from kortdomino.cli._prompt import Quit, human_move, read_line
from kortdomino.cli._seating import Seating, new_seating, saved_seating, with_seating
from kortdomino.cli._table import show_table
from kortdomino.cli._terminal import make_console, one_line


@click.command()
@options.players_option
@options.variant_option
@options.seed_option
@click.option(
    "--humans",
    type=click.IntRange(0),
    metavar="N",
    help="People at this keyboard; they take the first seats.  [default: one a name, or 1]",
)
@click.option("--name", "names", multiple=True, help="A person's name. Repeatable.")
@options.bot_option
@click.option("--save", type=options.FILE, help="Store the game here after every move.")
@click.option("--resume", type=options.FILE, help="Go on from a saved game, and keep saving it.")
def play(
    players: int | None,
    variants: tuple[str, ...],
    seed: int | None,
    humans: int | None,
    names: tuple[str, ...],
    bots: tuple[str, ...],
    save: Path | None,
    resume: Path | None,
) -> None:
    """Play against bots, or with others at one keyboard."""
    meta: Mapping[str, object] = {}
    if resume is None:
        game = kd.new_game(players, variants=variants, seed=seed)
        seating = new_seating(game.rules.players, humans, names, bots)
    elif players is not None or variants or seed is not None:
        raise click.UsageError("--resume takes the players, variants and seed from the file")
    else:
        game, meta = records.load(resume), records.read_meta(resume)
        seating = saved_seating(meta, game.rules.players, humans, names, bots)
    if save and save.exists() and not (resume and save.samefile(resume)):
        _confirm_overwrite(save)
    _Sitting(game, seating, save or resume, with_seating(meta, seating)).run()


def _confirm_overwrite(path: Path) -> None:
    question = one_line(f"{path} already exists. Overwrite it?")
    if not (sys.stdin.isatty() and click.confirm(question)):
        raise click.ClickException(
            f"{path} already exists; go on with it by --resume, or --save to another file"
        )


class _Sitting:
    """One run of the command, from the first prompt to the end of the game or a quit."""

    def __init__(
        self, game: kd.Game, seating: Seating, path: Path | None, meta: Mapping[str, object]
    ) -> None:
        self.game, self.seating, self.path, self.meta = game, seating, path, meta
        self.bots = [name if name is None else options.find_bot(name) for name in seating.bots]
        self.console = make_console()
        self.shares_keyboard = seating.bots.count(None) > 1
        self.hand_on_screen: int | None = None

    def run(self) -> None:
        self._save()
        self.console.print(one_line(f"Kortdomino for {self.game.rules}"), style="bold")
        self._recap()
        try:
            while not self.game.is_over:
                self._step()
        except (Quit, KeyboardInterrupt) as stop:
            self._hide_hand()
            if self.path:
                command = f"kortdomino play --resume {shlex.quote(str(self.path))}"
                self.console.print(one_line(f"Saved. To go on: {command}"), soft_wrap=True)
            if isinstance(stop, Quit):
                return
            raise
        assert self.game.outcome is not None
        show_table(self.console, self.game.view(None), self.seating.names)
        result = render.describe_outcome(self.game.outcome, names=self.seating.names)
        self.console.print(result, style="bold green")

    def _step(self) -> None:
        before, names = self.game, self.seating.names
        seat = before.turn.player
        # Seeded by the position, so that a resumed game goes as it would have gone.
        rng = random.Random(
            terminal_bot_seed(before.seed, before.turn.number, len(before.turn.actions))
        )
        if (bot := self.bots[seat]) is not None:
            try:
                self.game = before.after(bot(before.view(seat), rng))
            except Exception as error:
                problem = f"the bot {self.seating.bots[seat]} failed on turn {before.turn.number}"
                raise click.ClickException(f"{problem}: {type(error).__name__}: {error}") from error
        else:
            if self.shares_keyboard and self.hand_on_screen != seat:
                read_line(self.console, f"Pass the keyboard to {names[seat]}, then press Enter. ")
                self.hand_on_screen = seat
            self.game = human_move(self.console, before, names, rng)
        self._save()
        if not self.game.turn.actions:
            if self._hide_hand():
                self._recap()
            else:
                self.console.print(render.describe_turn(self.game.history[-1], names=names))

    def _hide_hand(self) -> bool:
        if self.hand_on_screen is None:
            return False
        self.hand_on_screen = None
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.clear()
            click.echo("\x1b[3J", nl=False, color=True)  # the scrollback too
        else:
            self.console.line(self.console.height)
        return True

    def _recap(self) -> None:
        for turn in self.game.history[-self.game.rules.players :]:
            self.console.print(render.describe_turn(turn, names=self.seating.names))

    def _save(self) -> None:
        if self.path:
            try:
                records.dump(self.game, self.path, meta=self.meta)
            except OSError as error:
                raise click.ClickException(f"cannot save {self.path}: {error.strerror}") from error
