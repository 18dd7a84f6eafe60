// A badge for each seat, round the ring, and the gaps between them.

import { byId, make, texts } from "./dom.js";
import { placeOnRing } from "./ring.js";

const BADGES = 0.425; // the radius at which they lie, as a share of the board
const DRAG_PIXELS = 10;
const ROOMY = 80; // pixels between two badges, for a plus sign to fit

function place(element, turns) {
  const [x, y] = placeOnRing(turns, BADGES);
  Object.assign(element.style, { left: `${100 * x}%`, top: `${100 * y}%` });
}

export class Seats {
  constructor(ask, sheets, leds) {
    Object.assign(this, { ask, sheets, leds, group: byId("seats") });
    byId("tower").addEventListener("click", (event) => this.tapTheRim(event));
    new ResizeObserver(() => this.view && this.show(this.view)).observe(this.group);
  }

  /** Badges are changed in place, so that each keeps the focus and any drag. */
  show(view) {
    this.view = view;
    const { badges } = view;
    while (this.group.children.length > badges.length) this.group.lastChild.remove();
    while (this.group.children.length < badges.length) this.add(this.group.children.length + 1);
    const round = 2 * Math.PI * BADGES * this.group.clientWidth;
    const gaps = badges.map((badge, at) => this.gapAfter(at, badge) / this.leds);
    this.group.style.setProperty("--room", `${Math.min(...gaps) * round}px`);
    badges.forEach((badge, at) => {
      this.dress(this.group.children[at], badge, at + 1);
    });
    const pluses = gaps.flatMap((gap, at) =>
      view.can_join && gap * round > 1.4 * ROOMY ? [this.plus(at, gap)] : [],
    );
    byId("gaps").replaceChildren(...pluses);
  }

  gapAfter(at, badge) {
    const next = this.view.badges[(at + 1) % this.view.badges.length];
    return (next.led - badge.led + 2 * this.leds) % this.leds;
  }

  plus(at, gap) {
    const onclick = () => this.sheets.confirmJoin(at + 2);
    const button = make("button", { ariaLabel: texts["page.join"], tabIndex: -1, onclick }, "+");
    place(button, this.view.badges[at].led / this.leds + gap / 2);
    return button;
  }

  dress(button, { name, label, led, marks, sips, offered }, seat) {
    button.className = ["badge", ...marks, offered ? "offered" : "", name ? "named" : ""].join(" ");
    button.ariaLabel = label;
    button.style.setProperty("--letters", name.length);
    button.firstChild.textContent = name || seat;
    button.lastChild.textContent = sips || "";
    if (button !== this.dragged) place(button, led / this.leds);
  }

  add(seat) {
    const parts = [make("span"), make("u"), make("s"), make("b")];
    const button = make("button", {}, ...parts);
    let [from, moved] = [null, false];
    button.onpointerdown = (event) => {
      [from, moved] = [event, false];
      button.setPointerCapture(event.pointerId);
    };
    button.onpointermove = (event) => {
      moved ||= from && Math.hypot(event.x - from.x, event.y - from.y) > DRAG_PIXELS;
      if (!from || !moved) return;
      this.dragged = button;
      place(button, this.polar(event).turns);
    };
    button.onpointerup = button.onpointercancel = (event) => {
      const { turns, radius } = this.polar(event);
      const dropped = this.dragged && event.type === "pointerup" && radius > 0.2;
      [from, this.dragged] = [null, null]; // a drop in the middle cancels it
      if (dropped) this.ask("move", seat, Math.round(turns * this.leds));
      else if (moved) this.show(this.view);
    };
    button.onclick = (event) => {
      if (!(moved && event.detail) && this.ask("tap_seat", seat)) this.sheets.openSeat(seat);
    };
    this.group.append(button);
  }

  polar({ x, y }) {
    const box = this.group.getBoundingClientRect();
    const [dx, dy] = [(x - box.x) / box.width - 0.5, (y - box.y) / box.height - 0.5];
    return { turns: (Math.atan2(-dx, dy) / (2 * Math.PI) + 1) % 1, radius: Math.hypot(dx, dy) };
  }

  tapTheRim(event) {
    const { turns, radius } = this.polar(event);
    const onTheRim = Math.abs(radius - BADGES) < 0.075 && !event.target.closest("button");
    if (!onTheRim || !this.view.can_join || this.view.badges.some((b) => b.offered)) return;
    const past = this.view.badges.map(({ led }) => (turns - led / this.leds + 2) % 1);
    this.sheets.confirmJoin(past.indexOf(Math.min(...past)) + 2);
  }
}
