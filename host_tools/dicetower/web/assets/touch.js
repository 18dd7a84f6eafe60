// The one rule for taps: a control that has just appeared, moved or changed its meaning ignores them
// for a moment, so that the second half of a double tap hits nothing.
//
// A control's meaning is its `data-means`, or else its text. A tap changes it too, unless the control
// is marked `data-counts`: there each tap is another sip, face or step.

const DEAF_MS = 400;
const CONTROLS = "button, input, select, summary, label, #tower";
const OF_A_TAP = ["pointerup", "mousedown", "mouseup", "touchend", "click"];

const known = new WeakMap(); // for each control: how it was last seen, and since when

function uppermost() {
  return document.querySelector("#confirm[open]") ?? document.querySelector("dialog[open]");
}

/** In the layout, so that scrolling moves nothing. */
function placeOf(control) {
  let [x, y] = [0, 0];
  for (let part = control; part; part = part.offsetParent) {
    [x, y] = [x + part.offsetLeft, y + part.offsetTop];
  }
  return [x, y];
}

function survey() {
  const within = uppermost() ?? document.body;
  for (const control of document.querySelectorAll(CONTROLS)) {
    const isThere = within.contains(control) && control.offsetParent;
    const means = control.dataset.means ?? (control.matches("button") && control.textContent);
    const state = isThere ? String([means, control.disabled, placeOf(control)]) : "";
    if (known.get(control)?.state !== state) known.set(control, { state, at: performance.now() });
  }
}

export function guardTaps() {
  let [isIgnored, tapped] = [false, null];
  const ignore = (event) => {
    event.stopImmediatePropagation();
    if (event.cancelable) event.preventDefault();
  };
  const onDown = (event) => {
    const control = event.target.closest(CONTROLS);
    tapped = control?.closest("[data-counts]") ? null : (control?.closest("label") ?? control);
    const changes = [control, tapped].map((part) => known.get(part)?.at ?? -DEAF_MS);
    isIgnored = performance.now() - Math.max(...changes) < DEAF_MS;
    if (isIgnored) ignore(event);
  };
  const onTheRest = (event) => {
    if (event.type === "click" && !event.detail) return; // a key's
    if (isIgnored) ignore(event);
    else if (event.type === "click" && tapped) known.get(tapped).at = performance.now();
  };
  addEventListener("pointerdown", onDown, true);
  for (const name of OF_A_TAP) addEventListener(name, onTheRest, { capture: true, passive: false });
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(survey).observe(document.body, everything);
  addEventListener("resize", survey);
  survey();
}
