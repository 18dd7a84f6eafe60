"""Real mpremote against real MicroPython and littlefs, on a pseudo-terminal."""

import errno
import os
import re
import shlex
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
import serial
from serial.tools import list_ports

from dicetower import build
from dicetower.errors import Failure
from dicetower.settings import reading
from dicetower.usb import link, ports, transport
from served import Served

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
RUNNING = "running: dicetower 2.1.0, eus, 6 seats"
TABLE = "seat 6: (no name)\n"


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(ports, "APPEAR_S", 0.2)


@pytest.fixture
def files():
    return build.compiled(reading.parse())


def test_flash_boot_roll_and_flash_again_over_the_game(serve, run, files):
    board = serve()
    ran = run("flash", "--port", board.port)
    assert (ran.status, ran.out.splitlines()[-7]) == (0, RUNNING)
    assert board.tree() == set(files)
    assert board.call(lambda party: party.elect(4).moves("dice 1 4; press")) == ["roll 1 4"]

    ran = run("flash", "--port", board.port)
    assert "0 copied, 0 removed" in ran.out
    record = board.call(lambda party: party.do("dice 3 5; press; wait 1")[0])
    assert (record["roller"], record["three_men"]) == (6, [4])

    ran = run("flash", "--port", board.port, "--rules", "obx")
    assert "1 copied" in ran.out
    assert "obx, 6 seats\n" in ran.out


def test_a_tower_of_release_1_3_goes_on_with_its_game(serve, run, files):
    """Zoë has the hat, and Ana has 3 to give."""
    data = ROOT / "tests" / "data"
    old = {"tower.sav": (data / "version4.sav").read_bytes(), "tower.json": b'{"format": 4}'}
    board = serve(
        (data / "version4.toml").read_text("utf-8"), files=old | {"tower/lines.bin": b"?"}
    )
    assert run("flash", "--port", board.port, "--config", data / "version4.toml").status == 0
    skip = board.call(lambda party: party.do("wait 9; boot; wait 1")[0])
    assert (skip["move"], skip["three_men"]) == ("skip", [3])
    assert board.tree() == {*files, "saved/tower.sav", "saved/players.json"}
    assert "Saved game:  saved/tower.sav" in run("doctor", "--port", board.port).out


def test_an_upload_cut_after_a_file_never_runs_a_mix(serve, run, files, monkeypatch):
    old = {name: files[name] + b"\0" for name in [n for n in files if n.endswith(".mpy")][::4]}
    board, write = serve(files=files | old), link.Link.write
    assert board.party.notices == [RUNNING]

    def write_then_cut(self, name, data, *more):
        write(self, name, data, *more)
        if name in old:
            board.call(lambda party: party.restart())
            raise Failure("lost contact")

    with monkeypatch.context() as patch:
        patch.setattr(link.Link, "write", write_then_cut)
        for _ in old:
            ran = run("flash", "--port", board.port)
            assert (ran.status, "lost contact" in ran.err) == (1, True)
            assert "needs flashing again" in board.call(lambda party: party.restart())[0]
    assert run("flash", "--port", board.port).out.endswith(TABLE)


@pytest.mark.parametrize("operation", [1, 8, 21])
def test_a_power_cut_within_a_write_is_mended_too(serve, run, files, monkeypatch, operation):
    monkeypatch.setattr(transport, "ANSWER_S", 2)
    board = serve(files=files | {"tower/app.mpy": files["tower/app.mpy"] + b"\0"})
    cut = f"chip.flash.cut_at, chip.flash.torn = chip.flash.operations + {operation}, True"
    board.call(lambda party: party.board.probe(cut))
    assert run("flash", "--port", board.port).status == 1
    (notice,) = board.call(lambda party: party.restart())
    assert notice == RUNNING or "needs flashing again" in notice
    monkeypatch.setattr(transport, "ANSWER_S", 10)
    assert run("flash", "--port", board.port).out.endswith(TABLE)


def test_the_documented_plain_mpremote_install_boots_and_flash_tidies_it(serve, run, files):
    manual = (ROOT / "docs" / "flashing.md").read_text()
    commands = re.findall(r"^mpremote (.*)$", manual, re.MULTILINE)
    assert commands
    board = serve()  # with an ESP32's heap
    assert run(*re.search(r"^dicetower (build .*)$", manual, re.MULTILINE)[1].split()).status == 0
    for command in commands:
        board.mpremote(*shlex.split(command))
    assert board.wait_for(RUNNING)
    board.call(lambda party: party.elect(3))

    mine = "import os; os.mkdir('tower/__pycache__'); open('tower/__pycache__/x.pyc', 'w').close()"
    board.mpremote("exec", mine + "; open('notes.txt', 'w').close()")
    assert run("flash", "--port", board.port).status == 0
    assert board.tree() == {*files, "saved/tower.sav", "notes.txt"}
    assert board.call(lambda party: party.do("press; wait 1")[0]["three_men"]) == [3]


