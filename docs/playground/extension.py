"""The Sphinx extension that puts the playground's two pages in the manual, and links to them."""

import hashlib
import json
import shutil
from html import escape
from pathlib import Path

from docutils import nodes
from playground.files import editor_modules, files_to_serve
from sphinx.util.docutils import SphinxDirective

PAGES = ("play", "write-a-variant")
BUILDERS = ("html", "dirhtml")  # those that make a site with a page for each document
NO_RUNTIME = """This manual was built without the runtime that this page needs. To add it, run
`npm ci --prefix docs` in the library's repository, and build the manual again."""
NO_SITE = "This page is interactive, so it works only in the manual's web site."


def packages_folder(app):
    folder = Path(app.config.playground_packages)
    return folder if (folder / "pyodide").exists() and (folder / "@codemirror").exists() else None


class Playground(SphinxDirective):
    """The place that a page's script fills in."""

    def run(self):
        self.env.note_reread()  # the page names the playground's folder, which may have changed
        if packages_folder(self.env) is None:
            return self.parse_text_to_nodes(NO_RUNTIME)
        return [nodes.paragraph(text=NO_SITE, classes=["playground"])]


def copy_files(app):
    """Name the folder by its contents, so that no browser can mix in files from an older build."""
    app.playground_folder = None
    if app.builder.name not in BUILDERS or not (packages := packages_folder(app)):
        return
    files, digest = files_to_serve(packages), hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    app.playground_folder = f"playground-{digest.hexdigest()[:12]}"
    for old in Path(app.outdir).glob("_static/playground*"):
        shutil.rmtree(old)
    for name, content in files.items():
        path = Path(app.outdir, "_static", app.playground_folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def place_the_playground(app, tree, page):
    """Do what depends on the builder. A link such as play:seed=7 opens a game."""
    is_a_site = app.builder.name in BUILDERS
    play = app.builder.get_relative_uri(page, "play") if is_a_site else ""
    for link in list(tree.findall(nodes.reference)):
        if link.get("refuri", "").startswith("play:"):
            link["refuri"] = f"{play}?{link['refuri'].removeprefix('play:')}"
            if not is_a_site:
                link.replace_self(link.children)
    for place in list(tree.findall(nodes.paragraph)) if is_a_site else ():
        if "playground" in place["classes"]:
            front_page = app.builder.get_relative_uri(page, app.config.root_doc)
            html = f'<div id="playground" data-page="{page}" data-play="{escape(play)}"'
            html += f' data-manual="{escape(front_page)}">'
            html += "<p>This page needs JavaScript.</p></div>"
            place.parent.replace(place, nodes.raw("", html, format="html"))


def add_to_its_pages_only(app, page, template, context, tree):
    if page not in PAGES or not (folder := app.playground_folder):
        return
    app.add_css_file(f"{folder}/controls.css")
    if page == "play":
        app.add_css_file(f"{folder}/pieces.css")
        app.add_css_file(f"{folder}/table.css")
        app.add_css_file(f"{folder}/news.css")
        app.add_css_file(f"{folder}/dialogs.css")
    else:
        app.add_css_file(f"{folder}/editor.css")
        address = "./" + context["pathto"](f"_static/{folder}/editor", True)
        imports = {name: f"{address}/{file}" for name, file in editor_modules(packages_folder(app))}
        app.add_js_file(None, body=json.dumps({"imports": imports}), type="importmap")
    app.add_js_file(f"{folder}/start.js", loading_method="defer")


def setup(app):
    app.add_config_value(
        "playground_packages", str(Path(__file__).parents[1] / "node_modules"), "env"
    )
    app.add_directive("playground", Playground)
    app.connect("builder-inited", copy_files)
    app.connect("doctree-resolved", place_the_playground)
    app.connect("html-page-context", add_to_its_pages_only)
    return {"parallel_read_safe": True}
