// A badge for each seat, round the ring, and the gaps between them.

import { BADGES, fitName, layOut } from "./badges.js";
import { byId, make, texts } from "./dom.js";
import { placeOnRing } from "./ring.js";

const DRAG_PIXELS = 28; // a finger that only taps can slide nearly this far
const ROOMY = 80; // pixels between two badges, for a plus sign to fit

function place(element, turns) {
  const [x, y] = placeOnRing(turns, BADGES);
  Object.assign(element.style, { left: `${100 * x}%`, top: `${100 * y}%` });
}

export class Seats {
  constructor(ask, sheets, leds) {
    Object.assign(this, { ask, sheets, leds, group: byId("seats") });
    byId("tower").addEventListener("click", (event) => this.tapTheRim(event));
    byId("corner").onclick = () => this.join(this.view.badges.length + 1);
    new ResizeObserver(() => this.view && this.show(this.view)).observe(this.group);
  }

  /** Badges are changed in place, so that each keeps the focus and any drag. */
  show(view) {
    this.view = view;
    const { badges } = view;
    while (this.group.children.length > badges.length) this.group.lastChild.remove();
    while (this.group.children.length < badges.length) this.add(this.group.children.length + 1);
    const side = this.group.clientWidth;
    const { size, boxes } = layOut(
      badges.map(({ led }) => led / this.leds),
      side,
    );
    this.group.style.setProperty("--size", `${size}px`);
    badges.forEach((badge, at) => {
      this.dress(this.group.children[at], badge, at + 1);
      this.fit(this.group.children[at], badge.name, boxes[at], size);
    });
    const pluses = boxes.flatMap(({ turn }, at) => {
      const gap = (boxes[(at + 1) % boxes.length].turn - turn + 2) % 1;
      const isRoomy = gap * 2 * Math.PI * BADGES * side > Math.max(1.4 * ROOMY, 2.4 * size);
      return view.can_join && isRoomy ? [[at, turn + gap / 2]] : [];
    });
    byId("corner").hidden = !view.can_join || pluses.length === badges.length;
    if (String(pluses) === this.pluses) return;
    this.pluses = String(pluses);
    byId("gaps").replaceChildren(...pluses.map(([at, turn]) => this.plus(at, turn)));
  }

  /** While dice are shown, this tap too only jumps to their result. */
  join(seat) {
    if (this.view.is_showing_dice) this.ask("tap_big_button");
    else this.sheets.openNewcomer(seat);
  }

  plus(at, turn) {
    const onclick = () => this.join(at + 2);
    const button = make("button", { ariaLabel: texts["page.join"], tabIndex: -1, onclick }, "+");
    place(button, turn);
    return button;
  }

  dress(button, { name, label, marks, sips, offered }, seat) {
    button.className = ["badge", ...marks, offered ? "offered" : "", name ? "named" : ""].join(" ");
    button.ariaLabel = label;
    button.dataset.means = this.view.means;
    if (!name) button.firstChild.textContent = seat;
    button.lastChild.textContent = sips || "";
  }

  fit(button, name, { x, y, turn, widest }, size) {
    const { lines, type, width, squeeze } = name ? fitName(name, size, widest) : { width: size };
    if (name) button.firstChild.textContent = lines.join("\n");
    button.firstChild.style.fontSize = name ? `${type}px` : "";
    button.firstChild.style.scale = `${squeeze ?? 1} 1`;
    const [right, down] = placeOnRing(turn, -1); // the sips lie towards the middle, clear of others
    const reach = Math.min(
      (width / 2 + 0.24 * size + 3) / Math.abs(right - 0.5),
      (size / 2 + 0.15 * size + 1) / Math.abs(down - 0.5),
    );
    button.lastChild.style.left = `calc(50% + ${reach * (right - 0.5)}px)`;
    button.lastChild.style.top = `calc(50% + ${reach * (down - 0.5)}px)`;
    button.style.width = `${width}px`;
    button.dataset.low = down < -0.15; // within about 50° of the foot
    const within = Math.max(width / 2 + 2, Math.min(x, this.group.clientWidth - width / 2 - 2));
    if (button !== this.dragged)
      Object.assign(button.style, { left: `${within}px`, top: `${y}px` });
  }

  add(seat) {
    const parts = [make("span"), make("u"), make("s"), make("b")];
    const button = make("button", {}, ...parts);
    let [from, isHandled] = [null, false];
    const tap = () => this.ask("tap_seat", seat) && this.sheets.openSeat(seat);
    const isFar = (event) => Math.hypot(event.x - from.x, event.y - from.y) > DRAG_PIXELS;
    button.onpointerdown = (event) => {
      if (event.button) return;
      from = event;
      button.setPointerCapture(event.pointerId);
    };
    button.onpointermove = (event) => {
      if (from && isFar(event)) this.dragged = button;
      if (this.dragged === button) place(button, this.polar(event).turns);
    };
    // A browser makes no click of a tap that has slid, so a tap is taken as the finger lifts.
    button.onpointerup = button.onpointercancel = (event) => {
      const { turns, radius } = this.polar(event);
      const [isLifted, wasDragged] = [from && event.type === "pointerup", this.dragged === button];
      [from, this.dragged, isHandled] = [null, null, true];
      setTimeout(() => {
        isHandled = false;
      });
      if (isLifted && !wasDragged) tap();
      else if (isLifted && radius > 0.2) this.drop(seat, event, turns);
      else this.show(this.view); // a drop in the middle cancels it
    };
    // So that no click follows, nor a fling, which Chromium would spend the next tap on stopping.
    for (const name of ["touchmove", "touchend"]) {
      button.addEventListener(name, (event) => event.cancelable && event.preventDefault());
    }
    button.onclick = (event) => (isHandled && event.detail) || tap();
    this.group.append(button);
  }

  /** On another badge, the two change places. */
  drop(seat, { x, y }, turns) {
    const other = [...this.group.children].findIndex((badge, at) => {
      const { left, right, top, bottom } = badge.getBoundingClientRect();
      return at + 1 !== seat && left <= x && x <= right && top <= y && y <= bottom;
    });
    if (other >= 0) this.ask("tap", "swap", seat, other + 1);
    else this.ask("move", seat, Math.round(turns * this.leds));
  }

  polar({ x, y }) {
    const box = this.group.getBoundingClientRect();
    const [dx, dy] = [(x - box.x) / box.width - 0.5, (y - box.y) / box.height - 0.5];
    return { turns: (Math.atan2(-dx, dy) / (2 * Math.PI) + 1) % 1, radius: Math.hypot(dx, dy) };
  }

  tapTheRim(event) {
    const { turns, radius } = this.polar(event);
    const onTheRim = Math.abs(radius - BADGES) < 0.075 && !event.target.closest("button");
    if (this.view.is_showing_dice && !event.target.closest("button")) {
      this.ask("tap_big_button");
      return;
    }
    if (!onTheRim || !this.view.can_join || this.view.badges.some((b) => b.offered)) return;
    const past = this.view.badges.map(({ led }) => (turns - led / this.leds + 2) % 1);
    this.sheets.openNewcomer(past.indexOf(Math.min(...past)) + 2);
  }
}
