// Starts MicroPython, gives it the board's files, and runs the tower with the display's frames.

import { Beeper } from "./beeper.js";
import { byId, label } from "./dom.js";
import { Editor } from "./editor.js";
import { Hands } from "./hands.js";
import { notice, Panel } from "./panel.js";
import { Ring } from "./ring.js";
import { drawScreen } from "./screen.js";
import { Seats } from "./seats.js";
import { Sheets } from "./sheets.js";
import { speak, unlockSpeech } from "./speech.js";
import { fromHex, Storage } from "./storage.js";
import { guardTaps } from "./touch.js";

const LONGEST_STEP_MS = 100; // while the tab is hidden, the tower's time stands still
const SAVE_EVERY_MS = 100;
const TO_FINISH_MS = 1000; // every move is saved by then
const CATEGORIES = ["L", "N", "Cc", "Cf", "Cs", "Zl", "Zp", "Zs"]; // those that the checks ask about

async function startPython(parcel, stdout) {
  const { loadMicroPython } = await import(`data:text/javascript;base64,${parcel.runtime}`);
  // Firefox runs WebAssembly some fifty times slower if its address is as long as a data URL.
  const wasm = await (await fetch(`data:application/wasm;base64,${parcel.wasm}`)).blob();
  const python = await loadMicroPython({ url: URL.createObjectURL(wasm), stdout });
  for (const [name, data] of Object.entries(parcel.files)) {
    python.FS.mkdirTree(`/flash/${name}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(
      `/flash/${name}`,
      Uint8Array.from(atob(data), (char) => char.charCodeAt(0)),
    );
  }
  python.FS.chdir("/flash");
  python.pyimport("board.parts").install(
    () => crypto.getRandomValues(new Uint8Array(1))[0],
    (form, text) => text.normalize(form),
    (char) => CATEGORIES.find((name) => RegExp(`\\p{${name}}`, "u").test(char)) ?? "S",
    (text) => text.toLowerCase(),
  );
  return python;
}

/** A field's length limit can cut an emoji in half. */
function wellFormed(_, value) {
  return typeof value === "string" ? value.replace(/\p{Cs}/gu, "") : value;
}

function keepAwake() {
  let lock;
  return async () => {
    if (!lock || lock.released)
      lock = await navigator.wakeLock?.request("screen").catch(() => null);
  };
}

async function main() {
  const parcel = JSON.parse(byId("parcel").textContent);
  // The serial port. Logged from deep within Python, a line can take Chromium a second.
  const printed = [];
  const python = await startPython(parcel, (line) => printed.push(line));
  const storage = new Storage(python.FS, parcel.store, notice);
  const tower = python.pyimport("board.page").Page(navigator.languages.join());
  const ask = (name, ...values) => {
    const answer = JSON.parse(tower.ask(name, JSON.stringify(values, wellFormed)));
    run(0); // so that the next tap meets what this one has done
    savedAt = -SAVE_EVERY_MS; // the tower saves it in the next frame
    return answer;
  };
  const panel = new Panel(ask);
  const sheets = new Sheets(ask, new Editor(ask));
  const seats = new Seats(ask, sheets, parcel.ring.leds);
  const hands = new Hands(ask, () => tower.runner);
  const ring = new Ring(byId("ring"), byId("glow"), parcel.ring);
  const beeper = new Beeper();
  let [then, savedAt] = [performance.now(), 0];

  function run(ms) {
    hands.elapse(ms);
    const changes = JSON.parse(tower.run(ms));
    for (const line of printed.splice(0)) console.debug(line);
    if (changes.texts) label(changes.texts);
    if (changes.frame) ring.show(fromHex(changes.frame), "view" in changes);
    if (changes.picture) drawScreen(byId("glass"), fromHex(changes.picture), changes.contrast);
    if (changes.tones) beeper.play(changes.tones, changes.ms);
    if (changes.view) show(changes.view);
    if (changes.speech)
      speak(sheets.view.switches.speak && sheets.view.sound ? changes.speech : []);
    if (changes.view || changes.ms - savedAt >= SAVE_EVERY_MS) {
      savedAt = changes.ms;
      storage.save();
    }
  }

  function show(view) {
    sheets.view = view;
    panel.show(view);
    seats.show(view);
  }

  function frame(now) {
    const ms = Math.max(0, Math.round(now - then));
    then += ms;
    run(Math.min(ms, LONGEST_STEP_MS));
    requestAnimationFrame(frame);
  }

  const stayAwake = keepAwake();
  for (const name of ["pointerup", "touchend", "click", "keydown"]) {
    addEventListener(name, () => [beeper.wake(), unlockSpeech(), stayAwake()], { capture: true });
  }
  addEventListener("pagehide", () => run(TO_FINISH_MS));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return stayAwake();
    run(TO_FINISH_MS);
    beeper.audio?.suspend();
  });
  globalThis.tower = tower; // for the browser's console
  run(LONGEST_STEP_MS);
  byId("roll").disabled = false;
  byId("roll").focus({ focusVisible: false });
  guardTaps();
  requestAnimationFrame(frame);
  if (document.querySelector("link[rel=manifest]")) liveOnTheDevice();
}

/** For a site: open with no network from now on, and ask the browser never to clear the game. */
function liveOnTheDevice() {
  navigator.serviceWorker?.register("worker.js").catch(() => null); // it plays on without one
  addEventListener("pointerup", () => navigator.storage?.persist?.(), { once: true });
}

main().catch((error) => {
  byId("broken").hidden = false;
  throw error;
});
