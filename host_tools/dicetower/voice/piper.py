"""Piper, run as a program of its own: it is under the GPL, and we are not."""

import hashlib
import importlib.util
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from rich.console import Console
from rich.progress import track

from dicetower.errors import Failure
from dicetower.paths import cache

HOW_TO_ADD = (
    'in the project\'s folder, run pipx install --force ".[voice]" (or pip install ".[voice]")'
)
VOICES = "rhasspy/piper-voices"
_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")
# A little brisk. With any of Piper's noise, each take differs, and some mumble a lone word.
_MANNER = ("--length-scale", "0.85", "--noise-scale", "0", "--noise-w-scale", "0")
# One word that is called out, such as a name, has no others round it to be guessed from.
_SLOWLY = ("--length-scale", "1.15", *_MANNER[2:])
# At 8 kHz little is left of an s, so that a brisk "1 sip" runs together into "once".
_UNHURRIED = ("--length-scale", "1.0", *_MANNER[2:])
# Piper swallows the first sound of a name, or of what follows one, so that "gives" becomes "is".
# Those are said after this, which is then cut off.
CARRIER = "Wait, "


class BadVoice(Failure):
    """The voice itself is at fault, so that trying again would not help."""


def check(voice: str) -> None:
    """Check all that can be known of a voice without Piper."""
    if voice.endswith(".onnx"):
        for path in (voice, voice + ".json"):
            if not Path(path).is_file():
                raise BadVoice(f"there is no file {path}")
    elif not _NAME.fullmatch(voice):
        raise BadVoice(f"'{voice}' is not a Piper voice, such as en_GB-cori-high, or an .onnx file")


def clips(voice: str, texts: list[str], say: Callable[[str], None]) -> dict[str, bytes]:
    """Return each text's clip as mu-law, from the cache if it has been made before."""
    check(voice)
    files = {text: _cached(voice, text) for text in texts}
    wanted = [text for text in texts if not files[text].exists() and re.search(r"\w", text)]
    if wanted:
        if not importlib.util.find_spec("piper"):
            raise Failure(f"to have them spoken, add Piper: {HOW_TO_ADD}")
        say(f"Recording {len(wanted)} phrases with {Path(voice).name}")
        for manner in dict.fromkeys(map(_manner, wanted)):
            alike = {text: files[text] for text in wanted if _manner(text) == manner}
            _record(_model(voice), alike, manner)
    return {text: file.read_bytes() if file.exists() else b"" for text, file in files.items()}


def _manner(text: str) -> tuple[str, ...]:
    if text.endswith(" 1 sip"):
        return _UNHURRIED
    return _SLOWLY if re.fullmatch(rf"\S+!|{CARRIER}[^' ]*", text) else _MANNER


def _cached(voice: str, text: str) -> Path:
    changed = Path(voice).stat().st_mtime if Path(voice).is_file() else 0
    name = hashlib.sha256(repr((voice, changed, _manner(text), text)).encode()).hexdigest()[:24]
    return cache() / "whole-clips" / name


def _model(voice: str) -> Path:
    if voice.endswith(".onnx"):
        return Path(voice)
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    path = _NAME.sub(r"\2/\1/\3/\4/\g<0>.onnx", voice)
    try:
        if isinstance(kept := try_to_load_from_cache(VOICES, path), str):
            return Path(kept)
        hf_hub_download(VOICES, path + ".json")
        return Path(hf_hub_download(VOICES, path))
    except Exception as error:  # the hub's errors and its HTTP client's share no base class
        raise Failure(f"cannot fetch {voice} from {VOICES} ({type(error).__name__})") from error


def _record(model: Path, files: dict[str, Path], manner: tuple[str, ...]) -> None:
    from dicetower.voice import audio  # it needs NumPy, which comes with Piper

    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch, "lines.txt")
        lines = (text if text[-1] in "!?" else text + "." for text in files)
        script.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
        command = [sys.executable, "-m", "piper", "-m", str(model), "-i", str(script)]
        with subprocess.Popen([*command, "-d", scratch, *manner], stderr=subprocess.PIPE) as piper:
            said = list(track(piper.stderr or [], "", len(files), console=Console(stderr=True)))
        waves = sorted(Path(scratch).glob("*.wav"), key=lambda path: int(path.stem))
        if piper.returncode or len(waves) != len(files):
            why = b"".join(said[-1:]).decode(errors="replace").strip()
            raise BadVoice(f"Piper cannot speak with {model.name} ({why[-160:]})")
        for (text, file), wave in zip(files.items(), waves, strict=True):
            file.parent.mkdir(parents=True, exist_ok=True)
            unfinished = file.with_suffix(".part")
            unfinished.write_bytes(audio.as_clip(wave, text.startswith(CARRIER)))
            unfinished.replace(file)
