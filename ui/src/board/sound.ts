import { soundOn } from "./settings";

type Note = [hertz: number, startsAfter: number, lasts: number, volume: number];

/** Each sound is a few quickly fading sine waves: low and short is a knock on wood. */
const SOUNDS = {
  move: [
    [210, 0, 0.08, 0.22],
    [640, 0, 0.035, 0.09],
    [1480, 0, 0.018, 0.04],
  ],
  capture: [
    [290, 0, 0.07, 0.24],
    [930, 0, 0.04, 0.12],
    [2100, 0, 0.02, 0.05],
  ],
  crown: [
    [210, 0, 0.08, 0.22],
    [784, 0.04, 0.3, 0.05],
    [1175, 0.12, 0.4, 0.04],
  ],
  notice: [
    [523, 0, 0.4, 0.06],
    [659, 0.12, 0.5, 0.06],
  ],
} satisfies Record<string, Note[]>;

let context: AudioContext | undefined;

/** Silent when muted, and before the user has touched the page, when browsers allow no sound. */
export function playSound(name: keyof typeof SOUNDS, delayMs = 0): void {
  if (!soundOn.value || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // Notes given to a suspended context would all sound together when it wakes.
  if (context.state !== "running") void context.resume();
  if (context.state !== "running" && context.currentTime > 0) return;
  for (const [frequency, startsAfter, lasts, volume] of SOUNDS[name]) {
    const start = context.currentTime + delayMs / 1000 + startsAfter;
    const wave = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.002);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + lasts);
    wave.connect(envelope).connect(context.destination);
    wave.start(start);
    wave.stop(start + lasts);
  }
}
