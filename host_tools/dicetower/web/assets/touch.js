// The one silence: for a moment after a tap, a control that has just appeared, moved or changed its
// meaning under that finger ignores another. A tap elsewhere is taken.
//
// A control's meaning is its `data-means`, or else its text. A tap changes it too, unless the control
// is marked `data-counts`: there each tap is another sip or step.

const DEAF_MS = 400;
const WOBBLE = 24; // pixels by which the second half of a double tap may miss the first
const CONTROLS = "button, input, select, textarea, summary, label, #tower";
const OF_A_TAP = ["pointerup", "mousedown", "mouseup", "touchend", "click"];

function meaningOf(control) {
  return control?.dataset.means ?? (control?.matches("button") && control.textContent);
}

function isAnEcho(event, control, last) {
  if (!last || performance.now() - last.at >= DEAF_MS) return false;
  if (Math.hypot(event.x - last.x, event.y - last.y) > WOBBLE) return false;
  const isUnchanged = control === last.control && meaningOf(control) === last.means;
  return !(isUnchanged && control?.closest("[data-counts]"));
}

export function guardTaps() {
  let [isIgnored, last] = [false, null];
  const ignore = (event) => {
    event.stopImmediatePropagation();
    if (event.cancelable) event.preventDefault();
  };
  const onDown = (event) => {
    const control = event.target.closest(CONTROLS);
    isIgnored = isAnEcho(event, control, last);
    if (isIgnored) return ignore(event);
    last = { x: event.x, y: event.y, control, means: meaningOf(control), at: performance.now() };
  };
  const onTheRest = (event) => {
    if (event.type === "click" && !event.detail) return; // a key's
    if (isIgnored) ignore(event);
    else if (event.type === "pointerup" && last) last.at = performance.now();
  };
  addEventListener("pointerdown", onDown, true);
  for (const name of OF_A_TAP) addEventListener(name, onTheRest, { capture: true, passive: false });
}
