import inspect
import re
import textwrap

from docutils import nodes
from sphinx.ext.napoleon import Config, GoogleDocstring
from sphinx.util.docutils import SphinxDirective

import kortdomino as kd
from kortdomino import bots, render
from kortdomino._plugins import hookspecs

project = "kortdomino"
release = kd.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc"]
exclude_patterns = ["_build"]
html_theme = "furo"
html_title = f"kortdomino {release}"
html_show_copyright = False
myst_heading_anchors = 2
myst_enable_extensions = ["deflist"]

default_role = "py:obj"
autodoc_member_order = "bysource"
autodoc_default_options = {"members": True}
python_maximum_signature_line_length = 88

nitpicky = True
# The build is offline, so names from other projects have no inventory to resolve in.
nitpick_ignore_regex = [
    ("py:.*", r"(collections\.abc|concurrent\.futures|os|random|typing|enum)\..*"),
    ("py:.*", r"(gymnasium|hypothesis|numpy|pettingzoo)\..*"),
    ("py:.*", r"(.*\.)?(T|AssertionError)"),
]

CONSTRUCTIBLE = {
    "Card",
    "Domino",
    "Hand",
    "Pile",
    "Draft",
    "Match",
    "TradeCards",
    "TradeDomino",
    "Pass",
}


class Picture(SphinxDirective):
    """Draw the view that the directive's content, a Python expression, evaluates to."""

    has_content = True

    def run(self):
        view = eval("\n".join(self.content), {"kd": kd, "bots": bots})
        return [nodes.raw("", f"<p>{render.to_svg(view)}</p>", format="html")]


class Hooks(SphinxDirective):
    """Document each hook under its bare name, since nobody imports them."""

    def run(self):
        text = ""
        for hook in hookspecs.HOOKS:
            spec = getattr(hookspecs, hookspecs.PREFIX + hook)
            signature = re.sub(r"(\w+\.)+", "", str(inspect.signature(spec)))
            body = textwrap.indent(inspect.getdoc(spec), "   ")
            text += f".. py:function:: {spec.__name__}{signature}\n\n{body}\n\n"
        return self.parse_text_to_nodes(text)


def hide_private_constructors(app, what, name, thing, options, signature, returns):
    is_public = name.rpartition(".")[2] in CONSTRUCTIBLE or name.startswith("kortdomino.variants")
    return ("", None) if signature and what in ("class", "exception") and not is_public else None


def read_google_style(app, what, name, thing, options, lines):
    # Napoleon as an extension would take the text before a colon for an attribute's type.
    if what in ("function", "method"):
        lines[:] = GoogleDocstring(list(lines), Config()).lines()


def resolve_short_name(app, environment, node, text):
    """Let a docstring anywhere say `View` for kortdomino.View."""
    if node.get("refdomain") != "py":
        return None
    target = node["reftarget"].removeprefix("kd.")
    node["refspecific"] = True
    python = environment.get_domain("py")
    return python.resolve_xref(environment, node["refdoc"], app.builder, "obj", target, node, text)


def setup(app):
    app.add_directive("picture", Picture)
    app.add_directive("hooks", Hooks)
    app.connect("autodoc-process-signature", hide_private_constructors)
    app.connect("autodoc-process-docstring", read_google_style)
    app.connect("missing-reference", resolve_short_name)
