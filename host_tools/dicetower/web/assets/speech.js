// The browser's own speech. Only a voice that is said to be on the device will do.

// Apple's devices list these beside the real ones, and can mark them all as the default.
const JOKES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const JOKE_ADDRESSES = /eloquence|com\.apple\.speech\.synthesis\.voice\.(?!alex)/i; // in any language
const AFTER_A_CANCEL_MS = 250; // some browsers drop whatever is spoken sooner

let [isUnlocked, cancelledAt, waiting] = [false, 0, 0];

/** Android writes en_US for en-US. */
const tagOf = (voice) => voice.lang.replace("_", "-");

export function localVoice() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const code = document.documentElement.lang;
  const fitting = voices.filter(
    ({ localService, lang, name, voiceURI }) =>
      localService &&
      lang.split(/[-_]/)[0] === code &&
      !JOKES.test(name) &&
      !JOKE_ADDRESSES.test(voiceURI),
  );
  const ofThisCountry = fitting.filter((voice) => tagOf(voice) === navigator.language);
  const best = ofThisCountry.length ? ofThisCountry : fitting;
  return best.find((voice) => voice.default) ?? best[0];
}

/** Safari on an iPhone drops all speech until some has been asked for within a tap. */
export function unlockSpeech() {
  if (isUnlocked || !globalThis.speechSynthesis) return;
  if (navigator.userActivation && !navigator.userActivation.isActive) return;
  const nothing = new SpeechSynthesisUtterance("");
  nothing.onstart = nothing.onend = () => {
    isUnlocked = true;
  };
  speechSynthesis.speak(nothing);
}

/** It cuts short whatever is being said. */
export function speak(sentences) {
  if (!globalThis.speechSynthesis) return;
  clearTimeout(waiting);
  if (speechSynthesis.speaking || speechSynthesis.pending) {
    speechSynthesis.cancel();
    cancelledAt = Date.now();
  }
  const delay = cancelledAt + AFTER_A_CANCEL_MS - Date.now();
  if (delay > 0) waiting = setTimeout(() => say(sentences), delay);
  else say(sentences);
}

function say(sentences) {
  const voice = localVoice();
  for (const sentence of voice ? sentences : []) {
    const words = new SpeechSynthesisUtterance(sentence);
    words.onstart = () => {
      isUnlocked = true;
    };
    speechSynthesis.speak(Object.assign(words, { voice, lang: tagOf(voice), rate: 1.1 }));
  }
}
