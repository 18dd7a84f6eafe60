// The house rules' editor. Its lists, its checks and its file all come from Python.

import { byId, make, select, texts } from "./dom.js";

export class Editor {
  constructor(ask) {
    this.ask = ask;
    byId("add").onclick = () => {
      this.draft.lines.push([this.lists.keys[0][0], this.lists.effects[0][0], "1"]);
      this.showLines();
      byId("lines").lastChild.firstChild.focus();
    };
    byId("play").onclick = () => {
      byId("editor").close();
      ask("play_draft", this.draft);
    };
    byId("save").onclick = () => this.save();
  }

  open({ rule_sets, rule_set }) {
    this.lists = this.ask("lists");
    const starts = rule_sets.map((name) => [name, texts[`set.${name}`]]);
    starts.push(["blank", texts["page.edit.blank"]]);
    const start = select(texts["page.edit.start"], starts, rule_set, (name) => this.start(name));
    byId("start").replaceChildren(start);
    this.start(rule_set);
    byId("editor").showModal();
  }

  start(name) {
    this.draft = this.ask("draft", name);
    const { names, options } = this.draft;
    const fields = Object.keys(names).map((key) => {
      const input = this.input(key, names[key], 20, (text) =>
        Object.assign(names, { [key]: text }),
      );
      return make("label", {}, key, input);
    });
    for (const [key, values] of this.lists.options) {
      const choices = values.map((value) => [value, value]);
      const choose = (value) => this.check(Object.assign(options, { [key]: value }));
      fields.push(make("label", {}, key, select(key, choices, options[key], choose)));
    }
    byId("options").replaceChildren(...fields);
    this.showLines();
  }

  input(ariaLabel, value, maxLength, change) {
    const oninput = (event) => this.check(change(event.target.value));
    return make("input", { ariaLabel, value, maxLength, oninput });
  }

  showLines() {
    byId("lines").replaceChildren(...this.draft.lines.map((line) => this.row(line)));
    this.check();
  }

  /** A line is a roll's key, an effect and its value. */
  row(line) {
    const { keys, effects } = this.lists;
    const kindOf = (name) => effects.find(([each]) => each === name)[2];
    const setEffect = (name) => {
      const isWords = kindOf(name) === "words";
      if (isWords !== (kindOf(line[1]) === "words") || !line[2]) line[2] = isWords ? "" : "1";
      line[1] = name;
      row.children[2].replaceWith(this.value(line, kindOf(name)));
      this.check();
    };
    const onclick = () => {
      this.draft.lines.splice(this.draft.lines.indexOf(line), 1);
      this.showLines();
      byId("add").focus();
    };
    const row = make(
      "div",
      {},
      select(texts["page.edit.roll"], keys, line[0], (key) => this.check(line.splice(0, 1, key))),
      select(texts["page.edit.effect"], effects, line[1], setEffect),
      this.value(line, kindOf(line[1])),
      make("button", { ariaLabel: texts["page.edit.remove"], onclick }, "×"),
    );
    return row;
  }

  value(line, kind) {
    const change = (value) => line.splice(2, 1, value);
    if (kind === "words") return this.input(texts["page.edit.words"], line[2], 40, change);
    if (!kind) return make("span");
    const choose = (value) => this.check(change(value));
    return select(texts["page.edit.amount"], this.lists.amounts, line[2], choose);
  }

  check() {
    const { error, warnings, rows } = this.ask("preview", this.draft);
    byId("play").disabled = byId("save").disabled = Boolean(error);
    byId("doubts").className = error ? "error" : "";
    byId("doubts").replaceChildren(...(warnings ?? [error]).map((text) => make("p", {}, text)));
    const cells = (row) => row.map((text) => make("td", {}, text));
    if (rows) byId("result").replaceChildren(...rows.map((row) => make("tr", {}, ...cells(row))));
  }

  save() {
    const file = new Blob([this.ask("as_toml", this.draft)], { type: "application/toml" });
    make("a", { href: URL.createObjectURL(file), download: "tower.toml" }).click();
  }
}
