import importlib.metadata
import json
import os
import pkgutil
import re
import shutil
import sys
import warnings

import pytest

import kortdomino as kd
from kortdomino import records
from kortdomino.series import Series
from tests.helpers import BUNDLED, ROOT, python
from tests.plugins.making import listed

HOOK = "import kortdomino as kd\n@kd.hookimpl\ndef kortdomino_hand_size(): return 4\n"


def test_the_listing():
    assert [v.name for v in kd.installed_variants() if v.distribution == "kortdomino"] == BUNDLED
    assert not any(variant.error for variant in kd.installed_variants())
    [jokers] = listed("jokers")
    assert (jokers.version, jokers.summary, jokers.options, jokers.hooks) == (
        kd.__version__,
        "Adds jokers to each deck, as wild cards.",
        {"count": 2},
        ("kortdomino_deck", "kortdomino_is_wild", "kortdomino_describe", "kortdomino_translate"),
    )


def test_a_module_by_entry_point(install):
    install("four_cards", "four-cards = four_cards", f'"""Deals four.\n\nMore."""\n{HOOK}')
    assert kd.make_rules(variants=["four-cards"]).hand_size == 4
    assert (listed("four-cards")[0].summary, listed("four-cards")[0].version) == (
        "Deals four.",
        "1.2",
    )


def test_an_option_with_no_default(install):
    source = (
        "import attrs, kortdomino as kd\n@attrs.frozen\nclass Sized:\n size: int\n"
        " @kd.hookimpl\n def kortdomino_hand_size(self): return self.size\n"
    )
    install("sized_plugin", "sized = sized_plugin:Sized", source)
    assert (listed("sized")[0].options, listed("sized")[0].error) == ({"size": None}, None)
    assert kd.make_rules(variants=["sized:size=3"]).hand_size == 3
    with pytest.raises(kd.VariantError, match=r"'sized'.*'size'"):
        kd.make_rules(variants=["sized"])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_module", ImportError),
        ("raise SystemExit(3)", SystemExit),
        ("(", SyntaxError),
    ],
)
def test_a_broken_plugin_troubles_only_those_who_ask(install, source, cause):
    install("wrecked", "wrecked = wrecked", source)
    assert len(kd.make_rules(variants=["jokers"]).cards) == 54
    assert "cannot import wrecked" in listed("wrecked")[0].error
    with pytest.raises(kd.VariantError, match="variant 'wrecked': cannot import") as caught:
        kd.make_rules(variants=["wrecked"])
    assert isinstance(caught.value.__cause__, cause)


@pytest.mark.parametrize("target", ["hookless", "hookless:Hookless"])
def test_the_listing_shows_an_authoring_mistake(install, target):
    install("hookless", f"hookless = {target}", "class Hookless: pass")
    assert "it has no hooks" in listed("hookless")[0].error


@pytest.mark.parametrize("name", BUNDLED)
def test_a_package_never_takes_over_a_bundled_name(install, name):
    install(
        package := f"rival_{name.replace('-', '_')}",
        f"{name} = {package}",
        f"{HOOK}name = {name!r}",
    )
    with pytest.raises(
        kd.VariantError, match=rf"'{name}': .* by kortdomino \S+ and rival"
    ) as caught:
        kd.make_rules(variants=[name])
    assert [bool(variant.error) for variant in listed(name)] == [True, True]
    # Each of the two ways that the message gives picks its own variant.
    ours, theirs = re.search(r"use (\S+) or (\S+) in place", str(caught.value)).groups()
    chosen = [pkgutil.resolve_name(ours)(), pkgutil.resolve_name(theirs)]
    assert [kd.make_rules(variants=[each]).hand_size for each in chosen] == [5, 4]
    assert [kd.make_rules(variants=[each]).hand_size for each in listed(name)] == [5, 4]


def test_an_entry_point_must_use_the_variants_name(install):
    install("misnamed", "other = misnamed", HOOK)
    with pytest.raises(kd.VariantError, match=r"'other': .* must use its own name, 'misnamed'"):
        kd.make_rules(variants=["other"])


@pytest.mark.slow
def test_the_example_distribution_installs_plays_and_changes_nothing_else(tmp_path):
    source = shutil.copytree(ROOT / "examples/kortdomino-tavern", tmp_path / "source")
    site = tmp_path / "site"
    python(
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "--target",
        site,
        source,
    )
    installed = {"env": {**os.environ, "PYTHONPATH": str(site)}, "cwd": tmp_path}
    script = (
        "import sys, kortdomino as kd; from kortdomino import bots, records\n"
        "game = bots.play_out(kd.new_game(variants=sys.argv[1:], seed=1), bots.greedy_bot)\n"
        "print(len(game.rules.cards), 'kortdomino_tavern' in sys.modules, records.dumps(game))"
    )
    assert python("-c", script, "tavern:highest=6", **installed).stdout.startswith("36 True")
    for names in ([], ["jokers"]):
        assert (
            python("-c", script, *names, **installed).stdout == python("-c", script, *names).stdout
        )
    assert "4 passed" in python("-m", "pytest", source / "tests", **installed).stdout


def test_an_instance_by_entry_point_keeps_its_options_as_defaults(install):
    source = (
        "import attrs, kortdomino as kd\n@attrs.frozen\nclass Titled:\n title: str\n"
        " @kd.hookimpl\n def kortdomino_hand_size(self): return len(self.title)\n"
        "ready = Titled('four')\n"
    )
    install("titled_plugin", "titled = titled_plugin:ready", source)
    assert listed("titled")[0].options == {"title": "four"}
    assert kd.make_rules(variants=["titled"]).hand_size == 4
    assert kd.make_rules(variants=["titled:title=a=b"]).hand_size == 3


