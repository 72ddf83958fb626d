import { $, toggle } from "./dom.js";

// Each sound is a falling tone: its wave, first and last pitch in Hz, seconds and volume.
const tones = {
  miss: ["sine", 520, 180, 0.12, 0.06],
  hit: ["square", 240, 50, 0.3, 0.1],
  sunk: ["sawtooth", 420, 28, 0.8, 0.14],
  triggered: ["square", 900, 40, 0.5, 0.1],
};

const audible = toggle($("#sound"), true);
let audio;

// A browser lets sound start only from a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => audible() && (audio ??= new AudioContext()).resume());
}

export function sound(result, delay) {
  if (!audio || !audible()) return;
  const [type, from, to, seconds, volume] = tones[result] ?? tones.miss;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type });
  const fade = new GainNode(audio);
  tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(fade).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
