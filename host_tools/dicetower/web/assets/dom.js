// Small helpers for the page's elements. Text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

/** The catalogue's labels, in the chosen language. */
export const texts = {};

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function label(changed) {
  Object.assign(texts, changed);
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = texts[element.dataset.text] ?? "";
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = texts[element.dataset.label];
  }
  document.documentElement.lang = texts["about.code"];
  document.title = texts["card.game"];
}

/** `choices` are pairs of a value and its label. */
export function select(name, choices, chosen, choose) {
  const options = choices.map(([value, text]) =>
    make("option", { selected: value === chosen }, String(text)),
  );
  const onchange = (event) => choose(choices[event.target.selectedIndex][0]);
  return make("select", { ariaLabel: name, onchange }, ...options);
}

const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

export function die(face, tag = "div") {
  const pips = [...PIPS[face]].map((place) => {
    const pip = make("i");
    pip.style.gridArea = `${Math.floor(place / 3) + 1} / ${(place % 3) + 1}`;
    return pip;
  });
  return make(tag, { className: face ? "die" : "die rolling", ariaLabel: face || null }, ...pips);
}

/** In place of any other. */
export function showSheet(id) {
  document.querySelector("dialog[open]")?.close();
  byId(id).querySelector(".refusal")?.replaceChildren();
  byId(id).showModal();
}

/** A button that closes its dialog, and then does its deed. */
export function action(text, deed, enabled = true) {
  const onclick = (event) => {
    event.target.closest("dialog").close();
    deed();
  };
  return make("button", { onclick, disabled: !enabled }, ...[text].flat());
}

/** It opens over whatever else is open. */
export function askFirst(question, deed, otherwise) {
  byId("question").textContent = question;
  byId("yes").replaceChildren(action(texts["page.yes"], deed));
  if (otherwise) byId("yes").append(action(texts["page.no"], otherwise));
  byId("confirm").showModal();
}
