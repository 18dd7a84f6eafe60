// The piezo: a square wave, loudest at half duty.

const LOUDEST = 0.25;
const LEAD_S = 0.03; // so that notes shorter than a frame keep their length

export class Beeper {
  /** A browser allows sound only from within a tap. */
  wake() {
    if (!this.audio && globalThis.AudioContext) {
      this.audio = new AudioContext();
      this.wave = new OscillatorNode(this.audio, { type: "square" });
      this.level = new GainNode(this.audio, { gain: 0 });
      this.wave.connect(this.level).connect(this.audio.destination);
      this.wave.start();
    }
    this.audio?.resume();
  }

  play(tones, nowMs) {
    if (!this.audio) return;
    for (const [ms, hz, duty] of tones) {
      const at = this.audio.currentTime + Math.max(0, LEAD_S + (ms - nowMs) / 1000);
      this.wave.frequency.setValueAtTime(hz, at);
      this.level.gain.setValueAtTime((LOUDEST * duty) / 32768, at);
    }
  }
}
