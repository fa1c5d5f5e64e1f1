"""The site and the Design screen in Firefox, which Playwright cannot drive."""

import json
import socket
import subprocess
import warnings

import pytest

from tests.preview.conftest import Server
from tests.support import Pdf, Run, Workshop, program

pytestmark = pytest.mark.site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    program("firefox-esr", "firefox")
    shop = Workshop(tmp_path_factory.mktemp("firefox")).deck(["Ash", "Elm"])
    assert Run("site", shop.kit, "--out", shop.out).code == 0
    return shop.out


class Firefox:
    def __init__(self, driver, wait):
        self.driver, self._wait = driver, wait

    def until(self, condition):
        """Gives the expression's value, once it has one."""
        script = f"return {condition}"
        return self._wait.until(lambda driver: driver.execute_script(script), message=condition)

    def press(self, selector):
        self.until(f"document.querySelector({selector!r})?.checkVisibility()")
        self.driver.find_element("css selector", selector).click()

    def saved(self, folder):
        whole = self._wait.until(lambda _: [f for f in folder.glob("*.pdf") if f.stat().st_size])
        self._wait.until(lambda _: not list(folder.glob("*.part")))
        pdf = Pdf(whole[0])
        whole[0].unlink()
        return pdf


@pytest.fixture
def firefox(tmp_path):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from marionette_driver import Wait, errors, marionette
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (profile := tmp_path / "profile").mkdir()
    prefs = {"marionette.port": port, "pdfjs.disabled": True, "browser.download.folderList": 2}
    prefs["browser.download.dir"] = str(tmp_path)
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in prefs.items())
    (profile / "user.js").write_text("".join(lines))
    command = program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", profile
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            driver = marionette.Marionette(port=port)
            driver.start_session()
            yield Firefox(driver, Wait(driver, 120, ignored_exceptions=errors.JavascriptException))
        finally:
            process.kill()


def test_a_kit_is_made_online_and_then_offline(firefox, host, tmp_path):
    for host.is_down in (False, True):
        firefox.driver.navigate(host.address)
        firefox.press("#make")
        firefox.press("#plan a.big")
        assert firefox.saved(tmp_path).text().startswith("Ash Elm")


def test_a_card_is_saved_in_the_design_screen(firefox, shop, tmp_path):
    serve = Server(tmp_path)
    try:
        firefox.driver.navigate(serve(shop.deck(["Ash"]).kit) + "#design")
        firefox.press(".piece button")
        firefox.press("#editor-fields textarea")
        field = firefox.driver.find_element("css selector", "#editor-fields textarea")
        field.clear()
        field.send_keys("Rowan")
        firefox.press("#editor-save")
        firefox.until("document.querySelector('.piece img').alt.includes('Rowan')")
    finally:
        serve.stop()
    assert (shop.kit / "cards.yaml").read_text() == '- text: "Rowan"\n'
