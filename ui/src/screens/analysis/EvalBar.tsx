import { useRef } from "preact/hooks";
import { localized } from "../../i18n";
import { classes } from "../../kit";
import type { Color } from "../../position";
import { engineTexts } from "./engineTexts";

interface Props {
  /** White's expected result, from 0 to 1. While it is unknown the bar stays as it was. */
  chances: number | undefined;
  orientation: Color;
}

export function EvalBar({ chances, orientation }: Props) {
  const t = localized(engineTexts);
  const shown = useRef(0.5);
  shown.current = chances ?? shown.current;
  return (
    <div
      class={classes("analysis-bar", orientation === "black" && "analysis-bar-flipped")}
      role="img"
      aria-label={t.chances(Math.round(100 * shown.current))}
    >
      <div style={{ transform: `scaleY(${shown.current})` }} />
    </div>
  );
}
