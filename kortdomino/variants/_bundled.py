from typing import Any

import attrs

import kortdomino as kd
from kortdomino._common.language import look_up, reworded, say
from kortdomino._common.phrases import option_in_words, quoted


class Bundled:
    """Gives a bundled variant its translations, which are in the library's own catalogues."""

    __slots__ = ()

    @kd.hookimpl
    def kortdomino_translate(self, text: str, language: str) -> str:
        return look_up(text, language)


@attrs.frozen
class Within:
    """Checks a number's range. Its type is left to the library, which gives a clearer message."""

    low: int
    high: int

    @property
    def schema(self) -> dict[str, object]:
        return {"minimum": self.low, "maximum": self.high}

    def __call__(self, _: object, field: "attrs.Attribute[Any]", value: object) -> None:
        if isinstance(value, int) and not self.low <= value <= self.high:
            problem = say(
                "{option} must be from {low} to {high}, not {value}",
                option=option_in_words(field.name),
                low=self.low,
                high=self.high,
                value=quoted(value),
            )
            detail = problem.replace(option_in_words(field.name), field.name, 1)
            raise kd.VariantError(reworded(detail, problem))
