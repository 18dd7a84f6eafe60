// The big button and the keys; and for builders, fingers turned into the tower's own pins.

import { byId } from "./dom.js";

// How long a switch stays worked at the least, however quick the tap.
const LEAST_MS = { button: 50, dial_push: 50, tilt: 300 };
const FACES = [1, 2, 3, 4, 5, 6];
const LYING_MS = 1700;
const AFTER_A_TURN_MS = 100; // a push any sooner would take the turn back

export class Hands {
  /** `runner` gives the board, which is a new one after a change of settings. */
  constructor(ask, runner) {
    Object.assign(this, { ask, runner, waiting: [], busyMs: 0 });
    for (const button of document.querySelectorAll("[data-part]")) {
      this.wireSwitch(button, button.dataset.part);
    }
    for (const button of document.querySelectorAll("[data-turn]")) {
      button.onclick = () => this.turn(Number(button.dataset.turn));
    }
    byId("menu").onclick = () => this.tap("dial_push", LYING_MS);
    byId("undo").onclick = () => ask("tap", "undo");
    byId("sound").onclick = () => ask("toggle_sound");
    for (const name of ["keydown", "keyup"]) addEventListener(name, (event) => this.key(event));
  }

  get forBuilders() {
    return document.body.classList.contains("builder");
  }

  /** The big button is the tower's own, unless it has a real die to confirm. */
  get isOnThePins() {
    return this.forBuilders && byId("roll").dataset.confirms !== "true";
  }

  press() {
    if (this.isOnThePins) this.tap("button");
    else this.ask("tap_big_button");
  }

  /** Call before the tower runs for `ms`. One thing is done at a time, as by one hand. */
  elapse(ms) {
    if (this.busyMs <= 0 && this.waiting.length) this.busyMs = this.waiting.shift()();
    this.busyMs -= ms;
  }

  work(part, on, ms = LEAST_MS[part]) {
    this.waiting.push(() => {
      this.runner().work(part, on);
      return on ? ms : LEAST_MS.button;
    });
  }

  tap(part, ms) {
    this.work(part, true, ms);
    this.work(part, false);
  }

  turn(clicks) {
    this.waiting.push(() => {
      this.runner().turn(clicks);
      return AFTER_A_TURN_MS;
    });
  }

  wireSwitch(button, part) {
    button.addEventListener("pointerdown", (event) => {
      if (event.button || !this.isOnThePins) return;
      button.setPointerCapture(event.pointerId);
      this.work(part, true);
      button.addEventListener("lostpointercapture", () => this.work(part, false), { once: true });
    });
    button.addEventListener("click", (event) => {
      if (this.isOnThePins && event.detail) return; // the pointer has worked it already
      if (part === "button") this.press();
      else this.tap(part);
    });
    button.addEventListener("contextmenu", (event) => event.preventDefault()); // a long touch
  }

  /** Space is the big button wherever the focus is, and no key repeats. */
  key(event) {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    const onTheTower = {
      arrowleft: () => this.turn(-1),
      arrowright: () => this.turn(1),
      arrowdown: () => this.tap("dial_push"),
      m: () => this.tap("dial_push", LYING_MS),
      t: () => this.tap("tilt"),
      s: () => this.tap("tilt", LYING_MS),
    };
    const deed = {
      " ": () => this.press(),
      u: () => this.ask("tap", "undo"),
      ...Object.fromEntries(FACES.map((face) => [face, () => this.ask("type_face", face)])),
      ...(this.forBuilders ? onTheTower : {}),
    }[event.key.toLowerCase()];
    const elsewhere = event.ctrlKey || event.metaKey || event.altKey;
    if (!deed || elsewhere || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) deed();
  }
}
