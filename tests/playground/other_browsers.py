"""A short visit in Firefox and WebKitGTK. `tox -e browsers` runs it, and CI does not."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

import kortdomino as kd
from kortdomino import records

# WebKit's driver cannot save a download, so the file is read as the page hands it over.
CATCH_DOWNLOADS = """
    const makeAddress = URL.createObjectURL;
    URL.createObjectURL = (file) => {
        file.text().then((text) => { window.downloaded = text });
        return makeAddress(file);
    };
"""


def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder))
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(folder):
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_it_deals_moves_downloads_and_runs_the_editor(launch, server, tmp_path):
    with launch(tmp_path) as browser:
        print(browser.capabilities["browserName"], browser.capabilities["browserVersion"])
        wait = WebDriverWait(browser, 120).until

        def find(path):
            return wait(lambda _: browser.find_element(By.XPATH, path))

        def press(*paths):
            for path in paths:
                find(path).send_keys(" ")

        browser.get(f"{server.url}play.html?seed=7&language=en")
        press("//button[@data-domino='1-4']", "//button[@data-card='5D']", "//button[.='Match']")
        find("//*[@role='status'][.='Match again']")
        browser.execute_script(CATCH_DOWNLOADS)
        press("//button[.='Menu']", "//button[.='Download']")
        record = wait(lambda _: browser.execute_script("return window.downloaded"))
        assert records.loads(record) == kd.new_game(seed=7).after("match 1-4 5D")

        browser.get(f"{server.url}write-a-variant.html")
        find("//span[contains(@class, 'tok-keyword')]")
        press("//button[.='Check it']")
        find("//p[.='Variant wild-jacks: Jacks are wild, as well as kings.']")
