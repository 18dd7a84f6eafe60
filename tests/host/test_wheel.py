"""The project, installed away from the checkout. Its dependencies are this environment's."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def repository(git, folder):
    """Of the files as they are now, committed or not."""
    for name in ("boards", "firmware", "host_tools"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    for words in ("init -q", "add .", "-c user.name=test -c user.email=test commit -qm test"):
        subprocess.run([git, *words.split()], cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_plays_builds_flashes_and_makes_its_page(
    serve, tmp_path, source, program, webassembly
):
    def python(*words, **more):
        return subprocess.check_output([sys.executable, *map(str, words)], text=True, **more)

    if source == "wheel":
        python("-m", "build", "--no-isolation", "--outdir", "dist", ROOT)
        (what,) = Path("dist").glob("*.whl")
    else:
        what = "git+" + repository(program("git"), tmp_path / "clone").as_uri()
    flags = ["-qq", "--no-deps", "--no-index", "--no-build-isolation", "--target", "site"]
    python("-m", "pip", "install", *flags, what)

    def installed(*words):  # -S keeps the editable install out of the way
        path = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
        return python("-S", *words, env=os.environ | {"PYTHONPATH": path}, stdin=subprocess.DEVNULL)

    engine = "import threeman as t; print(t.__file__, t.Game(three_man=1).play('roll 3 3')['sips'])"
    assert installed("-c", engine) == f"{tmp_path}/site/threeman/__init__.py [2, 0, 0, 0, 0, 0]\n"
    assert "is Three Man" in installed("site/bin/dicetower", "play")
    installed("site/bin/dicetower", "build", "--out", "out", "--board", "esp32-c3-supermini")
    assert Path("out/main.py").read_bytes() == (ROOT / "firmware" / "main.py").read_bytes()
    assert "Wrote tower.html" in installed("site/bin/dicetower", "web")
    assert "running" in installed("site/bin/dicetower", "flash", "--port", serve().port)
