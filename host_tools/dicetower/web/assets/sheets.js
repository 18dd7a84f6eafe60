// The dialogs: a seat's, the rule sets, the card, the rest, and "are you sure?".

import { action, askFirst, byId, make, select, texts } from "./dom.js";
import { localVoice } from "./speech.js";

const NUDGE = 5; // LEDs: enough to pass a neighbour, who is kept four away

function open(id) {
  document.querySelector("dialog[open]")?.close();
  byId(id).showModal();
}

export class Sheets {
  constructor(ask, editor) {
    Object.assign(this, { ask, editor });
    byId("card-text").attachShadow({ mode: "open" });
    for (const name of ["Rules", "Card", "More", "Names"]) {
      byId(`open-${name.toLowerCase()}`).onclick = () => ask("is_deaf") || this[`open${name}`]();
    }
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.querySelector("[data-closes]").onclick = () => dialog.close();
    }
    for (const box of document.querySelectorAll("[data-switch]")) {
      box.onchange = () => ask("switch", box.dataset.switch, box.checked);
    }
  }

  confirmJoin(seat) {
    if (!this.ask("is_deaf")) askFirst(texts["page.join"], () => this.ask("tap", "join", seat));
  }

  openSeat(seat) {
    const { name, label, marks, can } = this.view.badges[seat - 1];
    const does = (key, intent) =>
      action(texts[`page.${key}`], () => this.ask("tap", intent, seat), can.includes(intent));
    const nudge = (key, leds) => {
      const onclick = () => {
        seat = this.ask("move", seat, this.view.badges[seat - 1].led + leds);
      };
      return make("button", { onclick }, texts[`page.${key}`]);
    };
    const join = () => this.ask("tap", "join", seat + 1);
    byId("seat-title").textContent = label;
    byId("name").value = name;
    const rename = () => {
      const names = this.view.badges.map((badge) => badge.name);
      names[seat - 1] = byId("name").value;
      if (names[seat - 1] !== named) this.ask("name_seats", names);
      named = names[seat - 1];
    };
    let named = name;
    // Before any button of the sheet can give the seat another number.
    byId("seat").onpointerdown = byId("seat").oncancel = byId("name").onchange = rename;
    byId("name").onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault(); // or it would go on to the badge
      byId("seat").close();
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
    open("seat");
  }

  /** One form for all of them, which is one step to undo. */
  openNames() {
    const fields = this.view.badges.map(({ name }, at) => {
      const label = texts["page.seat"].replace("1", at + 1);
      const field = make("input", { value: name, placeholder: label, ariaLabel: label });
      field.onkeydown = (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        if (field.nextSibling) field.nextSibling.focus();
        else byId("names").close();
      };
      return Object.assign(field, { maxLength: 12, autocomplete: "off", enterKeyHint: "next" });
    });
    byId("name-fields").replaceChildren(...fields);
    byId("names").onclose = () =>
      this.ask(
        "name_seats",
        fields.map((field) => field.value),
      );
    open("names");
    fields[0].focus();
  }

  openRules() {
    const sets = this.view.rule_sets.map((name) => {
      const text = [make("b", {}, texts[`set.${name}`]), texts[`page.set.${name}`]];
      const button = action(text, () => this.ask("tap", "rules", name));
      return Object.assign(button, { ariaCurrent: String(name === this.view.rule_set) });
    });
    const edit = action(texts["page.edit.open"], () => this.editor.open(this.view.rule_sets));
    byId("sets").replaceChildren(...sets, edit);
    open("rules");
  }

  /** The card is the host's own, which escapes every text in it. */
  openCard() {
    byId("card-text").shadowRoot.innerHTML = this.ask("card");
    open("card");
  }

  openMore() {
    const { can, switches } = this.view;
    const does = (key, intent, enabled) =>
      action(texts[key], () => this.ask("tap", intent), enabled);
    const start = (who) => () => this.ask("tap", "new game", who);
    const afresh = () => askFirst(texts["offer.same_people"], start(null), start("others"));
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
    open("more");
  }
}
