"""Gathering every file that the playground's pages load."""

import inspect
import io
import json
import re
import zipfile
from importlib import metadata
from pathlib import Path

import kortdomino as kd
from kortdomino._plugins import hookspecs

HERE = Path(__file__).parent
# The worker counts the bytes of these to show its progress.
FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]
# Not every server knows that .mjs is JavaScript.
IMPORTED = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}
PYTHON_PACKAGES = ["attrs", "pluggy"]


def files_to_serve(packages):
    """Map each file's path to its content. `packages` is the folder that npm has filled."""
    runtime = {name: (packages / "pyodide" / name).read_bytes() for name in FETCHED}
    runtime["packages.zip"] = python_archive()
    runtime["sizes.json"] = as_json({name: len(content) for name, content in runtime.items()})
    runtime |= {new: (packages / "pyodide" / old).read_bytes() for old, new in IMPORTED.items()}
    return {
        **{path.name: path.read_bytes() for path in (HERE / "static").iterdir()},
        **{f"runtime/{name}": content for name, content in runtime.items()},
        **{
            f"editor/{file}": (
                packages / name / described(packages, name)["exports"]["import"]
            ).read_bytes()
            for name, file in editor_modules(packages)
        },
        "editor/help.json": as_json({"recipes": recipes(), "hooks": hooks()}),
        "LICENCES.txt": licences(packages).encode(
            "utf-8-sig"
        ),  # the mark tells browsers its encoding
    }


def as_json(data):
    return json.dumps(data).encode()


def described(packages, name):
    return json.loads((packages / name / "package.json").read_text("utf-8"))


def editor_modules(packages):
    """Return CodeMirror's packages and all that they need, each with the name of its file here."""
    names = [name for name in described(HERE.parent, "")["dependencies"] if name != "pyodide"]
    for name in names:  # it grows as they are found
        names += [
            each for each in described(packages, name).get("dependencies", {}) if each not in names
        ]
    return [(name, f"{name.lstrip('@').replace('/', '-')}.js") for name in sorted(names)]


def python_archive():
    files = {}
    for folder in (Path(kd.__file__).parent, HERE / "worker"):
        for path in [*folder.rglob("*.py"), *folder.rglob("*.mo")]:
            files[path.relative_to(folder.parent).as_posix()] = path.read_bytes()
    for name in PYTHON_PACKAGES:
        files |= {str(f): f.read_binary() for f in metadata.files(name) if f.suffix == ".py"}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):  # with no dates, the same files make the same archive
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def recipes():
    """Return the cookbook's recipes by their headings, each as a whole file."""
    page = (HERE.parent / "cookbook.md").read_text("utf-8")
    imports = re.search(r"^```python\n(.*?)^```", page, re.M | re.S)[1]
    found = re.findall(r"^### ([^\n]*)\n.*?^```python\n(.*?)^```", page, re.M | re.S)
    return {heading: f"{imports}\n\n{code}" for heading, code in found}


def hooks():
    """Return what the editor offers for each hook."""
    specs = [getattr(hookspecs, hookspecs.PREFIX + name) for name in hookspecs.HOOKS]
    return [
        {
            "name": spec.__name__,
            "parameters": list(inspect.signature(spec).parameters),
            "signature": re.sub(r"(\w+\.)+(?=\w)|'", "", str(inspect.signature(spec))),
            "summary": inspect.getdoc(spec).splitlines()[0],
        }
        for spec in specs
    ]


def licences(packages):
    texts = [(HERE / "NOTICE.txt").read_text("utf-8")]
    for name in PYTHON_PACKAGES:
        [file] = [file for file in metadata.files(name) if file.name == "LICENSE"]
        texts.append(f"{name} {metadata.version(name)}\n\n{file.read_text('utf-8')}")
    for name, _ in editor_modules(packages):
        text = (packages / name / "LICENSE").read_text("utf-8")
        texts.append(f"{name} {described(packages, name)['version']}\n\n{text}")
    return "\n\n".join(texts)
