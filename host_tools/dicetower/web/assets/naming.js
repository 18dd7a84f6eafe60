// The sheets that ask for names: everybody's, and a newcomer's. Python reads and checks them.

import { byId, make, select, showSheet, texts } from "./dom.js";

/** Its text is selected on arrival, and a list that is pasted a name to a line keeps its breaks. */
export function forAName(field) {
  field.onfocus = () => field.select();
  field.onpaste = (event) => {
    const rows = event.clipboardData.getData("text").split(/[\r\n]+/);
    const listed = rows.map((row) => row.replace(/^\s*([-*•]|\d+[.)]) |[,;\s]+$/g, ""));
    event.preventDefault();
    document.execCommand("insertText", false, listed.filter(Boolean).join(", "));
  };
  return Object.assign(field, { autocomplete: "off" });
}

export class Naming {
  constructor(ask) {
    this.ask = ask;
    forAName(byId("newcomer-name"));
  }

  /** The names; or else nothing, and the sheet says what is wrong. */
  checked(sheet, typed, most) {
    const { names, error } = this.ask("read_names", typed, most);
    byId(sheet).querySelector(".refusal").textContent = error ?? "";
    return names;
  }

  /** One form for all of them, which is one step to undo. */
  openNames({ badges, counts }) {
    const fields = badges.map(({ name }, at) => {
      const label = texts["page.seat"].replace("1", at + 1);
      const field = make("input", { value: name, placeholder: label, ariaLabel: label });
      field.onkeydown = (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        if (field.nextSibling && !/[,;]/.test(field.value)) field.nextSibling.focus();
        else byId("names-done").click();
      };
      return Object.assign(forAName(field), { enterKeyHint: "next" });
    });
    byId("names-done").onclick = () => {
      const typed = fields.map((field) => field.value);
      const names = this.checked("names", typed, counts.at(-1) ?? badges.length);
      if (!names) return;
      byId("names").close();
      this.ask("name_seats", names);
    };
    byId("name-fields").replaceChildren(...fields);
    showSheet("names");
    fields[0].focus();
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
      const names = this.checked("newcomer", typed, typed.length);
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
