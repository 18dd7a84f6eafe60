"""`make voice`: records the English pack that ships in the wheel."""

import lzma

from dicetower.settings import languages
from dicetower.voice import pack, piper, texts
from tower.outputs.sound.clips import key_of

# Under other voices, "roller's left" is heard as "roll those left".
_SAID_AS = {f"roller's {side}": f"the person on the {side}" for side in ("left", "right")}

if __name__ == "__main__":
    spoken = texts.for_any_table(languages.ENGLISH)
    shipped = pack.unpacked(pack.shipped())
    new = {text: _SAID_AS.get(text, text) for text in spoken if key_of(text) not in shipped}
    made = piper.clips(pack.SHIPPED_VOICE, list(new.values()), print)
    clips = {text: made[new[text]] if text in new else shipped[key_of(text)] for text in spoken}
    whole = pack.packed(clips, texts.stamp(spoken))
    pack.SHIPPED.write_bytes(
        lzma.compress(whole, filters=[{"id": lzma.FILTER_LZMA2, "lc": 4, "pb": 0}])
    )
    print(
        f"{len(clips)} clips, {len(whole) // 1024} KB, {pack.SHIPPED.stat().st_size // 1024} packed"
    )
