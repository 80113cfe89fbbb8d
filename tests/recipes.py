"""The cookbook's recipes, so that tests and benchmarks use the very code that the manual shows."""

import re

from tests.helpers import ROOT

_PAGE = (ROOT / "docs/cookbook.md").read_text("utf-8")
SOURCES = {
    name: code for code, name in re.findall(r"^```python\n(class (\w+).*?)^```", _PAGE, re.M | re.S)
}
exec(re.search(r"^```python\n(.*?)^```", _PAGE, re.M | re.S)[1])  # the imports
exec("\n".join(SOURCES.values()))
RECIPES = {name: globals()[name]() for name in SOURCES}
