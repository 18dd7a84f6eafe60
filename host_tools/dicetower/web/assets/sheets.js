// The dialogs: a seat's, the rules, the rest, and "are you sure?".

import { action, askFirst, byId, make, select, showSheet, texts } from "./dom.js";
import { forAName, Naming } from "./naming.js";
import { localVoice } from "./speech.js";

const NUDGE = 5; // LEDs: enough to pass a neighbour, who is kept four away

export class Sheets {
  constructor(ask, editor) {
    Object.assign(this, { ask, editor, naming: new Naming(ask) });
    forAName(byId("name"));
    byId("card-text").attachShadow({ mode: "open" });
    for (const name of ["Rules", "More", "Names"]) {
      byId(`open-${name.toLowerCase()}`).onclick = () => {
        ask("forget_the_refusal");
        this[`open${name}`]();
      };
    }
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.querySelector("[data-closes]").onclick = () => dialog.close();
    }
    for (const box of document.querySelectorAll("[data-switch]")) {
      box.onchange = () => ask("switch", box.dataset.switch, box.checked);
    }
  }

  openNewcomer(seat) {
    this.ask("forget_the_refusal");
    this.naming.openNewcomer(this.view, seat);
  }

  openNames() {
    this.naming.openNames(this.view);
  }

  openSeat(seat) {
    const { name, label, marks, can } = this.view.badges[seat - 1];
    const does = (key, intent) =>
      action(texts[`page.${key}`], () => this.ask("tap", intent, seat), can.includes(intent));
    const nudge = (key, leds) => {
      const onclick = () => {
        seat = this.ask("move", seat, this.view.badges[seat - 1].led + leds);
      };
      const button = make("button", { onclick }, texts[`page.${key}`]);
      button.dataset.counts = "";
      return button;
    };
    const join = () => this.openNewcomer(seat + 1);
    byId("seat-title").textContent = label;
    byId("name").value = name;
    const read = () => {
      const typed = this.view.badges.map((badge) => badge.name);
      typed[seat - 1] = byId("name").value;
      return this.naming.checked("seat", typed);
    };
    const rename = () => {
      const names = read();
      if (names && byId("name").value !== named) this.ask("name_seats", names);
      named = byId("name").value;
    };
    byId("name").oninput = read;
    let named = name;
    // Before any button of the sheet can give the seat another number.
    byId("seat").onpointerdown = byId("seat").oncancel = byId("name").onchange = rename;
    byId("name").onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault(); // or it would go on to the badge
      if (read()) byId("seat").close();
    };
    byId("seat-actions").replaceChildren(
      does("foul", "foul"),
      does(marks.includes("hat") && this.view.many_hats ? "unhat" : "hat", "hat"),
      does(marks.includes("away") ? "back" : "away", "away"),
      does("leave", "leave"),
      nudge("clockwise", NUDGE),
      nudge("anticlockwise", -NUDGE),
      action(texts["page.join_left"], join, this.view.can_join),
    );
    showSheet("seat");
  }

  openRules() {
    const edit = () => this.editor.open(this.view.rule_sets);
    byId("edit").replaceChildren(action(texts["page.edit.open"], edit));
    const sets = this.view.rule_sets.map((name) =>
      make("button", { name, onclick: () => this.showCard(name) }, texts[`set.${name}`]),
    );
    byId("sets").replaceChildren(...sets);
    showSheet("rules");
    this.showCard(this.view.rule_set);
  }

  /** A set is only read until it is chosen. Its card is the host's own, which escapes every text. */
  showCard(name) {
    const isInPlay = name === this.view.rule_set;
    const choose = () => this.ask("tap", "rules", this.view.rule_sets.indexOf(name));
    const label = texts[isInPlay ? "page.in_play" : "page.edit.play"];
    byId("choose").replaceChildren(action(label, choose, !isInPlay));
    for (const button of byId("sets").children) button.ariaPressed = String(button.name === name);
    byId("about").textContent = texts[`page.set.${name}`];
    byId("card-text").shadowRoot.innerHTML = this.ask("card", name);
    byId("card-text").scrollTop = 0;
  }

  openMore() {
    const { can, switches } = this.view;
    const does = (key, intent, enabled) =>
      action(texts[key], () => this.ask("tap", intent), enabled);
    const start = (others) => () => this.ask("tap", "new_game", others);
    const afresh = () => askFirst(texts["offer.same_people"], start(0), start(1));
    byId("more-actions").replaceChildren(
      does("rule.spill", "spill", can.includes("spill")),
      does("page.replay", "replay", can.includes("replay")),
      action(texts["page.names"], () => this.openNames()),
      does("item.spread", "places", true),
      action(texts["item.new_game"], afresh),
    );
    const choose = (code) => {
      byId("more").close();
      this.ask("choose_language", code);
    };
    byId("language").replaceChildren(
      select(texts["page.language"], texts.languages, texts.language, choose),
    );
    for (const box of document.querySelectorAll("[data-switch]")) {
      box.checked = switches[box.dataset.switch];
    }
    byId("no-voice").hidden = Boolean(localVoice());
    showSheet("more");
  }
}
