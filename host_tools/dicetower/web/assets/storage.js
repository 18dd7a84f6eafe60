// The flash: the tower's own files, mirrored in the browser's storage. The newest tab keeps them.

const KEPT = ["saved/tower.sav", "saved/tower.sav.1", "tower.log", "page.json", "steps.json"];
const BEAT_MS = 500; // the keeper says this often that it is still there
const GONE_MS = 2500; // a tab that is only reloading is back by then

export function fromHex(text) {
  return Uint8Array.from(text.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Storage {
  /** `tell` is given the name of whatever has gone wrong. */
  constructor(disk, name, tell) {
    Object.assign(this, { disk, name, tell, written: {} });
    this.openedAt = Date.now();
    disk.mkdir("saved");
    try {
      for (const file of KEPT) this.load(file);
      this.keeps = true;
    } catch {
      tell("blocked");
    }
    this.beat();
    setInterval(() => this.beat(), BEAT_MS);
    addEventListener("storage", (event) => this.hear(event));
  }

  /** A tab that closes may get no chance to say so, and is known to be gone by its silence. */
  beat() {
    if (!this.heardAt) this.put("keeper", `${this.openedAt} ${Date.now()}`);
    else if (!document.hidden && Date.now() - this.heardAt > GONE_MS) location.reload();
  }

  load(file) {
    const text = localStorage.getItem(this.keyOf(file));
    this.written[file] = text;
    if (text !== null) this.disk.writeFile(file, fromHex(text));
  }

  keyOf(file) {
    return `${this.name}/${file.split("/").at(-1)}`;
  }

  hear({ key, newValue }) {
    if (key !== `${this.name}/keeper` || !newValue) return;
    if (!this.heardAt && Number.parseInt(newValue, 10) <= this.openedAt) return; // an older tab's
    this.heardAt = Date.now();
    this.keeps = false;
    this.tell("moved");
  }

  /** What could not be written is tried again each time. */
  save() {
    let isBehind = false;
    for (const file of KEPT) {
      const text = this.disk.analyzePath(file).exists ? toHex(this.disk.readFile(file)) : null;
      if (text !== this.written[file] && this.put(file, text)) this.written[file] = text;
      isBehind ||= text !== this.written[file];
    }
    if (this.keeps && isBehind !== this.wasBehind) this.tell(isBehind ? "full" : "kept");
    this.wasBehind = isBehind;
  }

  put(key, text) {
    if (!this.keeps) return false;
    try {
      if (text === null) localStorage.removeItem(this.keyOf(key));
      else localStorage.setItem(this.keyOf(key), text);
      return true;
    } catch {
      return false;
    }
  }
}
