"""One run of `play`, from the first prompt to the end of the game or series, or to a quit."""

import random
import sys
from collections.abc import Iterable
from contextlib import suppress

import click

import kortdomino as kd
from kortdomino._common.language import say
from kortdomino._common.seeds import terminal_bot_seed
from kortdomino.cli._loading import current_game, games_in
from kortdomino.cli._prompt import Quit, ask_for_move, wait_for_enter
from kortdomino.cli._results import tell_game_number, tell_outcome, tell_totals, tell_turns
from kortdomino.cli._saving import SaveFile
from kortdomino.cli._seating import Seating
from kortdomino.cli._table import show_table
from kortdomino.cli._terminal import Terminal
from kortdomino.cli._user_code import find_bot
from kortdomino.series import Series


class Sitting:
    def __init__(
        self, terminal: Terminal, played: kd.Game | Series, seating: Seating, file: SaveFile
    ) -> None:
        self.terminal, self.played, self.seating, self.file = terminal, played, seating, file
        self.bots = [name if name is None else find_bot(name) for name in seating.bots]
        self.people = seating.bots.count(None)
        self.hand_on_screen: int | None = None

    @property
    def game(self) -> kd.Game:
        return current_game(self.played)

    def run(self) -> None:
        if isinstance(self.played, Series) and not self.game.is_over:
            tell_totals(self.terminal, self.played, self.seating.names)
        try:
            self._play_game()
            while isinstance(series := self.played, Series) and not series.is_over:
                if self.people:
                    wait_for_enter(self.terminal, say("Press Enter for the next game."))
                self._go_to(series.next_game())
                self._play_game()
        except Quit:
            self._leave(may_ask=True)
        except EOFError:  # after Ctrl-D a terminal can be read again, but a pipe cannot
            self._leave(may_ask=sys.stdin.isatty())
        except KeyboardInterrupt:
            self._leave(may_ask=False)
            raise
        except (click.ClickException, kd.KortdominoError):  # a bot or a variant has failed
            if self.people and self.file.path is None:
                self._leave(may_ask=sys.stdin.isatty())
            raise

    def _leave(self, *, may_ask: bool) -> None:
        self._hide_hand()
        if may_ask:
            with suppress(EOFError):
                self.file.offer(self.played)
        self.file.tell_how_to_resume()

    def _play_game(self) -> None:
        terminal, names = self.terminal, self.seating.names
        if isinstance(self.played, Series):
            tell_game_number(terminal, self.played, len(games_in(self.played)))
        self._recap()
        while not self.game.is_over:
            self._step()
        show_table(terminal, self.game.view(None), names)
        tell_outcome(terminal, self.game, names)
        if isinstance(self.played, Series):
            tell_totals(terminal, self.played, names)

    def _step(self) -> None:
        before, names = self.game, self.seating.names
        seat = before.turn.player
        # Seeded by the position, so that a resumed game goes as it would have gone.
        rng = random.Random(
            terminal_bot_seed(before.seed, before.turn.number, len(before.turn.actions))
        )
        if (bot := self.bots[seat]) is not None:
            try:
                played = self.played.after(bot(before.view(seat), rng))
            except (Exception, SystemExit) as error:
                problem = f"the bot {self.seating.bots[seat]} failed on turn {before.turn.number}"
                raise click.ClickException(f"{problem}: {type(error).__name__}: {error}") from error
        else:
            if self.people > 1 and self.hand_on_screen != seat:
                prompt = say("Pass the keyboard to {name}, then press Enter.", name=names[seat])
                wait_for_enter(self.terminal, prompt)
                self.hand_on_screen = seat
            view, seed = before.view(seat), rng.getrandbits(64)
            played = ask_for_move(self.terminal, view, names, seed, self._after)
        self._go_to(played)
        if new_turns := self.game.history[len(before.history) :]:
            if self._hide_hand():
                self._recap(len(new_turns))
            else:
                self._tell(new_turns)

    def _after(self, action: kd.Action | None) -> kd.Game | Series:
        if action is None:
            return self.played.resign(self.game.turn.player)
        return self.played.after(action)

    def _go_to(self, played: kd.Game | Series) -> None:
        self.played = played
        self.file.write(played)

    def _hide_hand(self) -> bool:
        if self.hand_on_screen is None:
            return False
        self.hand_on_screen = None
        self.terminal.wipe()
        return True

    def _recap(self, at_least: int = 0) -> None:
        self._tell(self.game.history[-max(at_least, self.game.rules.players) :])

    def _tell(self, turns: Iterable[kd.Turn]) -> None:
        seats = self.game.seats
        news = [turn for turn in turns if not (turn.skipped and seats[turn.player].resigned)]
        tell_turns(self.terminal, self.game, news, self.seating.names)
