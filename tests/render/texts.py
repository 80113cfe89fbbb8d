"""Every English text that a catalogue must translate. Run it to write them as a template."""

import sys

from babel.messages import Catalog, extract, pofile

import kortdomino as kd
from kortdomino._common.language import translated
from kortdomino._common.phrases import option_in_words
from tests.helpers import ROOT


def said_in_the_code():
    keywords = {"say": None, "say_counted": (1, 2)}
    # Left to itself, Babel skips every folder whose name starts with an underscore.
    found = extract.extract_from_dir(
        ROOT / "kortdomino", keywords=keywords, directory_filter=lambda _: True
    )
    return [message for _, _, message, _, _ in found]


def listed_for_variants(language="en"):
    """Yield the bundled variants' summaries, and the names and descriptions of their options."""
    for variant in kd.installed_variants(language):
        if variant.distribution == "kortdomino":
            yield variant.summary
            for name, option in variant.options_schema["properties"].items():
                yield translated(option_in_words(name), language)
                yield option["description"]


if __name__ == "__main__":
    template = Catalog()
    for text in [*said_in_the_code(), *listed_for_variants()]:
        template.add(text)
    pofile.write_po(sys.stdout.buffer, template)
