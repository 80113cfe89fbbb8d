"""One run of `play`, from the first prompt to the end of the game or series, or to a quit."""

import sys
from contextlib import suppress
from functools import partial

import click

import kortdomino as kd
from kortdomino import ui
from kortdomino._common.language import say
from kortdomino.bots import BotError, advance
from kortdomino.cli._loading import current_game, games_in
from kortdomino.cli._prompt import Prompt, Quit, wait_for_enter
from kortdomino.cli._results import tell_game_number, tell_outcome, tell_totals, told_turns
from kortdomino.cli._saving import SaveFile
from kortdomino.cli._table import show_table
from kortdomino.cli._terminal import GoBack, Terminal
from kortdomino.cli._user_code import find_bot
from kortdomino.series import Series


class Sitting:
    def __init__(
        self, terminal: Terminal, played: kd.Game | Series, seating: ui.Seating, file: SaveFile
    ) -> None:
        self.terminal, self.played, self.seating, self.file = terminal, played, seating, file
        self.bots = [name if name is None else find_bot(name) for name in seating.bots]
        self.hand_on_screen: int | None = None

    @property
    def game(self) -> kd.Game:
        return current_game(self.played)

    def run(self) -> None:
        if isinstance(self.played, Series) and not self.game.is_over:
            tell_totals(self.terminal, self.played, self.seating.names)
        while True:
            with suppress(GoBack):
                return self._play_or_leave()

    def _play_or_leave(self) -> None:
        try:
            self._play_game()
            while isinstance(series := self.played, Series) and not series.is_over:
                if self.seating.people:
                    wait_for_enter(self.terminal, say("Press Enter for the next game."))
                self._go_to(series.next_game())
                self._play_game()
        except Quit:
            self._leave(may_ask=True, may_go_back=True)
        except EOFError:  # after Ctrl-D a terminal can be read again, but a pipe cannot
            self._leave(may_ask=sys.stdin.isatty(), may_go_back=True)
        except KeyboardInterrupt:
            self._leave(may_ask=False)
            raise
        except Exception:  # whatever has failed, the game so far is sound
            if self.seating.people and self.file.path is None:
                self._leave(may_ask=sys.stdin.isatty())
            raise

    def _leave(self, *, may_ask: bool, may_go_back: bool = False) -> None:
        self._hide_hand()
        if may_ask:
            with suppress(EOFError):
                self.file.offer(self.played, may_go_back=may_go_back)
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
        before = self.game
        is_bots_turn = before.turn.player not in self.seating.people
        self._go_to(self._bots_turn() if is_bots_turn else self._persons_move())
        if (new_turns := len(self.game.history) - len(before.history)) > 0:
            if self._hide_hand():
                self._recap(new_turns)
            else:
                self._tell(since=-new_turns)
        elif self.seating.practice and self._is_just_after_a_match(before):
            self._tell(since=len(self.game.history))

    def _is_just_after_a_match(self, before: kd.Game) -> bool:
        is_same_turn = self.game.turn.number == before.turn.number  # `undo` may have gone back
        return is_same_turn and len(self.game.turn.actions) > len(before.turn.actions)

    def _bots_turn(self) -> kd.Game | Series:
        mover = self.game.turn.player
        try:
            return advance(self.played, self.bots, turns=1)
        except BotError as error:
            problem = f"the bot {self.seating.bots[mover]} failed on turn {error.game.turn.number}"
            cause = f"{type(error.__cause__).__name__}: {error.__cause__}"
            raise click.ClickException(f"{problem}: {cause}") from error

    def _persons_move(self) -> kd.Game | Series:
        seat, names = self.game.turn.player, self.seating.names
        if len(self.seating.people) > 1 and self.hand_on_screen != seat:
            request = say("Pass the keyboard to {name}, then press Enter.", name=names[seat])
            wait_for_enter(self.terminal, request)
            self.hand_on_screen = seat
        prompt = Prompt(self.terminal, self.game.view(seat), self.seating)
        return prompt.ask(
            play=self.played.after,
            resign=partial(self.played.resign, seat),
            undo=self._take_back,
        )

    def _take_back(self) -> kd.Game | Series:
        seat, people, practice = self.game.turn.player, self.seating.people, self.seating.practice
        earlier, action = ui.take_back(self.played, seat, people, practice=practice)
        move = self.terminal.typed(action, self.game.view(None))
        self.terminal.tell(say("You took back '{move}'.", move=move))
        return earlier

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
        self._tell(since=-max(at_least, self.game.rules.players))

    def _tell(self, since: int) -> None:
        for _, text in told_turns(self.terminal, self.game, self.seating.names, since):
            self.terminal.tell(text)
