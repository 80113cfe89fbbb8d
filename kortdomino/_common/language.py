"""Text that can be said in another language, through the gettext catalogues in `locale/`."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING

from kortdomino._errors import RulesError, quoted

if TYPE_CHECKING:
    from gettext import NullTranslations
    from importlib.resources.abc import Traversable


class Message(str):
    """English text that remembers its template and values. Values that are messages nest."""

    template: str
    plural: str | None
    values: dict[str, object]


class OwnText(str):
    """A variant's English text, which is in no catalogue. It brings its own translator."""

    in_language: Callable[[str], str]

    @classmethod
    def of(cls, english: str, in_language: Callable[[str], str]) -> "OwnText":
        text = cls(english)
        text.in_language = in_language
        return text


def say(template: str, /, **values: object) -> Message:
    return _message(template, template, None, values)


def say_counted(template: str, plural: str, count: int, /, **values: object) -> Message:
    return _message(template if count == 1 else plural, template, plural, values | {"count": count})


def _message(form: str, template: str, plural: str | None, values: dict[str, object]) -> Message:
    message = Message(form.format_map(values))
    message.template, message.plural, message.values = template, plural, values
    return message


def reworded(detail: str, message: Message) -> Message:
    """Return a message whose own text is `detail`, but which is translated as `message` is."""
    both = Message(detail)
    both.template, both.plural, both.values = message.template, message.plural, message.values
    return both


def message_in(error: BaseException) -> Message | None:
    return next((each for each in error.args if isinstance(each, Message)), None)


def joined(separator: str, parts: Iterable[object]) -> Message:
    """Join texts, of which some may be messages, with punctuation."""
    values = {f"part{number}": part for number, part in enumerate(parts)}
    template = separator.join(f"{{{name}}}" for name in values)
    return _message(template, template, None, values)


def translated(text: object, language: str) -> str:
    """Return a message in a language. Any other text, such as a name, stays as it is."""
    catalogue = _catalogue(language)
    if isinstance(text, OwnText) and (code := language_code(language)) != "en":
        return text.in_language(code)
    if not isinstance(text, Message) or not text.template:
        return str(text)
    if text.plural is None:
        template = catalogue.gettext(text.template)
    else:
        template = catalogue.ngettext(text.template, text.plural, int(str(text.values["count"])))
    return template.format_map({name: translated(v, language) for name, v in text.values.items()})


def look_up(english: str, language: str) -> str:
    """Translate the text of a message that has no values, once it has become an ordinary str."""
    return _catalogue(language).gettext(english)


def looked_up(english: str) -> OwnText:
    """Mark some text that the catalogues may have, such as a bundled variant's verb."""
    return OwnText.of(english, partial(look_up, english))


def languages() -> list[str]:
    return ["en", *sorted(_catalogue_files())]


def language_code(language: str) -> str:
    """Return the one of `languages` that is meant: the region's own if it has one."""
    if not isinstance(language, str):
        raise TypeError(f"a language must be text, such as 'da', not {quoted(language)}")
    # Browsers and systems write "da-DK" or "da_DK.UTF-8".
    wanted = language.strip().lower().replace("-", "_").partition(".")[0]
    known = {code.lower(): code for code in languages()}
    if code := known.get(wanted) or known.get(wanted.partition("_")[0]):
        return code
    raise RulesError(f"the languages are {', '.join(languages())}, not {quoted(language)}")


@cache
def _catalogue_files() -> dict[str, "Traversable"]:
    from importlib.resources import files  # late, to keep `import kortdomino` quick

    locale = files("kortdomino._common") / "locale"
    folders = locale.iterdir() if locale.is_dir() else ()  # a frozen app may have left it out
    found = {folder.name: folder / "LC_MESSAGES" / "kortdomino.mo" for folder in folders}
    return {code: file for code, file in found.items() if file.is_file()}


@lru_cache(maxsize=32)
def _catalogue(language: str) -> "NullTranslations":
    import gettext  # late, to keep `import kortdomino` quick

    if (code := language_code(language)) == "en":
        return gettext.NullTranslations()
    with _catalogue_files()[code].open("rb") as file:
        return gettext.GNUTranslations(file)
