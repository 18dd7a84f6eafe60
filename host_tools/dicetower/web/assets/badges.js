// Where the badges lie and how large they are, so that none is too small or covers another.

import { placeOnRing } from "./ring.js";

export const BADGES = 0.425; // the radius at which they lie, as a share of the board
const FINGER = 44; // pixels
const WIDEST = 1.9; // times its height, for a badge with a name
const SMALLEST_TYPE = 12;
const NARROWEST = 0.68; // of a letter's width

const ruler = document.createElement("canvas").getContext("2d");

/** For people at `turns` round a board of `side` pixels: the badges' height, and each one's box. */
export function layOut(turns, side) {
  const round = 2 * Math.PI * BADGES * side;
  const size = Math.max(30, Math.min(Math.max(FINGER, side / 8), round / turns.length - 3));
  const apart = pushedApart(turns, Math.min((size * Math.SQRT2) / round, 1 / turns.length));
  const centres = apart.map((turn) => placeOnRing(turn, BADGES).map((share) => share * side));
  const boxes = centres.map(([x, y], at) => {
    const beside = centres.filter((other, which) => which !== at && Math.abs(other[1] - y) < size);
    const room = Math.min(WIDEST * size, ...beside.map((other) => Math.abs(other[0] - x) - 2));
    return { x, y, turn: apart[at], widest: Math.max(size, room) };
  });
  return { size, boxes };
}

function pushedApart(turns, least) {
  const now = [...turns];
  for (let round = 0; round < 60; round++) {
    now.forEach((turn, at) => {
      const next = (at + 1) % now.length;
      const short = least - ((((now[next] - turn) % 1) + 1) % 1);
      if (short <= 0) return;
      now[at] -= short / 2;
      now[next] += short / 2;
    });
  }
  return now;
}

/** A name on two lines: broken at a space, or else in the middle, which it loses if it must. */
function onTwoLines(name, fits) {
  const words = name.split(" ");
  const [half, letters] = [Math.ceil(words.length / 2), Array.from(name)];
  const atASpace = [words.slice(0, half).join(" "), words.slice(half).join(" ")];
  if (words.length > 1 && fits(atASpace)) return atASpace;
  const cut = (count, sign) => [
    letters.slice(0, Math.ceil(count / 2)).join("") + sign,
    letters.slice(letters.length - Math.floor(count / 2)).join(""),
  ];
  let count = letters.length;
  if (fits(cut(count, "-"))) return cut(count, "-");
  do count--;
  while (count > 2 && !fits(cut(count, "…")));
  return cut(count, "…");
}

/** Its type shrinks and then narrows until it fits, and only then is it broken. */
export function fitName(name, size, widest) {
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  const room = widest - 6;
  const fitted = (lines) => {
    const ems = Math.max(...lines.map((line) => ruler.measureText(line).width)) / 100;
    const type = Math.max(SMALLEST_TYPE, Math.min(size * 0.32, (widest - 10) / ems));
    const width = Math.min(widest, Math.max(size, type * ems + 12));
    return { lines, type, width, squeeze: Math.min(1, room / (type * ems)) };
  };
  const fits = (lines) => fitted(lines).squeeze >= NARROWEST;
  const whole = fitted([name]);
  const isWhole = name.includes(" ")
    ? whole.type >= size * 0.28 && whole.squeeze === 1
    : fits([name]);
  return isWhole ? whole : fitted(onTwoLines(name, fits));
}
