import { Lightbulb } from "lucide-preact";
import type { Schemas } from "../api";
import type { Arrow, Mark } from "../board";
import { currentLang, localized } from "../i18n";
import { Callout } from "../kit";
import { type Move, startOf } from "../position";
import { texts } from "./texts";

/** A hint gives away the idea, then the piece, and then the move. */
export const HINT_STEPS = 3;

export function HintNote({ step, text }: { step: number; text: Schemas["Text"] }) {
  return (
    <Callout icon={Lightbulb} title={localized(texts).hintStep(step, HINT_STEPS)}>
      {text[currentLang()]}
    </Callout>
  );
}

/** What the board shows of the hinted move after so many steps. */
export function hintDrawings(
  move: Move | undefined,
  step: number,
): { marks: Mark[]; arrows: Arrow[] } {
  return {
    marks: move && step >= 2 ? [{ square: startOf(move), tone: "info" }] : [],
    arrows: move && step >= 3 ? [{ ...move, tone: "info" }] : [],
  };
}
