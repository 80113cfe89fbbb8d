"""A variant that is a module."""

import kortdomino as kd


@kd.hookimpl
def kortdomino_draft():
    return kd.Draft(0, 1, 1)


@kd.hookimpl
def kortdomino_veto_match(cards):
    return "two cards at most" if len(cards) > 2 else None
