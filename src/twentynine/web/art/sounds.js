// Quiet table sounds, synthesised so that there is nothing to download, and their vibrations.

/**
 * @typedef {"card" | "deal" | "gather" | "turn" | "win" | "lose"
 *   | "reveal" | "pair" | "double" | "match-won" | "match-lost"} SoundName
 */

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;

/**
 * A gain that swells and dies away, wired to the speakers.
 * @type {(audio: AudioContext, at: number, attack: number, length: number, peak: number) =>
 * GainNode}
 */
function envelope(audio, at, attack, length, peak) {
  const node = audio.createGain();
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(peak, at + attack);
  node.gain.exponentialRampToValueAtTime(0.0001, at + length);
  node.connect(audio.destination);
  return node;
}

/**
 * Card on cloth: a burst of filtered noise.
 * @type {(audio: AudioContext, delay: number, length: number, hertz: number, peak: number) => void}
 */
function brush(audio, delay, length, hertz, peak) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise
      .getChannelData(0)
      .set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  const at = audio.currentTime + delay;
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz }))
    .connect(envelope(audio, at, length / 8, length, peak));
  source.start(at, Math.random() / 2, length);
}

/**
 * Struck strings, like a santoor's, with notes in semitones above D.
 * @type {(audio: AudioContext, notes: number[], step: number, length: number) => void}
 */
function phrase(audio, notes, step, length) {
  notes.forEach((note, i) => {
    const at = audio.currentTime + i * step;
    for (const harmonic of [1, 2, 3]) {
      const string = new OscillatorNode(audio, { frequency: 293.66 * 2 ** (note / 12) * harmonic });
      string.connect(
        envelope(audio, at, 0.006, length / Math.sqrt(harmonic), 0.06 / harmonic ** 1.5),
      );
      string.start(at);
      string.stop(at + length);
    }
  });
}

/**
 * A drum whose pitch sinks. It starts high enough for a phone's speaker.
 * @type {(audio: AudioContext, delay: number) => void}
 */
function drum(audio, delay) {
  const at = audio.currentTime + delay;
  const skin = new OscillatorNode(audio, { type: "triangle" });
  skin.frequency.setValueAtTime(330, at).exponentialRampToValueAtTime(110, at + 0.25);
  skin.connect(envelope(audio, at, 0.004, 0.3, 0.25));
  skin.start(at);
  skin.stop(at + 0.3);
}

/** @type {Record<SoundName, (audio: AudioContext) => void>} */
const SOUNDS = {
  card: (audio) => brush(audio, 0, 0.09, 1500, 0.25),
  deal: (audio) => {
    for (const i of [0, 1, 2, 3]) brush(audio, i * 0.08, 0.07, 2400, 0.14);
  },
  gather: (audio) => brush(audio, 0, 0.4, 1000, 0.14),
  reveal: (audio) => phrase(audio, [7, 12, 19], 0.07, 0.9),
  turn: (audio) => phrase(audio, [12], 0, 0.45),
  // Raga Bhupali climbs for a win, and Bhairavi falls for a loss.
  win: (audio) => phrase(audio, [0, 4, 7, 9, 12, 16], 0.1, 1.1),
  lose: (audio) => phrase(audio, [7, 3, 1, 0], 0.19, 1),
  pair: (audio) => phrase(audio, [9, 16, 9, 16], 0.12, 0.7),
  double: (audio) => {
    for (const delay of [0.12, 0.3]) drum(audio, delay);
  },
  "match-won": (audio) => {
    for (const delay of [0, 0.44, 0.88]) drum(audio, delay);
    phrase(audio, [0, 4, 7, 9, 12, 9, 12, 16, 19, 24], 0.11, 1.3);
  },
  "match-lost": (audio) => phrase(audio, [12, 10, 8, 7, 3, 1, 0], 0.2, 1.3),
};

/**
 * Milliseconds on, off and on again.
 * @type {Partial<Record<SoundName, number[]>>}
 */
const VIBRATIONS = {
  turn: [12],
  reveal: [50],
  pair: [30, 80, 30],
  double: [70, 110, 70],
  "match-won": [50, 70, 50, 70, 160],
  "match-lost": [180],
};

// Before the first tap, a browser refuses sound and vibration, and logs a complaint.
const isAllowed = () => navigator.userActivation?.hasBeenActive !== false;

/** @param {SoundName} name */
export function vibrate(name) {
  const pattern = VIBRATIONS[name];
  if (pattern && isAllowed()) navigator.vibrate?.(pattern);
}

// Safari starts audio only during a tap, and the table's sounds come after one.
addEventListener("click", () => context?.state === "running" || context?.resume().catch(() => {}));

/**
 * Plays a sound, or does nothing where the browser will not allow it.
 * @param {SoundName} name
 */
export function playSound(name) {
  if (!isAllowed()) return;
  try {
    context ??= new AudioContext();
    const audio = context;
    if (audio.state === "running") return SOUNDS[name](audio);
    // A blocked resume can settle much later, and old sounds must not all play then.
    const asked = performance.now();
    audio
      .resume()
      .then(() => performance.now() - asked < 300 && SOUNDS[name](audio))
      .catch(() => {});
  } catch {
    // No audio here: the game is complete without it.
  }
}
