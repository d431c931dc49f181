import { useLayoutEffect, useState } from "preact/hooks";
import {
  type Frame,
  frameAfter,
  HOP_MS,
  type Scene,
  sceneKey,
  scenesOfMove,
  stillFrame,
} from "./scene";
import { playSound } from "./sound";

/** With more than this still to show, someone is stepping faster than the board can follow. */
const LONGEST_BACKLOG = 3;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Shows scenes one after another, so that a reply waits for the move before it. */
class Animator {
  private queue: Scene[] = [];
  private timer: number | undefined;
  private shown: Scene;

  constructor(
    private target: Scene,
    private readonly draw: (frame: Frame) => void,
  ) {
    this.shown = target;
  }

  /** Heads for a new scene: hop by hop where a move leads there, and otherwise at once. */
  aim(target: Scene, hurry: boolean): void {
    const scenes = scenesOfMove(this.target, target);
    this.target = target;
    if (!scenes) {
      this.cut(frameAfter(this.shown, target));
    } else if (hurry || reducedMotion.matches || this.queue.length > LONGEST_BACKLOG) {
      playSound(target.trail?.captured.length ? "capture" : "move");
      this.cut({ ...frameAfter(scenes.at(-2) ?? this.shown, target), arrivals: {} });
    } else {
      this.queue.push(...scenes);
      if (this.timer === undefined) this.next();
    }
  }

  finish(): void {
    if (this.queue.length) this.cut(stillFrame(this.target));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
  }

  private cut(frame: Frame): void {
    this.stop();
    this.show(frame);
  }

  private next(): void {
    const scene = this.queue.shift();
    this.timer = scene && setTimeout(() => this.next(), HOP_MS);
    if (!scene) return;
    const frame = frameAfter(this.shown, scene);
    if (Object.keys(frame.arrivals).length) {
      playSound(frame.crowning ? "crown" : scene.jumped.length ? "capture" : "move", HOP_MS * 0.7);
    }
    this.show(frame);
  }

  private show(frame: Frame): void {
    this.shown = frame;
    this.draw(frame);
  }
}

/** The frame to draw now, on the way to `target`. While `hurry` holds, nothing is animated. */
export function useAnimation(target: Scene, hurry: boolean): Frame {
  const [frame, setFrame] = useState(() => stillFrame(target));
  const [animator] = useState(() => new Animator(target, setFrame));
  useLayoutEffect(() => animator.aim(target, hurry), [sceneKey(target)]);
  useLayoutEffect(() => void (hurry && animator.finish()), [hurry, animator]);
  useLayoutEffect(() => () => animator.stop(), [animator]);
  return frame;
}
