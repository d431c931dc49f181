import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../../api";
import { localized } from "../../i18n";
import { classes } from "../../kit";
import type { Color } from "../../position";
import { friendTexts } from "./friendTexts";

const LOW_MS = 20_000;
const TENTHS_BELOW_MS = 10_000;
const TICK_MS = 100;

interface Props {
  clock: Schemas["ClockView"];
  color: Color;
  /** When the server's reading arrived, by `performance.now()`. */
  since: number;
}

/** Counts down from the server's last reading. Only the server ends a game on time. */
export function Clock({ clock, color, since }: Props) {
  const t = localized(friendTexts);
  const running = clock.running === color;
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);

  const left = Math.max(0, clock[`${color}_ms`] - (running ? performance.now() - since : 0));
  return (
    <span
      class={classes("play-clock", running && "play-clock-on", left < LOW_MS && "play-clock-low")}
      role="timer"
      aria-label={t.clockOf[color]}
    >
      {formatTime(left)}
    </span>
  );
}

function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const tenths = ms < TENTHS_BELOW_MS ? `.${Math.floor((ms % 1000) / 100)}` : "";
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${tenths}`;
}
