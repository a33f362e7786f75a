"""Stock Firefox, driven over Marionette. Playwright works only with its own patched build."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.browser.harness import find_browser, missing_browser

PATIENCE = 90
PREFERENCES = {
    "marionette.port": 0,
    # Marionette would relax this, and the tests of file:// would then pass where a reader's Firefox fails.
    "security.fileuri.strict_origin_policy": True,
}


class Firefox:
    def __init__(self, connection):
        self._connection = connection
        self._replies = connection.makefile("rb")
        self._read()
        self.command("NewSession")
        self.command("SetTimeouts", script=PATIENCE * 1000, implicit=PATIENCE * 1000)

    def _read(self):
        length = b"".join(iter(lambda: self._replies.read(1) or b":", b":"))
        return json.loads(self._replies.read(int(length)))

    def command(self, name, family="WebDriver", /, **parameters):
        message = json.dumps([0, 1, f"{family}:{name}", parameters]).encode()
        self._connection.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = self._read()
        assert error is None, f"{name}: {error['message']}"
        return result.get("value", result)

    def goto(self, url):
        self.command("Navigate", url=url)

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self.command("ExecuteScript", script=script, args=[argument], sandbox=None)

    def find(self, selector):
        """Wait for an element, named in CSS or XPath, and give its handle."""
        using = "xpath" if selector.startswith("//") else "css selector"
        return next(iter(self.command("FindElement", using=using, value=selector).values()))

    def click(self, selector):
        self.command("ElementClick", id=self.find(selector))

    def type(self, selector, text):
        self.command("ElementSendKeys", id=self.find(selector), text=text)

    def text(self, selector):
        return self.command("GetElementText", id=self.find(selector))


@contextmanager
def running_firefox(profile: Path):
    program = find_browser("firefox")
    if program is None:
        raise RuntimeError(missing_browser("firefox"))
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    port = profile / "MarionetteActivePort"
    port.unlink(missing_ok=True)
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", str(profile)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (port.exists() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
                time.sleep(0.1)
            with socket.create_connection(("127.0.0.1", int(port.read_text())), 2 * PATIENCE) as connection:
                firefox = Firefox(connection)
                yield firefox
                firefox.command("Quit", "Marionette")  # Only an orderly end is sure to leave the profile whole.
                process.wait(PATIENCE)
        finally:
            process.terminate()
