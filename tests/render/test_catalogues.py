"""Every catalogue has every message, and is compiled."""

import ast
import gettext
import zipfile
from string import Formatter

import pytest
from babel.messages import pofile

from kortdomino._common.language import languages
from kortdomino._common.vocabulary import ALL, VERBS
from kortdomino.cli._prompt import _WORDS
from kortdomino.cli._terminal import BACK
from tests.helpers import ROOT, python
from tests.render.texts import listed_for_variants, said_in_the_code

PACKAGE = ROOT / "kortdomino"
LOCALE = PACKAGE / "_common/locale"
FILES = sorted(LOCALE.glob("*/LC_MESSAGES/kortdomino.po"))
each_catalogue = pytest.mark.parametrize("path", FILES, ids=lambda path: path.parts[-3])


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(template):
    return {field[1:] for field in Formatter().parse(template) if field[1] is not None}


@pytest.fixture(scope="module")
def said():
    return set(map(forms, said_in_the_code()))


def test_babel_finds_every_message(said):
    """It would miss a template that is not written out in the call."""
    calls = {
        tuple(map(ast.literal_eval, node.args[: 1 if node.func.id == "say" else 2]))
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "say_counted")
    }
    assert calls == said
    assert ("you hold no {card}",) in said


def test_every_catalogue_is_a_language():
    assert languages() == ["en", *(path.parts[-3] for path in FILES)]
    assert "da" in languages()


@each_catalogue
def test_no_message_is_missing_empty_fuzzy_or_obsolete(path, said):
    catalogue, listed = read(path), set(map(forms, listed_for_variants()))
    assert {forms(message.id) for message in catalogue if message.id} == said | listed
    assert [m.id for m in catalogue if m.fuzzy or not all(forms(m.string))] == []
    assert list(catalogue.obsolete) == []


@each_catalogue
def test_the_words_that_are_typed_are_single_and_distinct(path):
    catalogue = read(path)
    words = [
        catalogue[word].string for word in [*_WORDS, *VERBS, "take", "block", "reverse", ALL, BACK]
    ]
    assert all(word.isalpha() and word.islower() for word in words)
    assert len(set(words)) == len(words)
    assert catalogue["yes"].string[0] != catalogue["no"].string[0]


@each_catalogue
def test_placeholders_agree(path):
    for message in read(path):
        for text in forms(message.string) if message.id else ():
            assert placeholders(text) == placeholders(forms(message.id)[-1]), message.id


@each_catalogue
def test_the_compiled_file_is_up_to_date(path):
    written = {
        (message.id[0], number) if message.pluralizable else message.id: text
        for message in read(path)
        for number, text in enumerate(forms(message.string))
    }
    with path.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)._catalog
    assert {**compiled, "": "the header"} == {**written, "": "the header"}


def test_catalogues_are_found_in_a_zip_file_and_by_their_region(tmp_path):
    with zipfile.ZipFile(tmp_path / "app.zip", "w") as archive:
        for path in PACKAGE.rglob("*.py"):
            archive.write(path, path.relative_to(ROOT))
        for code in ("da", "pt_BR"):
            inside = f"kortdomino/_common/locale/{code}/LC_MESSAGES/kortdomino.mo"
            archive.write(LOCALE / "da/LC_MESSAGES/kortdomino.mo", inside)
    script = (
        "import sys; sys.path.insert(0, 'app.zip'); from kortdomino import render\n"
        "print('app.zip' in render.__file__)\n"
        "for code in sys.argv[1:]: print(render.seat_name(0, language=code))"
    )
    output = python("-c", script, "da.UTF-8", "pt-br", "pt_BR.UTF-8", cwd=tmp_path).stdout
    assert output.splitlines() == ["True", *["Plads 0"] * 3]


def test_every_bundled_variant_is_listed_in_danish():
    pairs = list(zip(listed_for_variants(), listed_for_variants("da-DK"), strict=True))
    assert len(pairs) > 35
    assert [english for english, danish in pairs if english == danish] == []


def test_the_template_for_translators_has_every_text(said):
    text = python("-m", "tests.render.texts", cwd=ROOT, encoding="utf-8").stdout
    found = {forms(message.id) for message in pofile.read_po(text.splitlines()) if message.id}
    assert found == said | set(map(forms, listed_for_variants()))
