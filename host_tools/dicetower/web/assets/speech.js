// The browser's own speech. Only a voice on the device will do: the page sends nothing anywhere.

export function localVoice() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const code = document.documentElement.lang;
  const fitting = voices.filter((voice) => voice.localService && voice.lang.startsWith(code));
  return fitting.find((voice) => voice.default) ?? fitting[0];
}

/** It cuts short whatever is being said. */
export function speak(sentences) {
  const voice = localVoice();
  globalThis.speechSynthesis?.cancel();
  for (const sentence of voice ? sentences : []) {
    const words = new SpeechSynthesisUtterance(sentence);
    speechSynthesis.speak(Object.assign(words, { voice, lang: voice.lang, rate: 1.1 }));
  }
}
