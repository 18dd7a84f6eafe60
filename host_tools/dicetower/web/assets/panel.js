// The dice, the words and the big button, as the firmware's view has them.

import { byId, die, make, texts } from "./dom.js";

const SMALLEST = 0.6; // of the words' size, and never under 12 pixels; below that they scroll

export function notice(name) {
  if (name === "moved") return showMoved();
  byId("notice").dataset.text = `page.store.${name}`;
  byId("notice").textContent = texts[`page.store.${name}`] ?? "";
}

/** Nothing may be played here meanwhile, since it would not be kept. */
function showMoved() {
  if (!byId("moved").open) byId("moved").showModal();
}

export class Panel {
  constructor(ask) {
    Object.assign(this, { ask, shown: {} });
    const rowOfFaces = (row) => {
      const faces = [1, 2, 3, 4, 5, 6].map((face) =>
        Object.assign(die(face, "button"), { onclick: () => ask("tap_face", row, face) }),
      );
      return make("div", { className: "row", role: "group" }, make("span"), ...faces);
    };
    byId("faces").append(rowOfFaces(0), rowOfFaces(1));
    for (const [id, step] of Object.entries({ fewer: -1, extra: 1 })) {
      byId(id).onclick = () => ask("step_the_seats", step);
    }
    byId("moved").onclose = () => location.reload();
    new ResizeObserver(() => this.fit()).observe(byId("words"));
  }

  show(view) {
    this.view = view;
    const { big, counts, switches } = view;
    const count = view.badges.length;
    document.body.classList.toggle("builder", switches.builder);
    document.body.classList.toggle("real", switches.real_dice);
    this.ifChanged("words", [view.lines, view.asked, view.prompt, view.dice]);
    this.ifChanged("dice", [view.dice, view.total]);
    Object.assign(byId("roll"), { textContent: big.label, ariaDisabled: String(big.idle) });
    // The faces stay where they are, so that they keep the focus and a late tap hits nothing else.
    byId("faces").hidden = !switches.real_dice;
    byId("roll").dataset.confirms = big.confirms;
    this.faces(view);
    byId("refused").textContent = view.refusal;
    byId("setup").hidden = !counts.length;
    byId("set-title").textContent = view.title;
    byId("count").textContent = count;
    byId("fewer").disabled = count <= counts[0];
    byId("extra").disabled = count >= counts.at(-1);
    byId("undo").ariaDisabled = String(!view.can.includes("undo"));
    byId("sound").ariaPressed = String(view.sound);
  }

  /** Each die has a row. The second wakes once the first die is set. */
  faces({ faces, first_face, throwers }) {
    [...byId("faces").children].forEach((row, at) => {
      const [owner, ...buttons] = row.children;
      owner.textContent = throwers[at] ?? "";
      row.ariaLabel = throwers[at] ?? texts[at ? "page.die.second" : "page.die.first"];
      buttons.forEach((button, face) => {
        button.ariaDisabled = String(at >= faces || (at === 1 && !first_face));
        button.ariaPressed = String(at === 0 && face + 1 === first_face);
      });
    });
  }

  /** A live region would repeat itself. */
  ifChanged(part, facts) {
    const now = JSON.stringify(facts);
    if (now !== this.shown[part]) this[part](this.view);
    this.shown[part] = now;
  }

  words({ lines, asked, prompt, dice }) {
    const thrown = make("span", { className: "unseen" }, dice.filter(Boolean).join(", "));
    const rows = (texts) => texts.map((text) => make("p", {}, text));
    byId("told").replaceChildren(thrown, ...rows(lines));
    byId("asked").replaceChildren(...rows(asked), make("p", { className: "prompt" }, prompt));
    this.fit();
  }

  /** Only what has been told ever scrolls. What is asked stays in view. */
  fit() {
    const [words, told] = [byId("words"), byId("told")];
    const overflows = () => [words, told].some((part) => part.scrollHeight > part.clientHeight + 1);
    for (let scale = 1; scale >= SMALLEST; scale -= 0.08) {
      words.style.setProperty("--scale", scale);
      if (!overflows()) break;
    }
    told.tabIndex = overflows() ? 0 : -1;
  }

  dice({ dice, total }) {
    byId("dice").replaceChildren(...dice.map((face) => die(face)), make("b", {}, total));
  }
}