def test_bundled_variants_need_no_package_metadata(monkeypatch):
    saved = records.dumps(game := kd.new_game(variants=["jokers", "take-discard"]))
    monkeypatch.setattr(importlib.metadata, "distributions", lambda: [])
    assert [variant.name for variant in kd.installed_variants()] == BUNDLED
    assert records.loads(saved) == game


@pytest.mark.parametrize(
    "lines", ["no equals sign", "[console_scripts]\nno equals sign", "a = ???"]
)
def test_a_malformed_entry_point_troubles_no_other_package(install, lines):
    install("mangled", lines)
    install("sound_plugin", "sound-plugin = sound_plugin", HOOK)
    assert kd.make_rules(variants=["jokers", "sound-plugin"]).hand_size == 4
    assert listed("sound-plugin")[0].error is None


def test_a_hook_may_be_annotated_with_a_name_that_only_a_type_checker_imports(install):
    # Before Python 3.14, which reads annotations only on demand, they must be quoted.
    hint = "Card" if sys.version_info >= (3, 14) else "'Card'"
    source = (
        "import kortdomino as kd\nclass Typed:\n @kd.hookimpl\n"
        f" def kortdomino_is_wild(self, card: {hint}): return card.rank == 2\n"
    )
    install("typed_plugin", "typed = typed_plugin:Typed", source)
    assert listed("typed")[0].error is None
    assert kd.make_rules(variants=["typed"]).is_wild("2S")


SKIPPER = (
    "import kortdomino as kd\nskips = 1\n@kd.hookimpl\n"
    "def kortdomino_turn_effects(view): return [kd.effects.Skip(0)] * skips\n"
)


def test_another_version_warns_of_an_unfinished_game_and_is_named_in_an_error(install, monkeypatch):
    install("skipper", "skipper = skipper", SKIPPER)
    game = kd.new_game(variants=["skipper"], seed=7).after("trade 5D")
    text = records.dumps(game)
    package = {"bundled": False, "distribution": "skipper", "version": "1.2"}
    assert json.loads(text)["variants"] == [{"name": "skipper", "options": {}, **package}]
    older = text.replace('"1.2"', '"1.1"')
    with pytest.warns(kd.VariantVersionWarning, match=r"'skipper 1\.1'.*'skipper 1\.2'") as given:
        assert records.loads(older) == game
    assert [warning.filename for warning in given] == [__file__]
    with warnings.catch_warnings(action="error"):
        records.loads(text)
        records.loads(records.dumps(game.resign(1).resign(2)).replace('"1.2"', '"1.1"'))
    monkeypatch.setattr(sys.modules["skipper"], "skips", 2)
    with pytest.raises(kd.RecordError, match=r"plays differently.*'skipper 1\.1'.*1\.2") as caught:
        records.loads(older)
    assert (caught.value.code, caught.value.variant) == ("rules-changed", "skipper")


def test_the_old_class_rescues_a_game_that_a_new_version_refuses(install, monkeypatch):
    class OldSkipper:
        name = "skipper"

        @kd.hookimpl
        def kortdomino_turn_effects(self):
            return [kd.effects.Skip(0)]

    install("skipper", "skipper = skipper", SKIPPER)
    game = kd.new_game(variants=["skipper"], seed=7).after("trade 5D")
    text = records.dumps(game).replace('"1.2"', '"1.1"')
    monkeypatch.setattr(sys.modules["skipper"], "skips", 2)
    with pytest.raises(kd.RecordError, match="plays differently"):
        records.loads(text)
    rescued = records.loads(text, variants=[OldSkipper])
    assert (rescued.seats, rescued.history) == (game.seats, game.history)
    with pytest.raises(kd.RecordError, match="pass the right class"):
        records.loads(records.dumps(rescued))


def test_resuming_prints_the_warning(install, tmp_path):
    install("skipper", "skipper = skipper", SKIPPER)
    text = records.dumps(Series.start(kd.make_rules(variants=["skipper"])))
    (tmp_path / "g.json").write_text(text.replace('"1.2"', '"1.1"'))
    done = python("-m", "kortdomino", "play", "--resume", "g.json", cwd=tmp_path, input="")
    assert done.stderr.startswith("Warning: variant 'skipper' was saved with 'skipper 1.1'")


def test_a_malformed_line_is_listed_as_broken_beside_the_sound_ones(install):
    install("half_good", "half-good = half_good\nbad = not valid-!\nworse", HOOK)
    assert [bool(listed(name)[0].error) for name in ("half-good", "bad", "worse")] == [0, 1, 1]


def test_an_older_copy_further_down_the_path_gives_no_variants(install, tmp_path, monkeypatch):
    install("shadowed", "shadowed = shadowed", HOOK)
    (newer := tmp_path / "first/shadowed-2.0.dist-info").mkdir(parents=True)
    (newer / "METADATA").write_text("Name: shadowed\nVersion: 2.0\n")
    monkeypatch.syspath_prepend(newer.parent)
    assert listed("shadowed") == []


TRANSLATED = '''
import attrs, kortdomino as kd
@attrs.frozen
class Polyglot:
    """Deals four."""
    size: int = 4
    """How many."""
    @kd.hookimpl
    def kortdomino_translate(self, text, language):
        return {"How many.": "Hvor mange."}.get(text)
'''


def test_the_listing_goes_through_a_variants_own_translations(install):
    install("polyglot", "polyglot = polyglot:Polyglot", TRANSLATED)
    [danish] = [each for each in kd.installed_variants("da") if each.name == "polyglot"]
    described = danish.options_schema["properties"]["size"]["description"]
    assert (danish.summary, described) == ("Deals four.", "Hvor mange.")
    with pytest.raises(kd.RulesError, match="the languages are"):
        kd.installed_variants("sv")
