"""How much faster the command is by default than with `--workers 1`, in a long run and a short."""

import statistics
import subprocess
import sys
import time


def seconds(*options):
    start = time.perf_counter()
    command = [sys.executable, "-m", "kortdomino", "simulate", "--seed", "1", *options]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    for options, repeats in [
        ("--games 25000", 5),
        ("--variant take-discard --games 250", 5),
        ("--games 100", 61),
    ]:
        words = options.split()
        pairs = [(seconds(*words, "--workers", "1"), seconds(*words)) for _ in range(repeats)]
        ratios = sorted(one / default for one, default in pairs)
        print(
            f"{options}: one worker takes {statistics.median(one for one, _ in pairs):.1f} s; "
            f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        )
