"""Bots that a worker can import."""

import multiprocessing
import os
import sys
import time
from pathlib import Path

import kortdomino as kd


def reference_bot(view, rng):
    """Pick uniformly among the matches; with none, trade the whole hand."""
    matches = view.legal_actions().matches
    return rng.choice(matches) if matches else kd.TradeCards(view.hand)


def crashes_late(view, rng):
    return 1 / 0 if view.turn.number > 9 else reference_bot(view, rng)


def kills_its_worker(view, rng):
    os._exit(1)


def hangs(view, rng):
    Path(f"{os.getpid()}.pid").touch()
    time.sleep(600)


def hangs_in_a_worker(view, rng):
    time.sleep(0.002)  # so that the run looks long
    return hangs(view, rng) if multiprocessing.parent_process() else reference_bot(view, rng)


def hangs_in_c(view, rng):
    Path(f"{os.getpid()}.pid").touch()
    sum(range(10**15))  # one call, which neither frees the interpreter nor looks for signals


def exits(view, rng):
    sys.exit()


class ExitsInAHook:
    @kd.hookimpl
    def kortdomino_winners(self):
        sys.exit()
