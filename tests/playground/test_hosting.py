"""The playground on other servers, and when it cannot load or start."""

import shutil
import socket
import subprocess
import time

import pytest

import kortdomino as kd
from tests.playground.hosting import build_again, lacking, serving

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

NGINX = """daemon off; master_process off; pid {folder}/pid; error_log {folder}/errors;
events {{}}
http {{
    include /etc/nginx/mime.types; default_type application/octet-stream; access_log off;
    {temporary}
    server {{ listen 127.0.0.1:{port}; root "{site}"; }}
}}"""


def use_both_pages(tab, teachers, editor):
    tab.go(teachers).page.get_by_role("link", name="this one").click()
    tab.wait_for_turn()
    assert tab.game() == kd.new_game(3, variants=["jokers"], seed=7)
    tab.changing_the_game(lambda: tab.go(editor).press("Play it"))
    assert "WildJacks" in tab.stored("game")["code"]


def test_from_nginx_with_its_own_types(tab, manual, tmp_path):
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or lacking("Debian's nginx")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    temporary = " ".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
    settings = tmp_path / "nginx.conf"
    settings.write_text(NGINX.format(folder=tmp_path, temporary=temporary, port=port, site=manual))
    with subprocess.Popen([nginx, "-c", settings, "-e", tmp_path / "errors"]) as process:
        try:
            while process.poll() is None and not (tmp_path / "pid").exists():
                time.sleep(0.05)
            tab.site = f"http://127.0.0.1:{port}//"  # nginx takes a doubled slash for one
            use_both_pages(tab, "teachers.html", "write-a-variant.html")
        finally:
            process.terminate()


def test_from_a_dirhtml_build_whose_folder_is_named_by_its_contents(tab, manual, tmp_path):
    stale = tmp_path / "_static/playground-0123456789ab"
    stale.mkdir(parents=True)
    build_again(manual, "dirhtml", tmp_path, "-W")
    folders = [
        [path.name for path in site.glob("_static/playground*")] for site in (tmp_path, manual)
    ]
    assert (folders[0], len(folders[0])) == (folders[1], 1)
    assert (tmp_path / ".nojekyll").exists()
    with serving(tmp_path) as server:
        tab.site = f"{server.origin}/"
        use_both_pages(tab, "teachers/", "write-a-variant/")


@pytest.mark.parametrize(
    "name", ["pyodide.asm.wasm", "packages.zip", "pyodide.asm.js", "worker.js", "table.js"]
)
def test_a_failure_to_load_says_so_and_keeps_the_link(tab, server, name):
    server.missing.append(name)
    expect(tab.go("play.html?seed=7").page.locator("#playground")).to_contain_text(
        "Check your connection"
    )
    assert tab.page.url.endswith("?seed=7")


def test_the_editor_says_so_too(tab, server):
    server.missing.append("python_stdlib.zip")
    expect(tab.write().problem).to_contain_text("could not be loaded")


def test_a_wrong_type_for_scripts_is_not_blamed_on_the_connection(tab, server):
    server.types[".js"] = "text/plain"
    expect(tab.go("play.html").page.locator("#playground")).to_contain_text(
        "its scripts as text/plain"
    )


def test_a_content_policy_that_forbids_webassembly_is_named(tab, server):
    server.headers["Content-Security-Policy"] = "script-src 'self' 'unsafe-inline'"
    expect(tab.go("play.html").message).to_contain_text("may forbid WebAssembly")
    expect(tab.go("write-a-variant.html").problem).to_contain_text("may forbid WebAssembly")


def test_a_lack_of_memory_is_named(tab):
    def with_no_memory(route):
        refusal = (
            "WebAssembly.instantiateStreaming = async () => { throw new RangeError('memory') };"
        )
        route.fulfill(body=refusal + route.fetch().text(), content_type="text/javascript")

    tab.page.context.route("**/worker.js", with_no_memory)
    expect(tab.go("play.html").message).to_contain_text("short of memory")


def test_leaving_while_python_loads_ends_the_worker_and_coming_back_goes_on(tab):
    page = tab.page
    page.add_init_script("isHolding = true; onpagehide = () => setTimeout(release)")
    tab.go("play.html?seed=7").page.wait_for_function(
        "document.querySelector('progress')?.value > 0"
    )
    bar, text = (page.locator(each).bounding_box() for each in ("progress", ".message"))
    assert bar["y"] + bar["height"] <= text["y"]
    expect(tab.button("Hint")).to_have_attribute("aria-disabled", "true")
    tab.press("Hint")
    expect(tab.message).to_have_text("The game is not ready yet.")
    page.evaluate(
        "globalThis.isTheSamePage = true; setTimeout(() => location.assign('glossary.html'))"
    )
    page.wait_for_url("**/glossary.html")
    page.evaluate("setTimeout(() => history.back())")
    tab.wait_for_turn()
    assert page.evaluate("[isTheSamePage, asked]") == [True, ["deal", "deal"]]
    assert tab.game() == kd.new_game(seed=7)


def test_loading_shows_progress_and_both_pages_link_to_the_licences(tab):
    tab.page.add_init_script(
        "globalThis.shares = [];"
        "new MutationObserver(all => shares.push(...all.map(each => each.target.value)))"
        ".observe(document, {subtree: true, attributeFilter: ['value']})"
    )
    shares = tab.play().page.evaluate("shares")
    assert (len(set(shares)) > 3, max(shares)) == (True, 1)
    for show in (tab.menu, tab.write):
        show()
        address = tab.page.get_by_role("link", name="licences").get_attribute("href")
        text = tab.page.request.get(address).text()
        assert (text.count("Permission is hereby granted"), "Mozilla Public License" in text) == (
            17,
            True,
        )
