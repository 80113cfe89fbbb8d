"""The time to import kortdomino, over the time to import attrs and pluggy, in fresh processes."""

import compileall
import importlib.util
import statistics
import subprocess
import sys


def seconds_to_import(modules):
    script = f"from time import perf_counter as t; s = t(); import {modules}; print(t() - s)"
    return float(subprocess.check_output([sys.executable, "-c", script]))


if __name__ == "__main__":
    # pip compiles what it installs, but not an editable checkout.
    compileall.compile_dir(
        importlib.util.find_spec("kortdomino").submodule_search_locations[0], quiet=1
    )
    pairs = [
        (seconds_to_import("kortdomino"), seconds_to_import("attrs, pluggy")) for _ in range(60)
    ]
    ours, theirs = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
    ratio = statistics.median(first / second for first, second in pairs)
    print(f"kortdomino {ours:.1f} ms, attrs and pluggy {theirs:.1f} ms, median ratio {ratio:.2f}")
