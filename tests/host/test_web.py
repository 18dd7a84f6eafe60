"""The page as a file: its size, how it gets to a phone, and browsers other than Chromium."""

import os
import queue
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import unquote

import pytest

from dicetower.errors import Failure
from dicetower.web import serve, wasm

SERVING = "Ctrl-C ends. A phone that has the page open plays on.\n"
# Plays on the browser's own clock, and hands in the words by going to an address.
SHORT_GAME = """<script type="module">
const dice = [...Array(10).fill(6), 1, 2, 3, 4], random = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (out) => out.length === 1 ? out.fill(dice.shift() - 1) : random(out);
const [roll, words] = ["roll", "words"].map((id) => document.getElementById(id));
async function until(wanted) {
  while (!words.innerText.includes(wanted))
    await new Promise(requestAnimationFrame);
}
await until("a party game"); roll.click();
await until("your roll"); roll.click();
await until("whoever was last"); document.querySelectorAll(".badge")[1].click();
await until("(seat 2)"); location = `/?${encodeURIComponent(words.innerText)}`;
</script>"""


def test_it_is_one_small_file_with_its_licences_and_a_word_for_iphones(page_file):
    text = page_file().read_text(encoding="utf-8")
    assert page_file().stat().st_size <= 1_500_000
    assert "Damien P. George" in text
    assert re.search("<noscript>.*iPhone.*web --serve.*</noscript>", text, re.DOTALL)


@pytest.mark.slow
def test_the_webassembly_has_a_short_address_which_firefox_needs_to_run_at_speed(open_tab):
    spy = """const start = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (reply, imports) => {
      globalThis.address = (await reply).url;
      return start(reply, imports);
    };"""
    assert 0 < open_tab(before=spy).page.evaluate("address.length") < 200


def firefox(program, folder):
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
    return [program("firefox-esr", "firefox"), "--headless", "--profile", folder]


def webkit(program, _):
    found = map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    return [program("xvfb-run"), "--auto-servernum", program("MiniBrowser", *found)]


@pytest.mark.parametrize("command", [firefox, webkit])
@pytest.mark.slow
def test_a_short_game_in_another_browser(command, program, page_file, tmp_path):
    page = page_file().read_bytes().replace(b"</body>", SHORT_GAME.encode() + b"</body>")
    words, command = queue.Queue(), command(program, tmp_path)
    with serve.server(page, "127.0.0.1", 0) as server:
        server.RequestHandlerClass.log_request = lambda self, _: words.put(unquote(self.path))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_address[1]}/"
        env = os.environ | {"HOME": str(tmp_path)}
        with subprocess.Popen([*command, address], env=env, start_new_session=True) as browser:
            try:
                while not (said := words.get(timeout=90)).startswith("/?"):
                    pass
            finally:
                os.killpg(browser.pid, signal.SIGTERM)
                server.shutdown()
    assert "Three Man drinks 1 (seat 6)" in said and "Last one drinks 1 (seat 2)" in said


def test_serve_gives_that_one_page_until_ctrl_c(webassembly):
    Path("secret.txt").write_text("not for phones")
    command = [sys.executable, "-um", "dicetower", "web", "--serve", "--host=127.0.0.1", "--port=0"]
    # A test run in the background ignores Ctrl-C, and its children would inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, encoding="utf-8", preexec_fn=heed
    ) as process:
        printed = list(iter(process.stdout.readline, SERVING))
        link = HTTPConnection("127.0.0.1", int(re.search(r":(\d+)/", printed[-1])[1]))
        answers = []
        for path in ("/", "/secret.txt"):
            link.request("GET", path)
            answers.append(((answer := link.getresponse()).status, b"<noscript>" in answer.read()))
        process.send_signal(signal.SIGINT)
    assert (answers, process.returncode) == ([(200, True), (404, False)], 0)
    assert sum("█" in line for line in printed) > 10, "the QR code"


def addresses(monkeypatch, *adapters):
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, network_prefix=prefix)])
        for name, ip, prefix in adapters
    ]
    monkeypatch.setattr(serve.ifaddr, "get_adapters", lambda: found)
    return serve.local_addresses()


@pytest.mark.parametrize("home", ["wlan0", "en0", "enp3s0", "Intel(R) Wi-Fi 6 AX201 160MHz", "x"])
@pytest.mark.parametrize(
    "other",
    [
        ("docker0", "172.17.0.1", 16),
        ("wg0", "192.168.2.2", 24),
        ("office", "192.168.9.7", 32),
        ("bridge100", "192.168.64.1", 24),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.40.1", 24),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.80.1", 20),
        ("TAP-Windows Adapter V9", "192.168.255.6", 24),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1", 24),
        ("Cisco AnyConnect Secure Mobility Client", "192.168.7.7", 24),
    ],
)
def test_the_home_networks_address_comes_first_and_the_others_follow(monkeypatch, home, other):
    found = addresses(monkeypatch, ("lo", "127.0.0.1", 8), other, (home, "10.1.2.3", 24))
    assert found == ["10.1.2.3", other[1]]


def test_with_no_local_network_it_says_so(monkeypatch):
    with pytest.raises(Failure, match="no local network"):
        addresses(monkeypatch, ("eth0", ("fe80::1", 0, 2), 64), ("eth1", "169.254.7.7", 16))


def test_an_abandoned_download_prints_nothing(capfd):
    with serve.server(bytes(20_000_000), "127.0.0.1", 0) as server:
        server.daemon_threads = False  # so that closing it waits for the answer to end
        with socket.create_connection(server.server_address) as phone:
            phone.sendall(b"GET / HTTP/1.0\r\n\r\n")
            server.handle_request()
            assert phone.recv(12) == b"HTTP/1.0 200"
    assert capfd.readouterr().err == ""


def test_without_npm_it_says_how_to_get_it(run, monkeypatch, tmp_path):
    monkeypatch.setattr(wasm, "cache", lambda: tmp_path)
    monkeypatch.setattr(shutil, "which", lambda name: None)
    status, _, err = run("web")
    assert (status, "Install Node.js" in err, Path("tower.html").exists()) == (1, True, False)
