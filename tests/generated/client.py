"""A client that knows its first view and then only events, all as JSON."""

import copy

HIDDEN = ("hand", "legal_actions", "actions")


def public(view):
    """Return the part of a view's data that events promise to rebuild."""
    shown = {key: value for key, value in view.items() if key not in HIDDEN}
    return shown | {"seats": [seat | {"hand": None} for seat in view["seats"]]}


def halves(domino):
    return list(map(int, domino.split("-")))


class Client:
    def __init__(self, first_view):
        self.view, self.seen = copy.deepcopy(public(first_view)), 0
        self.empty_turn = copy.deepcopy(self.view["turn"])

    def receive(self, event):
        assert event["index"] == self.seen
        self.seen += 1
        view, turn = self.view, self.view["turn"]
        assert event["kind"] == "ended" or event["turn_number"] == turn["number"]
        seat = None if event["seat"] is None else view["seats"][event["seat"]]
        if event["kind"] == "resigned":
            turn["resignations"].append([event["seat"], len(turn["actions"])])
            seat.update(resigned=True, skips=0)
        if event["action"]:
            turn["actions"].append(event["action"])
        match event["kind"]:
            case "acted":
                self.acted(seat, event["action"], event["domino"], event["owner"])
            case "effect":
                self.effect(seat, event["effect"], event)
            case "discarded":
                view["discard_pile"][:0] = event["cards"][::-1]
            case "turned-over":
                assert event["count"] == len(view["discard_pile"])
                view.update(
                    discard_pile=[], foundation_size=view["foundation_size"] + event["count"]
                )
                turn["turned_over"] = True
            case "drew":
                assert event["count"] > 0
                view["foundation_size"] -= event["count"]
                seat["hand_size"] += event["count"]
            case "skipped":
                turn["skipped"], seat["skips"] = True, max(0, seat["skips"] - 1)
            case "turn-ended":
                view["history"].append(turn)
                again = any(effect["kind"] == "play-again" for effect in turn["effects"])
                following = {
                    "number": turn["number"] + 1,
                    "player": turn["player"] if again else self.round_from(turn["player"])[0],
                }
                view["turn"] = copy.deepcopy(self.empty_turn) | following
            case "ended":
                view["outcome"] = event["outcome"]
        for each in view["seats"]:
            each["dominoes"].sort(key=halves)
        order = self.round_from(view["turn"]["player"])
        view["next_player"] = next(
            (n for n in order if not view["seats"][n]["resigned"]), order[-1]
        )

    def round_from(self, seat):
        count = len(self.view["seats"])
        return [(seat + step * self.view["direction"]) % count for step in range(1, count + 1)]

    def acted(self, seat, action, new_domino, owner):
        seat["hand_size"] -= len(action["cards"])
        if action["kind"] == "trade-cards":
            self.view["discard_pile"][:0] = action["cards"][::-1]
        if action["kind"] == "match":
            self.view["seats"][owner]["dominoes"].remove(action["domino"])
            self.view["seats"][owner]["matches"].append(action)
            self.view["turn"]["owners"].append(owner)
        if action["kind"] == "trade-domino":
            seat["dominoes"][seat["dominoes"].index(action["domino"])] = new_domino
            self.view["turn"]["new_domino"] = new_domino

    def effect(self, mover, effect, event):
        view, seats = self.view, self.view["seats"]
        view["turn"]["effects"].append(effect)
        match effect["kind"]:
            case "take-discard":
                assert [view["discard_pile"].pop(0)] == event["cards"]
                mover["hand_size"] += 1
            case "swap-hands":
                one, other = seats[effect["seat"]], seats[effect["other"]]
                one["hand_size"], other["hand_size"] = other["hand_size"], one["hand_size"]
            case "draw-domino":
                seats[effect["seat"]]["dominoes"].append(event["domino"])
                view["turn"]["drawn_dominoes"].append(event["domino"])
                view["boneyard_size"] -= 1
            case "give-domino":
                seats[effect["seat"]]["dominoes"].remove(effect["domino"])
                seats[effect["to"]]["dominoes"].append(effect["domino"])
            case "draw-cards":
                assert effect["count"] == event["count"]
                seats[effect["seat"]]["hand_size"] += effect["count"]
                view["foundation_size"] -= effect["count"]
            case "skip":
                seats[effect["seat"]]["skips"] += 1
            case "reverse":
                view["direction"] *= -1
