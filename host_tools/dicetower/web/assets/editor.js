// The house rules' editor. Its lists, its checks and its file all come from Python.

import { askFirst, byId, make, select, texts } from "./dom.js";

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

  /** The draft is kept as it is typed, so closing the editor loses nothing. */
  open(ruleSets) {
    this.lists = this.ask("lists");
    const starts = ruleSets.map((name) => [name, texts[`set.${name}`]]);
    starts.push(["blank", texts["page.edit.blank"]]);
    let chosen = starts[0][0];
    const load = () => {
      this.show(this.ask("draft", chosen));
      this.ask("keep_draft", this.draft);
    };
    const onclick = () =>
      this.ask("has_own_lines") ? askFirst(texts["page.edit.replace"], load) : load();
    byId("start").replaceChildren(
      select(texts["page.edit.start"], starts, chosen, (name) => {
        chosen = name;
      }),
      make("button", { onclick }, texts["page.edit.load"]),
    );
    this.show(this.ask("draft_in_hand"));
    byId("editor").showModal();
  }

  show(draft) {
    this.draft = draft;
    this.kept = JSON.stringify(draft);
    const { names, options } = draft;
    const fields = Object.keys(names).map((key) => {
      const name = texts[`page.option.${key}`];
      const change = (text) => Object.assign(names, { [key]: text });
      return make("label", {}, name, this.input(name, names[key], 20, change));
    });
    for (const [key, name, choices] of this.lists.options) {
      const choose = (value) => this.check(Object.assign(options, { [key]: value }));
      const chosen = options[key] ?? choices[0][0];
      fields.push(make("label", {}, name, select(name, choices, chosen, choose)));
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
    const sortOf = (name) => (kindOf(name) === "words" ? "words" : "amount");
    const typed = { words: "", amount: "1" }; // kept while an arrow key goes through the effects
    const setEffect = (name) => {
      if (kindOf(line[1])) typed[sortOf(line[1])] = line[2];
      line[2] = typed[sortOf(name)];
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
      make("p", { className: "doubt" }),
    );
    return row;
  }

  value(line, kind) {
    const change = (value) => line.splice(2, 1, value);
    if (kind === "words") return this.input(texts["page.edit.words"], line[2], 80, change);
    if (!kind) return make("span");
    const choose = (value) => this.check(change(value));
    return select(texts["page.edit.amount"], this.lists.amounts, line[2], choose);
  }

  check() {
    const { error, warnings, rows, is_in_play } = this.ask("preview", this.draft);
    byId("play").disabled = byId("save").disabled = Boolean(error);
    byId("unplayed").hidden = Boolean(is_in_play);
    byId("refusal").textContent = error ?? "";
    if (JSON.stringify(this.draft) !== this.kept) this.ask("keep_draft", this.draft);
    this.kept = JSON.stringify(this.draft);
    this.showDoubts(warnings ?? []);
    const cells = (row) => row.map((text) => make("td", {}, text));
    if (rows) byId("result").replaceChildren(...rows.map((row) => make("tr", {}, ...cells(row))));
  }

  /** Each lies under the last line of its roll, or else under them all. */
  showDoubts(warnings) {
    const keys = this.draft.lines.map(([key]) => key);
    const about = (at) => warnings.filter(([key]) => keys.lastIndexOf(key) === at);
    const write = (place, at) => {
      place.textContent = about(at)
        .map(([, text]) => text)
        .join("\n");
    };
    keys.forEach((_, at) => {
      write(byId("lines").children[at].lastChild, at);
    });
    write(byId("doubts"), -1);
  }

  save() {
    const file = new Blob([this.ask("as_toml", this.draft)], { type: "application/toml" });
    make("a", { href: URL.createObjectURL(file), download: "tower.toml" }).click();
  }
}
