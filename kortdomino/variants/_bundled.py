import kortdomino as kd
from kortdomino._common.language import look_up


class Bundled:
    """Gives a bundled variant its translations, which are in the library's own catalogues."""

    __slots__ = ()

    @kd.hookimpl
    def kortdomino_translate(self, text: str, language: str) -> str:
        return look_up(text, language)
