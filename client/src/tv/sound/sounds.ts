/** Every sound is synthesized from a few notes and a little noise, so there is no file to fetch. */

/** `notes` are semitones above the A of 440 Hz, `pace` seconds apart. Each rings for `ring` paces, and slides by `bend`. */
type Tune = { notes: number[]; pace: number; wave?: OscillatorType; ring?: number; bend?: number; level?: number };
/** So many bursts of noise around a pitch in hertz, which grow louder or fade away. */
type Rattle = { hits: number; pace: number; pitch: number; swell?: boolean };

const APPLAUSE: Rattle = { hits: 60, pace: 0.035, pitch: 1900 };
const BRASS = { wave: "sawtooth", level: 0.3 } as const;

const SOUNDS = {
  join: [{ notes: [3, 10], pace: 0.09, bend: 1 }],
  deal: [
    { hits: 6, pace: 0.05, pitch: 3200 },
    { notes: [-9, -5, -2, 3], pace: 0.07 },
  ],
  clue: [{ notes: [10, 7], pace: 0.11 }],
  step: [{ notes: [-9, -2], pace: 0.1, ring: 1.4, bend: 7, wave: "sine" }],
  flip: [
    { hits: 2, pace: 0.05, pitch: 2600 },
    { notes: [-2], pace: 0.05, bend: 5 },
  ],
  roll: [{ hits: 26, pace: 0.045, pitch: 420, swell: true }],
  secret: [
    { notes: [-2, 3], pace: 0.13, ring: 6, ...BRASS },
    { notes: [2, 7], pace: 0.13, ring: 6 },
  ],
  right: [{ notes: [7, 10, 15], pace: 0.08 }],
  wrong: [{ notes: [-23, -23], pace: 0.16, ring: 1.5, wave: "square", level: 0.4 }],
  hit: [{ notes: [3, 7, 10, 15, 19], pace: 0.08, ring: 7 }, APPLAUSE],
  flop: [{ notes: [-11, -12, -13, -14], pace: 0.3, ring: 1.8, bend: -1, ...BRASS }],
  vote: [{ notes: [5, 5], pace: 0.15 }],
  laugh: [{ notes: [12, 10, 8, 7], pace: 0.09, ring: 1.2, bend: -3 }],
  heartbeat: [{ notes: [-19, -22], pace: 0.16, ring: 1.3, bend: -7, level: 1.8 }],
  alarm: [{ notes: [15, 15], pace: 0.09, ring: 1, wave: "square", level: 0.3 }],
  win: [
    { notes: [3, 7, 10, 15, 10, 15, 19], pace: 0.14 },
    { notes: [-21, -14, -9], pace: 0.42, ring: 2.5, ...BRASS },
    APPLAUSE,
  ],
} satisfies Record<string, (Tune | Rattle)[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.22;
const BURST_S = 0.07;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

export const canPlay = "AudioContext" in window;

/** A browser allows sound only after a press. Muting also cuts short whatever is ringing. */
export function setAudible(on: boolean) {
  if (on && canPlay) {
    audio ??= new AudioContext();
  } else {
    void audio?.close();
    audio = undefined;
  }
}

export function play(sound: Sound) {
  const parts: (Tune | Rattle)[] = SOUNDS[sound];
  for (const part of parts) {
    if (audio && "notes" in part) playTune(audio, part);
    if (audio && "hits" in part) playRattle(audio, part);
  }
}

function playTune(context: AudioContext, { notes, pace, wave = "triangle", ring = 4, bend = 0, level = 1 }: Tune) {
  const hertz = (semitones: number) => 440 * 2 ** (semitones / 12);
  for (const [at, note] of notes.entries()) {
    const start = context.currentTime + at * pace;
    const end = start + pace * ring;
    const tone = new OscillatorNode(context, { type: wave });
    tone.frequency.setValueAtTime(hertz(note), start);
    tone.frequency.exponentialRampToValueAtTime(hertz(note + bend), end);
    tone.connect(envelope(context, start, end, level)).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}

function playRattle(context: AudioContext, { hits, pace, pitch, swell }: Rattle) {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate * BURST_S, context.sampleRate);
    noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch });
  filter.connect(context.destination);
  for (let hit = 0; hit < hits; hit++) {
    const start = context.currentTime + (hit + Math.random() / 2) * pace;
    const burst = new AudioBufferSourceNode(context, { buffer: noise });
    const level = (2 * (swell ? hit + 1 : hits - hit)) / hits;
    burst.connect(envelope(context, start, start + BURST_S, level)).connect(filter);
    burst.start(start);
  }
}

function envelope(context: AudioContext, start: number, end: number, level: number): GainNode {
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(VOLUME * level, start + 0.008);
  loudness.gain.exponentialRampToValueAtTime(0.001, end);
  return loudness;
}
