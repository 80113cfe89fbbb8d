"""How often a comparison of two small runs of identical rules shows a difference.

python tests/simulation/false_alarms.py --games 30 --runs 3000
"""

import argparse
from collections import Counter

import kortdomino as kd
from kortdomino.bots import greedy_bot
from kortdomino.simulation import compare, simulate

PARTNERS = 20  # each run is set against this many others


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--runs", type=int, default=3000)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--variant", action="append", default=[])
    options = parser.parse_args()
    rules = kd.make_rules(options.players, variants=options.variant)
    runs = [simulate(rules, greedy_bot, games=options.games, seed=n) for n in range(options.runs)]
    alarms = Counter()
    for number, run in enumerate(runs):
        for step in range(1, PARTNERS + 1):
            found = compare(run, runs[number - step]).differences
            alarms["anything is beyond chance"] += any(each.beyond_chance for each in found)
            for each in found:
                is_alarm = not each.change.low <= 0 <= each.change.high
                alarms[f"the interval for {each.measure} leaves out 0"] += is_alarm
    for name, count in alarms.items():
        print(f"{count / (len(runs) * PARTNERS):6.1%}  {name}")


if __name__ == "__main__":
    main()
