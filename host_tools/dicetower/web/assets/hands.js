// Fingers and keys, turned into the tower's pins.

import { byId } from "./panel.js";

// How long a switch stays worked at the least, however quick the tap.
const LEAST_MS = { button: 50, dial_push: 50, tilt: 300 };
const LYING_MS = 1700;
const AFTER_A_TURN_MS = 100; // a push any sooner would take the turn back

export class Hands {
  constructor(tower, panel) {
    Object.assign(this, { tower, panel, waiting: [], busyMs: 0 });
    this.wireSwitch(byId("roll"), "button");
    for (const button of document.querySelectorAll("[data-part]")) {
      this.wireSwitch(button, button.dataset.part);
    }
    document.addEventListener("click", (event) => this.click(event.target.closest("button")));
    document.addEventListener("keydown", (event) => this.key(event));
  }

  /** Call before the tower runs for `ms`. One thing is done at a time, as by one hand. */
  elapse(ms) {
    if (this.busyMs <= 0 && this.waiting.length) this.busyMs = this.waiting.shift()();
    this.busyMs -= ms;
  }

  work(part, on, ms = LEAST_MS[part]) {
    this.waiting.push(() => {
      this.tower.work(part, on);
      return on ? ms : LEAST_MS.button;
    });
  }

  tap(part, ms) {
    this.work(part, true, ms);
    this.work(part, false);
  }

  turn(clicks) {
    this.waiting.push(() => {
      this.tower.turn(clicks);
      return AFTER_A_TURN_MS;
    });
  }

  wireSwitch(button, part) {
    button.addEventListener("pointerdown", (event) => {
      if (event.button || button.disabled) return;
      button.setPointerCapture(event.pointerId);
      this.work(part, true);
      button.addEventListener("lostpointercapture", () => this.work(part, false), { once: true });
    });
    button.addEventListener("click", (event) => event.detail || this.tap(part)); // by keyboard
    button.addEventListener("contextmenu", (event) => event.preventDefault()); // a long touch
  }

  click(button) {
    const { turn, shortcut, opens, closes } = button?.dataset ?? {};
    if (closes !== undefined) button.closest("dialog").close();
    if (turn) this.turn(Number(turn));
    if (shortcut === "menu") this.tap("dial_push", LYING_MS);
    else if (shortcut) this.tower.tap(shortcut);
    if (opens) this.panel.open(opens);
    if (button === byId("sound")) this.tower.tap("sound", Number(!this.panel.view.sound));
  }

  key(event) {
    const deed = {
      " ": event.target.closest("button") ? null : () => this.tap("button"),
      arrowleft: () => this.turn(-1),
      arrowright: () => this.turn(1),
      arrowdown: () => this.tap("dial_push"),
      m: () => this.tap("dial_push", LYING_MS),
      u: () => this.tower.tap("undo"),
      t: () => this.tap("tilt"),
      s: () => this.tap("tilt", LYING_MS),
    }[event.key.toLowerCase()];
    const elsewhere = event.ctrlKey || event.metaKey || event.altKey;
    if (!deed || elsewhere || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (!event.repeat) deed();
  }
}
