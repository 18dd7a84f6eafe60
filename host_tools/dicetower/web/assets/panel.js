// What the firmware says and offers, as text and buttons.

import { placeOnRing } from "./ring.js";

export const byId = (id) => document.getElementById(id);

function make(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

export function notice(name) {
  byId("notice").textContent = byId("notice").dataset[name];
}

export class Panel {
  /** `shortcut` takes a name and a value, for the firmware's front door. */
  constructor(parcel, shortcut) {
    Object.assign(this, { parcel, shortcut, shown: {} });
  }

  show(view) {
    this.view = view;
    this.ifChanged("words", [view.dice, view.reasons, view.situation, view.action]);
    this.ifChanged("seats", [view.offered, view.places, view.aim]);
    this.ifChanged("seatCounts", [view.seat_count]);
    this.ifChanged("ruleSets", [view.rule_set]);
    byId("undo").disabled = !view.can_undo;
    byId("reseat").disabled = !view.can_reseat;
    byId("sound").ariaPressed = String(view.sound);
  }

  /** Rebuilding a button would take the focus from it, and a live region would repeat itself. */
  ifChanged(part, facts) {
    const now = JSON.stringify(facts);
    if (now !== this.shown[part]) this[part](this.view);
    this.shown[part] = now;
  }

  words({ dice, reasons, situation, action }) {
    const { seat, seats } = byId("words").dataset;
    const named = reasons.map(([text, who]) =>
      who.length ? `${text} (${who.length > 1 ? seats : seat} ${who.join(", ")})` : text,
    );
    const thrown = dice.some(Boolean) && !reasons.length ? [dice.join(" + ")] : [];
    const lines = [...thrown, ...named, ...situation];
    const rows = lines.length > 3 ? [lines.join(" · ")] : lines;
    const last = make("span", action, { className: "action" });
    byId("words").replaceChildren(...rows.map((row) => make("span", `${row} `)), last);
  }

  seats({ offered, places, aim }) {
    const group = byId("seats");
    const { leds } = this.parcel.ring;
    const hadFocus = group.contains(document.activeElement);
    const buttons = offered.map((seat) => {
      const button = make("button", seat, { ariaLabel: `${group.dataset.name} ${seat}` });
      const [x, y] = placeOnRing(((places[seat - 1] ?? places.at(-1) + 2) + aim) / leds);
      Object.assign(button.style, { left: `${100 * x}%`, top: `${100 * y}%` });
      button.onclick = () => this.shortcut("seat", seat);
      return button;
    });
    group.replaceChildren(...buttons);
    if (hadFocus) byId("roll").focus();
  }

  seatCounts({ seat_counts, seat_count }) {
    const pick = (at) => this.shortcut("seats", seat_counts[at]);
    offer(byId("seat-counts"), seat_counts, seat_counts.indexOf(seat_count), pick);
  }

  ruleSets({ rule_sets, rule_set }) {
    offer(byId("rule-sets"), rule_sets, rule_set, (at) => this.shortcut("rules", rule_sets[at]));
  }

  open(id) {
    if (id === "card")
      byId(id).querySelector("iframe").srcdoc = this.parcel.cards[this.view.rule_set];
    byId(id).showModal();
  }
}

function offer(dialog, labels, current, pick) {
  const buttons = labels.map((label, at) => {
    const onclick = () => {
      dialog.close();
      pick(at);
    };
    return make("button", label, { onclick, ariaCurrent: String(at === current) });
  });
  dialog.querySelector(".choices").replaceChildren(...buttons);
}
