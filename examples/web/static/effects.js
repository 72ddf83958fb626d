// The sound of each new shot, and the flash of a hit.
/** @import { Grid } from "./grid.js" */
/** @import { Screen } from "./types.js" */
import { $, makeSwitch } from "./dom.js";

const mostSounds = 9; // of one screen
const secondsBetween = 0.15;

/**
 * Each sound is a falling tone, with pitches in Hz.
 * @type {Record<string, {wave: OscillatorType, from: number, to: number, seconds: number, volume: number}>}
 */
const tones = {
  miss: { wave: "sine", from: 520, to: 180, seconds: 0.12, volume: 0.06 },
  hit: { wave: "square", from: 240, to: 50, seconds: 0.3, volume: 0.1 },
  sunk: { wave: "sawtooth", from: 420, to: 28, seconds: 0.8, volume: 0.14 },
  triggered: { wave: "square", from: 900, to: 40, seconds: 0.5, volume: 0.1 },
};

const isAudible = makeSwitch($("#sound"), true);
/** @type {AudioContext | undefined} */
let audio;
/** How many lines of the log have been announced. What the first screen holds is no news. */
let announced = Infinity;

// A browser lets sound start only from a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!isAudible()) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

/** @param {Screen} screen @param {Grid[]} grids */
export function announce({ log = [] }, grids) {
  const shots = log.filter(({ n, result }) => n > announced && result).slice(0, mostSounds);
  announced = log.length;
  shots.reverse().forEach(({ result = "", side, at }, i) => {
    playSound(result, i * secondsBetween);
    if (at && ["hit", "sunk", "triggered"].includes(result)) grids[1 - side].flash(at);
  });
}

/** @param {string} result @param {number} delay in seconds */
function playSound(result, delay) {
  if (!audio || !isAudible()) return;
  const { wave, from, to, seconds, volume } = tones[result] ?? tones.miss;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: wave });
  const fade = new GainNode(audio);
  tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(fade).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
