/** Every sound is a few notes on one soft, bell-like voice, so there is no file to fetch. */

/** Semitones above the A of 440 Hz. The notes of a tune follow each other at its own pace, in seconds. */
const TUNES = {
  join: { notes: [3, 10], pace: 0.09 },
  deal: { notes: [-9, -5, -2, 3], pace: 0.07 },
  clue: { notes: [10, 7], pace: 0.11 },
  guess: { notes: [-2], pace: 0.08 },
  right: { notes: [7, 10, 15], pace: 0.08 },
  wrong: { notes: [-11, -14], pace: 0.16 },
  vote: { notes: [5, 5], pace: 0.15 },
  tick: { notes: [19], pace: 0.02 },
  win: { notes: [3, 7, 10, 15, 10, 15, 19], pace: 0.14 },
};

export type Sound = keyof typeof TUNES;

const VOLUME = 0.22;
const RING = 4;

let audio: AudioContext | undefined;

export const canPlay = "AudioContext" in window;

/** A browser allows sound only once this has been called from a press. */
export function wakeAudio() {
  audio ??= new AudioContext();
  void audio.resume();
}

export function play(sound: Sound) {
  if (!audio) return;
  const { notes, pace } = TUNES[sound];
  for (const [at, semitones] of notes.entries()) {
    const start = audio.currentTime + at * pace;
    const end = start + pace * RING;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
    loudness.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
