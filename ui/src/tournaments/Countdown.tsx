import { useEffect, useState } from "preact/hooks";

interface Props {
  ms: number;
  /** When that much was left, by `performance.now()`. */
  since: number;
}

/** Minutes and seconds that run down. The server alone acts when they are up. */
export function Countdown({ ms, since }: Props) {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil(Math.max(0, ms - (performance.now() - since)) / 1000);
  return (
    <strong class="notation" role="timer" aria-live="off">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </strong>
  );
}
