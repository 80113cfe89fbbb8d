import inspect
import json
import re
import sys
import textwrap
from collections.abc import Sequence
from html import escape, unescape
from pathlib import Path
from typing import get_args, get_origin
from urllib.parse import quote

from docutils import nodes
from sphinx.ext.napoleon import Config, GoogleDocstring
from sphinx.util.docutils import SphinxDirective
from sphinx.util.inspect import stringify_signature

import kortdomino as kd
from kortdomino import bots, render
from kortdomino._core.pieces.sequences import Pieces, TupleLike
from kortdomino._core.public_position import PublicPosition
from kortdomino._core.rules.settings import Settings
from kortdomino._plugins import hookspecs
from kortdomino.variants._bundled import Bundled

sys.path.insert(0, str(Path(__file__).parent))

project = "kortdomino"
release = kd.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.intersphinx", "sphinx.ext.viewcode"]
extensions += ["sphinx.ext.githubpages", "playground.extension"]
exclude_patterns = ["_build", "node_modules", "playground"]
html_theme = "furo"
html_title = f"kortdomino {release}"
html_show_copyright = False
html_favicon = "style/favicon.svg"
html_static_path = ["style"]
html_css_files = ["manual.css"]
myst_heading_anchors = 3
myst_enable_extensions = ["deflist"]
myst_url_schemes = ["http", "https", "play"]  # the playground's extension resolves the last
linkcheck_ignore = ["play:"]

default_role = "py:obj"
autodoc_member_order = "bysource"
autodoc_default_options = {"members": True, "show-inheritance": True}
python_maximum_signature_line_length = 88

nitpicky = True
nitpick_ignore_regex = [("py:.*", r"(.*\.)?T")]  # a type variable
# In older releases of Gymnasium, Discrete takes no parameter, so Sphinx cannot resolve these.
nitpick_ignore = [("py:class", "spaces.Discrete"), ("py:class", "np.int64")]
# Each inventory is a short file here, so that the manual builds with no network.
intersphinx_mapping = {
    name: (site, f"inventories/{name}.txt")
    for name, site in {
        "python": "https://docs.python.org/3",
        "attrs": "https://www.attrs.org/en/stable",
        "gymnasium": "https://gymnasium.farama.org",
        "hypothesis": "https://hypothesis.readthedocs.io/en/latest",
        "numpy": "https://numpy.org/doc/stable",
        "pettingzoo": "https://pettingzoo.farama.org",
    }.items()
}
DOCUMENTED_AS = {
    "concurrent.futures._base.Executor": "concurrent.futures.Executor",
    "gymnasium.spaces.discrete.Discrete": "gymnasium.spaces.Discrete",
    "gymnasium.spaces.space.Space": "gymnasium.spaces.Space",
    "typing_extensions.TypedDict": "typing.TypedDict",
}
HYPHENATED = r"[\w-]*-([\w-]+|&gt;)"
CONSTRUCTIBLE = (kd.Card, kd.Domino, kd.Hand, kd.Pile, kd.Turn, kd.Draft, kd.Action, kd.ActionForm)
CONSTRUCTIBLE += (kd.Resignation,)


class Picture(SphinxDirective):
    """Draw the view that the directive's content, a Python expression, evaluates to."""

    has_content = True

    def run(self):
        view = eval("\n".join(self.content), {"kd": kd, "bots": bots})
        # In <img>, and not inline, since Sphinx's highlighting of search terms fails inside SVG.
        narrow, wide = (
            f"data:image/svg+xml,{quote(render.to_svg(view, columns=columns))}"
            for columns in (1, 2)
        )
        html = f'<source media="(max-width: 740px)" srcset="{narrow}">'
        html += f'<img src="{wide}" alt="{escape(render.to_text(view))}">'
        return [nodes.raw("", f'<p class="picture"><picture>{html}</picture></p>', format="html")]


class FoldedView(SphinxDirective):
    """Show all the JSON of the view that the directive's content evaluates to, folded away."""

    has_content = True

    def run(self):
        text = laid_out(eval("\n".join(self.content), {"kd": kd}).to_dict())
        return [
            nodes.raw("", "<details><summary>Show the whole view</summary>", format="html"),
            nodes.literal_block(text, text, language="json"),
            nodes.raw("", "</details>", format="html"),
        ]


def laid_out(data, depth=0):
    """Return JSON with a line for each key of the top two levels, and for each object in a list."""
    if isinstance(data, dict) and depth < 2:
        ends, lines = "{}", [f'"{key}": {laid_out(data[key], depth + 1)}' for key in data]
    elif isinstance(data, list) and data and isinstance(data[0], dict):
        ends, lines = "[]", [json.dumps(each) for each in data]
    else:
        return json.dumps(data)
    return ends[0] + "\n" + textwrap.indent(",\n".join(lines), "  ") + "\n" + ends[1]