def test_another_projects_main_needs_force_and_is_kept(serve, run, files):
    board = serve(files=files | {"main.py": b"print('my weather station')"})
    ran = run("flash", "--port", board.port)
    assert (ran.status, "--force" in ran.err) == (1, True)
    assert board.call(lambda party: party.read("main.py")) == b"print('my weather station')"
    assert run("flash", "--port", board.port, "--force").status == 0
    assert board.call(lambda party: party.read("main.py.1")) == b"print('my weather station')"


def test_a_board_that_resets_as_the_port_opens(serve, run, files):
    board = serve(files=files)
    board.server.speed = 0.3  # so that the first Ctrl-C falls in the boot
    board.call(lambda party: party.send("reset"))
    threading.Timer(1.5, setattr, [board.server, "speed", 4]).start()
    assert run("flash", "--port", board.port).status == 0


def test_a_file_damaged_on_its_way_is_caught(serve, run, files, monkeypatch):
    board, write = serve(files=files), link.Link.write
    garble = lambda self, name, data, *_: write(self, name, data.replace(b"obx", b"eus"))  # noqa: E731
    monkeypatch.setattr(link.Link, "write", garble)
    assert "tower.json was damaged" in run("flash", "--port", board.port, "--rules", "obx").err


def test_a_main_py_that_is_damaged_on_its_way_never_takes_the_place_of_the_old(
    serve, run, files, monkeypatch
):
    board, write = serve(files=files), link.Link.write

    def garble(self, name, data, *_):
        write(self, name, data.replace(b"Board", b"Beard") if name == "tower.tmp" else data)

    monkeypatch.setattr(link.Link, "write", garble)
    assert "tower.tmp was damaged" in run("flash", "--port", board.port, "--rules", "obx").err


def failure(run, *flags):
    status, _, err = run("flash", *flags)
    assert (status, err.count("error:")) == (1, 1)
    return err


def test_with_no_board_set_the_chip_chooses_it_and_a_wrong_one_is_refused(serve, run):
    board = serve('board = "esp32-c3-supermini"')
    assert "--board esp32-c3-supermini" in failure(
        run, "--port", board.port, "--board", "esp32-devkitc"
    )
    assert board.tree() == set()
    Path("tower.toml").write_text("[pins]\nbutton = 7")  # a flash pin on the usual board
    assert "Flashing the ESP32-C3 SuperMini" in run("flash", "--port", board.port).out


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("boot.py", "import time\nwhile True: time.sleep_ms(50)", "boot.py, which loops or sleeps"),
        ("boot.py", "import machine, time\ntime.sleep(2)\nmachine.deepsleep(1000)", "to sleep"),
        ("boot.py", "import wifi_secrets", "boot.py, which crashes"),
        ("neopixel.py", "NeoPixel = None", "neopixel.py, which hides"),
        (
            "main.py",
            "import machine, time\ndog = machine.WDT(timeout=3000)\n"
            "while True: dog.feed(); time.sleep_ms(50)",
            "main.py, which starts a watchdog",
        ),
    ],
    ids=["loop", "sleep", "crash", "neopixel", "watchdog"],
)
def test_another_projects_leftovers_are_named_and_with_force_set_aside(
    serve, run, files, monkeypatch, name, source, cause
):
    monkeypatch.setattr(link, "BOOT_PY_S", 1)
    board = serve(files=files | {name: source.encode()})
    ran = run("flash", "--port", board.port)
    assert (ran.status, cause in ran.err, "--force" in ran.err) == (1, True, True)
    assert "5 seats\n" in run("flash", "--port", board.port, "--force", "--seats", 5).out
    assert board.call(lambda party: party.read(name + ".1")) == source.encode()


def test_a_harmless_boot_py_is_left_alone(serve, run, files):
    board = serve(files=files | {"boot.py": b"# no deepsleep here\nprint('hello')"})
    assert run("flash", "--port", board.port).status == 0
    assert "boot.py" in board.tree()


@pytest.mark.parametrize(
    ("names", "at_boot"),
    [(["ttyACM0"], None), (["ttyACM0", "ttyACM1"], None), (["ttyACM0"], "ttyROM")],
)
def test_native_usb_vanishes_at_the_reset_and_may_come_back_renamed(
    tower, run, files, monkeypatch, tmp_path, names, at_boot
):
    found = lambda: [SimpleNamespace(device=str(p), vid=0x303A) for p in tmp_path.glob("tty*")]  # noqa: E731
    monkeypatch.setattr(list_ports, "comports", found)
    party = tower(files=files, micropython=True)
    with Served(
        party,
        native_usb=[tmp_path / name for name in names],
        boot_port=at_boot and tmp_path / at_boot,
    ):
        assert run("flash").out.endswith(TABLE)
        assert [path.name for path in tmp_path.glob("tty*")] == names[-1:]


