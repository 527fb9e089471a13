import os
import shutil
import sys
from pathlib import Path

import pytest
from helpers import wait_until


@pytest.fixture(scope="module")
def browser():
    if sys.platform != "linux" or not shutil.which("chromedriver"):
        pytest.skip("It needs Debian's chromium and chromium-driver.")
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    flags = [
        "--headless",
        "--disable-dev-shm-usage",
        "--host-resolver-rules=MAP * ~NOTFOUND",
    ]
    for flag in flags + ["--no-sandbox"] * (os.getuid() == 0):  # Chromium has none for root
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as chrome:
        yield chrome


@pytest.fixture
def screen(browser):
    return Screen(browser)


class Screen:
    """A page in the browser, on a laptop or on a phone."""

    def __init__(self, browser):
        self.browser, self.run = browser, browser.execute_script

    def open(self, file, size=(1366, 680), ready="output"):
        self.width, self.height = size
        is_phone = self.width < 500
        metrics = {"width": self.width, "height": self.height, "deviceScaleFactor": 1, "mobile": is_phone}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": is_phone})
        self.browser.get_log("browser")
        self.browser.get(Path(file).absolute().as_uri())
        wait_until(lambda: self.find(ready).text, 30)

    def point_in(self, query, across=0.5, down=0.5):
        """It is scrolled into view."""
        box = self.run(
            "arguments[0].scrollIntoView({block: 'center'}); return arguments[0].getBoundingClientRect()",
            self.find(query),
        )
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def touch(self, *moments):
        """Real touch events. Each moment has a point for each finger."""
        for number, points in enumerate([*moments, []]):
            fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            kind = "touchEnd" if not points else "touchMove" if number else "touchStart"
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def tap(self, *place):
        self.touch([self.point_in(*place)])

    def swipe_up(self, query):
        """Returns when the page has come to rest, with the pixels that it has scrolled."""
        (x, y), before = self.point_in(query), self.run("return scrollY")
        self.touch(*([(x, y - min(step, 12) * 12)] for step in range(20)))
        seen = [None]
        wait_until(lambda: seen.append(self.run("return scrollY")) or seen[-8:] == [seen[-1]] * 8, 20)
        return seen[-1] - before

    def spread_fingers(self, query):
        x, y = self.point_in(query)
        self.touch(*([(x - apart, y), (x + apart, y)] for apart in range(20, 101, 10)))

    def find(self, query):
        """The first that is shown."""
        return next(each for each in self.browser.find_elements("css selector", query) if each.is_displayed())

    def texts(self, query):
        return self.run("return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)", query)

    def rows(self, query):
        cells = "[...row.cells].map(cell => cell.textContent)"
        return self.run(f"return [...arguments[0].querySelectorAll('tbody tr')].map(row => {cells})", self.find(query))

    def range_of(self, query):
        return self.run("return arguments[0].layout.xaxis.range", self.find(f"{query} .plot"))

    def assert_is_sound(self):
        assert self.run("return document.documentElement.scrollWidth") <= self.width
        heights = self.run("return [...document.querySelectorAll('svg text')].map(t => t.getBoundingClientRect())")
        assert min(max(each["height"], each["width"]) for each in heights if each["height"]) >= 10
        assert not self.browser.get_log("browser")
