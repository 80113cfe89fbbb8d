"""Reading the code blocks on the manual's pages."""

import json
import re

from tests.helpers import ROOT


def blocks(page, languages):
    return re.findall(rf"^```({languages})\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def json_on(page):
    return [json.loads(text) for _, text in blocks(ROOT / "docs" / page, "json")]