class Hook(SphinxDirective):
    """Document a hook under its bare name, since nobody imports it."""

    required_arguments = 1

    def run(self):
        spec = getattr(hookspecs, hookspecs.PREFIX + self.arguments[0])
        signature = stringify_signature(inspect.signature(spec), unqualified_typehints=True)
        body = textwrap.indent(str(GoogleDocstring(inspect.getdoc(spec), Config())), "   ")
        text = f".. py:function:: {spec.__name__}{signature}\n\n{body}\n"
        return self.parse_text_to_nodes(f"```{{eval-rst}}\n{text}```")


class Summary(SphinxDirective):
    """Make a table of the hooks or the effects, from the first lines of their docstrings."""

    required_arguments = 1

    def run(self):
        if self.arguments == ["hooks"]:
            rows = ["| hook | what it does |"]
            found = {name: getattr(hookspecs, hookspecs.PREFIX + name) for name in hookspecs.HOOKS}
            links = {name: hookspecs.PREFIX + name for name in found}
        else:
            rows = ["| `kd.effects.` | what it does |"]
            found = {cls.__name__: cls for cls in get_args(kd.effects.AnyEffect)}
            links = {name: f"kortdomino.effects.{name}" for name in found}
        rows.append("|---|---|")
        for name, thing in found.items():
            summary = inspect.getdoc(thing).splitlines()[0]
            rows.append(f"| {{py:obj}}`{name} <{links[name]}>` | {summary} |")
        return self.parse_text_to_nodes("\n".join(rows))


def hide_private_constructors(app, what, name, thing, options, signature, returns):
    if not signature or what not in ("class", "exception") or issubclass(thing, CONSTRUCTIBLE):
        return None
    return None if name.startswith(("kortdomino.variants", "kortdomino.effects")) else ("", None)


def hide_private_bases(app, name, thing, options, bases):
    bases[:] = [Sequence[get_args(b)] if get_origin(b) in (Pieces, TupleLike) else b for b in bases]
    hidden = (PublicPosition, Settings, Bundled)
    bases[:] = [base for base in bases if base not in hidden] or [object]


def read_google_style(app, what, name, thing, options, lines):
    # Napoleon as an extension would take the text before a colon for an attribute's type.
    if what in ("function", "method", "class", "exception"):
        lines[:] = GoogleDocstring(list(lines), Config()).lines()


def resolve_short_name(app, environment, node, text):
    """Let a docstring say `View` for kortdomino.View, and give outside types their public names."""
    if node.get("refdomain") != "py":
        return None
    node["reftarget"] = DOCUMENTED_AS.get(node["reftarget"], node["reftarget"])
    target = node["reftarget"].removeprefix("kd.")
    node["refspecific"] = True
    python = environment.get_domain("py")
    return python.resolve_xref(environment, node["refdoc"], app.builder, "obj", target, node, text)


def give_captions_a_level(app, page, template, context, tree):
    """Sphinx marks the sidebar's captions as headings, but a screen reader also needs a level."""
    marked = 'role="heading"'
    sidebar = context.get("furo_navigation_tree", "")
    context["furo_navigation_tree"] = sidebar.replace(f"{marked}>", f'{marked} aria-level="2">')


def mark_what_must_not_wrap(app, page, template, context, tree):
    """Mark words such as 4-6 and --language, and output that has columns, for the style sheet."""
    parts = re.split("(<[^>]*>)", context.get("body", ""))
    for place in range(0, len(parts), 2):
        if place and parts[place - 1] == '<span class="go">' and re.search(r"\S   ", parts[place]):
            parts[place - 1] = '<span class="go columns">'
        parts[place] = re.sub(HYPHENATED, r'<span class="whole">\g<0></span>', parts[place])
    context["body"] = "".join(parts)


def mark_the_indent_of_each_line(app, page, template, context, tree):
    """Let the style sheet continue a wrapped line of Python to the right of where it starts."""

    def marked(line):
        indent = re.match(r"((&gt;){3} |\.\.\. )? *", re.sub("<[^>]*>", "", line))[0]
        return f'<span class="line" style="--indent: {len(unescape(indent))}ch">{line}</span>'

    def with_lines(block):
        return block[1] + "".join(map(marked, block[2].splitlines(keepends=True)))

    start = '<div class="highlight-py[^>]*><div class="highlight"><pre>'
    context["body"] = re.sub(
        f"({start})(.*?)(?=</pre>)", with_lines, context.get("body", ""), flags=re.S
    )


def setup(app):
    app.connect("html-page-context", mark_what_must_not_wrap)
    app.connect("html-page-context", mark_the_indent_of_each_line)
    app.connect("html-page-context", give_captions_a_level, priority=900)  # after the theme
    app.add_directive("picture", Picture)
    app.add_directive("folded-view", FoldedView)
    app.add_directive("hook", Hook)
    app.add_directive("summary", Summary)
    app.connect("autodoc-process-bases", hide_private_bases)
    app.connect("autodoc-process-signature", hide_private_constructors)
    app.connect("autodoc-process-docstring", read_google_style)
    app.connect("missing-reference", resolve_short_name, priority=400)  # before intersphinx
