// Where the badges lie and how large they are, so that none is too small or covers another.

import { placeOnRing } from "./ring.js";

export const BADGES = 0.425; // the radius at which they lie, as a share of the board
const FINGER = 44; // pixels
const WIDEST = 1.9; // times its height, for a badge with a name
const SMALLEST_TYPE = 12;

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

/** At the smallest type: as much as fits on each of two lines. */
function cutToFit(name, room) {
  const letters = Array.from(name);
  const fits = (text) => (ruler.measureText(text).width * SMALLEST_TYPE) / 100 <= room;
  const take = (end) => {
    let count = letters.length;
    if (fits(letters.join(""))) return letters.splice(0).join("");
    while (count > 1 && !fits(letters.slice(0, count).join("") + end)) count--;
    const taken = letters.splice(0, count).join("");
    return taken.endsWith(" ") || letters[0] === " " ? taken.trim() : taken + end;
  };
  return [take("-"), take("…").trim()].filter(Boolean);
}

/** Its type shrinks until it fits, and it is broken at a space if that is enough. */
export function fitName(name, size, widest) {
  const words = name.split(" ");
  const half = Math.ceil(words.length / 2);
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  const fitted = (lines) => {
    const ems = Math.max(...lines.map((line) => ruler.measureText(line).width)) / 100;
    const type = Math.max(SMALLEST_TYPE, Math.min(size * 0.32, (widest - 10) / ems));
    return {
      lines,
      type,
      fits: type * ems <= widest - 8,
      width: Math.min(widest, Math.max(size, type * ems + 12)),
    };
  };
  const whole = fitted([name]);
  if (whole.fits && (words.length < 2 || whole.type >= size * 0.28)) return whole;
  const broken = fitted([words.slice(0, half).join(" "), words.slice(half).join(" ")]);
  return broken.fits ? broken : fitted(cutToFit(name, widest - 8));
}
