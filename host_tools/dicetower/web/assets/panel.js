// The dice, the words and the big button, as the firmware's view has them.

import { byId, die, make, texts } from "./dom.js";

const SMALLEST = 0.6; // of the words' size; below that they scroll

export function notice(name) {
  byId("notice").dataset.text = `page.store.${name}`;
  byId("notice").textContent = texts[`page.store.${name}`] ?? "";
}

export class Panel {
  constructor(ask) {
    Object.assign(this, { ask, shown: {}, faces: [] });
    const faces = [1, 2, 3, 4, 5, 6].map((face) =>
      Object.assign(die(face, "button"), { onclick: () => this.tapFace(face) }),
    );
    byId("faces").append(...faces);
    byId("dice").onclick = () => this.faces.length && this.setFaces([]);
    for (const [id, step] of Object.entries({ fewer: -1, extra: 1 })) {
      byId(id).onclick = () => ask("tap", "seats", this.view.badges.length + step);
    }
    new ResizeObserver(() => this.fit()).observe(byId("words"));
  }

  show(view) {
    this.view = view;
    const { big, counts, faces, switches } = view;
    const count = view.badges.length;
    document.body.classList.toggle("builder", switches.builder);
    if (!faces) this.faces = [];
    this.ifChanged("words", [view.lines, view.prompt, view.dice]);
    this.ifChanged("dice", [view.dice, view.total, this.faces]);
    Object.assign(byId("roll"), { textContent: big.label, ariaDisabled: String(big.idle) });
    const hadFocus = byId("faces").contains(document.activeElement);
    [byId("roll").hidden, byId("faces").hidden] = [faces > 0, !faces];
    if (hadFocus && !faces) byId("roll").focus();
    byId("setup").hidden = !counts.length || this.faces.length > 0;
    byId("set-title").textContent = view.title;
    byId("count").textContent = count;
    byId("fewer").disabled = count <= counts[0];
    byId("extra").disabled = count >= counts.at(-1);
    byId("undo").ariaDisabled = String(!view.can.includes("undo"));
    byId("sound").ariaPressed = String(view.sound);
  }

  /** A live region would repeat itself. */
  ifChanged(part, facts) {
    const now = JSON.stringify(facts);
    if (now !== this.shown[part]) this[part](this.view);
    this.shown[part] = now;
  }

  words({ lines, prompt, dice }) {
    const thrown = make("span", { className: "unseen" }, dice.filter(Boolean).join(", "));
    const rows = lines.map((line) => make("p", {}, line));
    byId("words").replaceChildren(thrown, ...rows, make("p", { className: "prompt" }, prompt));
    this.fit();
  }

  fit() {
    const words = byId("words");
    for (let scale = 1; scale >= SMALLEST; scale -= 0.08) {
      words.style.setProperty("--scale", scale);
      if (words.scrollHeight <= words.clientHeight) break;
    }
    words.tabIndex = words.scrollHeight > words.clientHeight ? 0 : -1;
  }

  dice({ dice, total }) {
    const shown = this.faces.length ? [...this.faces, 0] : dice;
    const sum = make("b", {}, this.faces.length ? "" : total);
    byId("dice").replaceChildren(...shown.map((face) => die(face)), sum);
  }

  /** A first face waits in the middle for its second; a tap there takes it back. */
  tapFace(face) {
    const faces = [...this.faces, face];
    if (this.ask("is_deaf")) return;
    if (faces.length === this.view.faces) this.ask("tap", "thrown", faces);
    this.setFaces(faces.length < this.view.faces ? faces : []);
  }

  setFaces(faces) {
    this.faces = faces;
    this.show(this.view);
  }
}
