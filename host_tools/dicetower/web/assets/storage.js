// The flash: the tower's own files, mirrored in the browser's storage. The newest tab keeps them.

const KEPT = ["tower.sav", "tower.sav.1", "tower.log", "page.json"];
const GONE_MS = 1500; // a tab that is only reloading is back by then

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
    this.tab = toHex(crypto.getRandomValues(new Uint8Array(8)));
    try {
      for (const file of KEPT) this.load(file);
      this.keeps = true;
    } catch {
      tell("blocked");
    }
    this.put("keeper", this.tab);
    addEventListener("storage", (event) => this.hear(event));
  }

  /** As the tab closes, so that another can take the game back. */
  leave() {
    this.put("keeper", null);
  }

  load(file) {
    const text = localStorage.getItem(`${this.name}/${file}`);
    this.written[file] = text;
    if (text !== null) this.disk.writeFile(file, fromHex(text));
  }

  hear({ key, newValue }) {
    if (key === `${this.name}/keeper` && newValue && this.keeps) {
      this.put("left", this.tab);
      this.keeps = false;
      this.tell("moved");
    } else if (key === `${this.name}/left` && newValue && this.keeps) {
      this.tell("taken");
    } else if (key === `${this.name}/keeper` && !newValue && !this.keeps) {
      setTimeout(() => localStorage.getItem(key) || location.reload(), GONE_MS);
    }
  }

  save() {
    const files = this.disk.readdir(".");
    for (const file of KEPT) {
      const text = files.includes(file) ? toHex(this.disk.readFile(file)) : null;
      if (text !== this.written[file]) this.put(file, text);
      this.written[file] = text;
    }
  }

  put(key, text) {
    if (!this.keeps) return;
    try {
      if (text === null) localStorage.removeItem(`${this.name}/${key}`);
      else localStorage.setItem(`${this.name}/${key}`, text);
    } catch {
      this.tell("full");
    }
  }
}
