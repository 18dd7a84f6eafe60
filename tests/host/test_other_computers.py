"""What can be tried, on Linux, of Windows and macOS."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import serial
from packaging.requirements import Requirement

from dicetower.errors import Failure
from dicetower.runtime import VERSION
from dicetower.sim import micropython
from dicetower.usb import ports

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wheels", "system", "machine"),
    [
        ("macosx_13_0_x86_64", "darwin", "x86_64"),
        ("macosx_14_0_arm64", "darwin", "arm64"),
        ("win_amd64", "win32", "AMD64"),
        ("win_arm64", "win32", "ARM64"),
    ],
)
def test_nothing_has_to_be_compiled_to_install(wheels, system, machine):
    """pip judges markers by this computer, so they are judged here. esptool has no wheel."""
    there = {"sys_platform": system, "platform_machine": machine}
    needed = [Requirement(line) for line in PROJECT["dependencies"]]
    names = [
        f"{each.name}{each.specifier}"
        for each in needed
        if each.name != "esptool" and (not each.marker or each.marker.evaluate(there))
    ]
    flags = ["--dry-run", "--target", "site", "--only-binary", ":all:", "--python-version", "3.12"]
    command = [sys.executable, "-m", "pip", "install", *flags, "--platform", wheels]
    ran = subprocess.run([*command, *names, "cryptography"], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


def test_probing_a_port_on_windows_raises_neither_line_of_the_reset_circuit(monkeypatch):
    lines = []
    monkeypatch.setattr(serial.Serial, "open", lambda port: lines.append((port.rts, port.dtr)))
    monkeypatch.setattr(ports, "_usb_ports", list)
    monkeypatch.setattr(sys, "platform", "win32")
    ports.Port("COM7")
    assert lines == [(False, False)]


def test_without_mpy_cross_it_says_what_still_works(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    monkeypatch.setattr(ports, "Port", str)
    ran = run("flash", "--port", "COM7")
    assert (ran.status, "Windows on Arm" in ran.err) == (1, True)
    Path("tower.toml").touch()
    assert [run(command).status for command in ("check", "card", "rules")] == [0, 0, 0]


def test_micropython_is_found_where_conda_forge_puts_it_on_windows(tmp_path, monkeypatch):
    monkeypatch.delenv(micropython.OVERRIDE, raising=False)
    monkeypatch.setattr(micropython, "cache", lambda: tmp_path)
    program = tmp_path / f"micropython-{VERSION}" / "Library" / "bin" / "micropython"
    program.parent.mkdir(parents=True)
    with pytest.raises(Failure, match="the rest work without"):
        micropython.find.__wrapped__()
    program.touch(0o755)
    assert micropython.find.__wrapped__() == program


def test_an_empty_settings_file_draws_no_warning(run, caplog):
    Path("tower.toml").touch()
    ran = run("check")
    assert (ran.status, ran.err, caplog.text) == (0, "", "")
