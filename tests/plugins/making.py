"""Variants made on the spot."""

import kortdomino as kd


def variant(name="custom", *, wrapper=False, **hooks):
    marked = {
        f"kortdomino_{hook}": staticmethod(kd.hookimpl(function, wrapper=wrapper))
        for hook, function in hooks.items()
    }
    return type("Custom", (), {"name": name, **marked})()


def rules_with(*variants, players=None):
    return kd.make_rules(players, variants=variants)


def listed(name):
    return [variant for variant in kd.installed_variants() if variant.name == name]
