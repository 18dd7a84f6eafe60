// The sheets that ask for names: everybody's, and a newcomer's. Python reads and checks them.

import { byId, make, select, showSheet, texts } from "./dom.js";

/** Its text is selected on arrival. */
export function forAName(field) {
  field.onfocus = () => field.select();
  return Object.assign(field, { autocomplete: "off" });
}

export class Naming {
  constructor(ask) {
    this.ask = ask;
    forAName(byId("newcomer-name"));
  }

  /** The names; or else nothing, and the sheet says what is wrong. */
  checked(sheet, typed, how = "read_names") {
    const { names, error } = this.ask(how, typed);
    byId(sheet).querySelector(".refusal").textContent = error ?? "";
    return names;
  }

  /** A field for each seat, and a box for a whole list. Either is one step to undo. */
  openNames({ badges }) {
    const list = Object.assign(byId("name-list"), { value: "" });
    const fields = badges.map(({ name }, at) => this.field(name, at + 1));
    list.oninput = () => {
      for (const field of fields) field.disabled = Boolean(list.value.trim());
    };
    byId("names-done").onclick = () => {
      const isListed = Boolean(list.value.trim());
      const typed = fields.map((field) => field.value);
      const names = isListed
        ? this.checked("names", list.value, "read_list")
        : this.checked("names", typed);
      if (!names) return;
      byId("names").close();
      this.ask(isListed ? "seat_as_listed" : "name_seats", names);
    };
    byId("name-fields").replaceChildren(...fields);
    showSheet("names");
    fields[0].focus();
  }

  field(name, seat) {
    const label = texts["page.seat"].replace("1", seat);
    const field = make("input", { value: name, placeholder: label, ariaLabel: label });
    field.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (field.nextSibling) field.nextSibling.focus();
      else byId("names-done").click();
    };
    return Object.assign(forAName(field), { enterKeyHint: "next" });
  }

  /** They would become `seat`, unless somebody chooses another neighbour. */
  openNewcomer({ badges }, seat) {
    const neighbours = badges.map(({ who }, at) => [at + 2, who]);
    const choose = (chosen) => {
      seat = chosen;
    };
    byId("neighbour").replaceChildren(select(texts["page.left_of"], neighbours, seat, choose));
    const field = Object.assign(byId("newcomer-name"), { value: "" });
    byId("newcomer-yes").onclick = () => {
      const typed = [...badges.map((badge) => badge.name), field.value];
      const names = this.checked("newcomer", typed);
      if (!names) return;
      byId("newcomer").close();
      this.ask("seat_newcomer", seat, names.at(-1));
    };
    field.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      byId("newcomer-yes").click();
    };
    showSheet("newcomer");
    field.focus();
  }
}
