"""The Sphinx extension that puts the playground, and all that it loads, in the manual."""

import json
import re
import shutil
import zipfile
from importlib import metadata
from pathlib import Path

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import kortdomino as kd

HERE = Path(__file__).parent
PAGES = ("play", "write-a-variant")
# The worker counts the bytes of these to show its progress. The other two are imported.
FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]
IMPORTED = ["pyodide.mjs", "pyodide.asm.mjs"]
NO_RUNTIME = """This manual was built without the runtime that this page needs. To add it, run
`npm ci --prefix docs` in the library's repository, and build the manual again."""


def runtime_folder(app):
    folder = Path(app.config.playground_runtime)
    return folder if (folder / FETCHED[0]).exists() else None


class Playground(SphinxDirective):
    """The place that a page's script fills in."""

    def run(self):
        self.env.note_reread()  # the runtime may have come since the last build
        if runtime_folder(self.env) is None:
            return self.parse_text_to_nodes(NO_RUNTIME)
        html = f'<div id="playground" data-page="{self.env.docname}"><p>This page needs JavaScript.'
        return [nodes.raw("", f"{html}</p></div>", format="html")]


def add_to_its_pages_only(app, page, template, context, tree):
    if page in PAGES and runtime_folder(app):
        app.add_css_file("playground/table.css")
        app.add_css_file("playground/controls.css")
        app.add_js_file("playground/start.js", loading_method="defer")


def recipes():
    """Return the cookbook's recipes by their headings, each as a whole file."""
    page = (HERE.parent / "cookbook.md").read_text("utf-8")
    imports = re.search(r"^```python\n(.*?)^```", page, re.M | re.S)[1]
    found = re.findall(r"^### ([^\n]*)\n.*?^```python\n(.*?)^```", page, re.M | re.S)
    return {heading: f"{imports}\n\n{code}" for heading, code in found}


def copy_files(app, failure):
    if failure or app.builder.format != "html" or not (runtime := runtime_folder(app)):
        return
    target = Path(app.outdir, "_static/playground")
    shutil.copytree(HERE / "static", target, dirs_exist_ok=True)
    (target / "recipes.json").write_text(json.dumps(recipes()), "utf-8")
    (target := target / "runtime").mkdir(exist_ok=True)
    for name in FETCHED + IMPORTED:
        shutil.copyfile(runtime / name, target / name)
    licences = [(HERE / "NOTICE.txt").read_text("utf-8")]
    with zipfile.ZipFile(target / "packages.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for folder in (Path(kd.__file__).parent, HERE / "worker"):
            for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.mo")]):
                archive.write(path, path.relative_to(folder.parent))
        for name in ("attrs", "pluggy"):
            for file in metadata.files(name):
                if file.suffix == ".py":
                    archive.write(file.locate(), file)
                elif file.name == "LICENSE":
                    licences.append(f"{name} {metadata.version(name)}\n\n{file.read_text()}")
    (target / "LICENCES.txt").write_text("\n\n".join(licences), "utf-8")
    sizes = {name: (target / name).stat().st_size for name in [*FETCHED, "packages.zip"]}
    (target / "sizes.json").write_text(json.dumps(sizes), "utf-8")


def setup(app):
    app.add_config_value("playground_runtime", str(HERE.parent / "node_modules/pyodide"), "env")
    app.add_directive("playground", Playground)
    app.connect("html-page-context", add_to_its_pages_only)
    app.connect("build-finished", copy_files)
    return {"parallel_read_safe": True}
