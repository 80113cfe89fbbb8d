"""Every English text that a catalogue must translate. Run it to write them as a template."""

import sys

from babel.messages import Catalog, extract, pofile

import kortdomino as kd
from tests.helpers import ROOT


def said_in_the_code():
    keywords = {"say": None, "say_counted": (1, 2)}
    # Left to itself, Babel skips every folder whose name starts with an underscore.
    found = extract.extract_from_dir(
        ROOT / "kortdomino", keywords=keywords, directory_filter=lambda _: True
    )
    return [message for _, _, message, _, _ in found]


def listed_for_variants(language="en"):
    """Yield the bundled variants' summaries, and the descriptions of their options."""
    for variant in kd.installed_variants(language):
        if variant.distribution == "kortdomino":
            yield variant.summary
            yield from (
                each["description"] for each in variant.options_schema["properties"].values()
            )


if __name__ == "__main__":
    template = Catalog()
    for text in [*said_in_the_code(), *listed_for_variants()]:
        template.add(text)
    pofile.write_po(sys.stdout.buffer, template)