def test_a_client_that_dies_in_mid_copy_does_not_crash_the_served_board(serve, run, files):
    board = serve(files=files)
    for _ in range(3):
        half = "file = open('tower/app.mpy', 'wb'); file.write(bytes(700))"
        board.mpremote("exec", half)
        assert run("flash", "--port", board.port).status == 0


def test_a_full_flash_is_found_before_anything_is_written(serve, run):
    board = serve(files={"photo.jpg": bytes(300_000)}, flash_kb=400)
    assert "flash is full" in failure(run, "--port", board.port)
    assert board.tree() == {"photo.jpg"}


@pytest.fixture
def bare_port():
    near, far = os.openpty()
    yield SimpleNamespace(name=os.ttyname(far))
    os.close(near)
    os.close(far)


def test_a_busy_port(run, bare_port):
    with serial.Serial(bare_port.name, exclusive=True):
        said = failure(run, "--port", bare_port.name)
    assert ("is busy" in said, "ModemManager" in said) == (True, sys.platform == "linux")


def test_no_permission(run, bare_port, monkeypatch):
    def refuse(self):  # permissions mean nothing to root, which CI may be
        raise serial.SerialException(errno.EACCES, "Permission denied")

    monkeypatch.setattr(serial.Serial, "open", refuse)
    monkeypatch.setattr(Path, "group", lambda path: "uucp")
    assert "usermod -aG uucp" in failure(run, "--port", bare_port.name)


def test_no_such_port(run):
    said = failure(run, "--port", Path("nowhere").resolve())
    assert ("no board at" in said, "brltty" in said) == (True, sys.platform == "linux")


def test_the_port_is_found_if_there_is_just_one(serve, run, files, monkeypatch):
    found = [SimpleNamespace(device="built-in", vid=None)]
    monkeypatch.setattr(list_ports, "comports", lambda: found)
    assert "no board found" in failure(run)
    found.append(SimpleNamespace(device=serve(files=files).port, vid=0x10C4))
    assert run("flash").status == 0
    found.append(SimpleNamespace(device="other", vid=0x303A))
    assert f"--port {found[1].device} or other" in run("flash").err


def test_serve_gives_mpremote_a_board_whose_files_outlast_resets(real):
    command = [Path(sys.executable).with_name("dicetower"), "serve"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as server:
        try:
            mpremote = [
                sys.executable,
                "-m",
                "mpremote",
                "connect",
                server.stdout.readline().strip(),
            ]
            Path("kept.txt").write_text("still here")
            steps = ["cp", "kept.txt", ":", "+", "soft-reset", "+", "reset"]
            subprocess.run(mpremote + steps, check=True, timeout=30)
            later = [*mpremote[:3], "sleep", "1", *mpremote[3:], "cat", "kept.txt"]
            assert subprocess.check_output(later, timeout=30) == b"still here"
            print("look", file=server.stdin, flush=True)
            assert server.stdout.readline().split() == ["." * 10] * 6
        finally:
            server.terminate()


def test_it_prints_the_table_and_takes_new_players_seats_and_a_new_game(serve, run):
    Path("tower.toml").write_text('[names]\nplayers = "Ana, Ben, Cleo, Dev"')
    board = serve("[game]\nseats = 4")

    def flash(*flags):
        return run("flash", "--port", board.port, *flags).out

    flash()
    board.call(lambda party: party.elect(2))
    out = flash("--players", "Ben, Eve, Cleo")
    assert "the next flash will go back to tower.toml" in out
    assert out.endswith("seat 1: Ben, has the hat\nseat 2: Eve\nseat 3: Cleo, has the dice\n")
    assert flash().endswith("seat 2: Ben, has the hat\nseat 3: Cleo, has the dice\nseat 4: Dev\n")
    assert "has the hat" not in flash("--new-game") + flash()


def test_a_game_of_release_1_3_keeps_its_hat_with_its_name_under_a_new_list(serve, run):
    data = ROOT / "tests" / "data"
    words = reading.load(data / "version4.toml").catalogue(True)
    old = {"tower.sav": (data / "version4.sav").read_bytes(), "tower/words.toml": words}
    flags = ["--config", data / "version4.toml", "--players", "Zoë, Ana, Eve"]
    port = serve((data / "version4.toml").read_text("utf-8"), files=old).port
    assert (
        "seat 1: Zoë, has the hat\nseat 2: Ana, has the dice"
        in run("flash", "--port", port, *flags).out
    )
