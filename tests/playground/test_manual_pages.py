"""The rest of the manual, in a real browser."""

import pytest

import kortdomino as kd
from kortdomino import records
from tests.playground.asking import ask

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

CUT_OFF = """[...document.querySelectorAll("article :is(pre, .table-wrapper)")]
    .filter(each => each.scrollWidth > each.clientWidth).map(each => each.innerText)"""
BROKEN_AT_A_HYPHEN = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range(), broken = [];
    for (let text; text = texts.nextNode(); )
        for (const word of text.data.matchAll(/\\d-\\d|--\\w+/g)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map(box => box.y));
            if (lines.size > 1) broken.push(word[0]);
        }
    return broken;
}"""
READ_LINK = """async ([script, query]) => {
    history.replaceState(null, "", `?${query}`);
    return (await import(script)).readLink();
}"""


@pytest.mark.parametrize("term", ["", "seat"])
def test_no_page_has_an_error_in_the_console(tab, manual, term):
    errors, page = [], tab.page
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    pages = [
        path for path in manual.rglob("*.html") if not path.is_relative_to(manual / "_modules")
    ]
    pages.append(manual / "_modules/kortdomino/_core/game.html")  # the other listings are alike
    assert len(pages) > 40
    for path in pages:
        tab.go(f"{path.relative_to(manual).as_posix()}?highlight={term}")
        page.evaluate("new Promise(done => setTimeout(done, 50))")  # Sphinx highlights on a timer
        if term and path.stem == "how-to-play":
            assert page.locator("#a-worked-turn .highlighted").count() > 3
    assert errors == []


def test_a_search_finds_an_ace_that_is_1_or_11(tab):
    tab.go("search.html?q=1+or+11").page.locator("#search-results li a").first.click()
    expect(tab.page.locator(":target")).to_contain_text("an ace count as 1 or 11")


def test_a_search_finds_the_right_page_first(tab):
    for words, page in [
        ("Hand operators", "api/pieces"),
        ("kd.Hand", "api/pieces"),
        ("Turn fields", "api/games"),
        ("deck size", "hooks"),
        ("frontend", "front-ends"),
    ]:
        first = tab.go(f"search.html?q={words}").page.locator("#search-results li a").first
        assert first.get_attribute("href").startswith(f"{page}.html"), words


@pytest.mark.parametrize("name", ["cookbook", "teachers", "how-to-play"])
def test_on_a_phone_nothing_is_cut_off_or_broken_at_a_hyphen(tab, name):
    page = tab.go(f"{name}.html").page
    for width in range(360, 430, 5):
        page.set_viewport_size({"width": width, "height": 740})
        assert (page.evaluate(CUT_OFF), page.evaluate(BROKEN_AT_A_HYPHEN)) == ([], [])
        assert not tab.scrolls_sideways()


def test_a_wrapped_line_of_python_goes_on_to_the_right_of_its_start(tab):
    starts = """[...document.querySelectorAll(".highlight-python .line")].flatMap(line => {
        const words = [...line.children].filter(each => /^\\S/.test(each.textContent));
        const [first, ...rest] = words.flatMap(each => [...each.getClientRects()]);
        return rest.filter(box => box.top > first.bottom - 2).map(box => box.left - first.left);
    })"""
    offsets = tab.go("cookbook.html").page.evaluate(starts)
    assert (len(offsets) > 20, min(offsets) > 0) == (True, True)


@pytest.mark.parametrize("width", [375, 1280])
def test_the_pictures_are_shown_at_their_full_size(tab, width):
    tab.page.set_viewport_size({"width": width, "height": 740})
    scales = "[...document.images].map(each => each.width / each.naturalWidth)"
    assert tab.go("how-to-play.html").page.evaluate(scales) == [1, 1]


def test_each_link_on_the_teachers_page_deals_its_game(tab, manual):
    # Starting Python in the browser is slow, so only test_hosting.py follows a link all the way.
    links = tab.go("teachers.html").page.locator("article a[href*='?']").all()
    queries = [link.get_attribute("href").partition("?")[2] for link in links]
    [script] = manual.glob("_static/playground-*/link.js")
    assert len(queries) == 8
    for query in queries:
        read = tab.page.evaluate(
            READ_LINK, [tab.site + script.relative_to(manual).as_posix(), query]
        )
        given = {"language": "en", "practice": False} | read["settings"] | read["preferences"]
        screen = ask("deal", **given)["result"]
        game = records.loads(screen["saved"]["record"])
        is_easy = "practice" in query or "seats=person,person,random" in query
        assert screen["bots"][-1] == ("random" if is_easy else "greedy")
        pairs = [part.partition("=")[::2] for part in query.split("&")]
        variants = [value for key, value in pairs if key == "variant"]
        assert game.rules == kd.make_rules(int(dict(pairs).get("players", 3)), variants=variants)
