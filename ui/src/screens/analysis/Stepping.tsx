import { localized } from "../../i18n";
import { Button, StepButtons } from "../../kit";
import { numberText } from "./game";
import { markOf } from "./glyphs";
import type { Study } from "./study";
import { texts } from "./texts";
import { endOfLine, lineTo } from "./tree";

/** The buttons that walk along a line. */
export function Steps({ study }: { study: Study }) {
  const line = [study.game.root, ...lineTo(endOfLine(study.current))];
  return (
    <StepButtons
      current={study.current.ply}
      last={line.length - 1}
      onSelect={(ply) => study.go(line[ply])}
    />
  );
}

/** Where the line branches, a button for each way on. */
export function Fork({ study }: { study: Study }) {
  const t = localized(texts);
  const { game, current } = study;
  if (current.children.length < 2) return null;
  return (
    <fieldset class="analysis-fork" aria-label={t.fork}>
      {current.children.map((child) => (
        <Button key={child.id} small class="notation" onClick={() => study.go(child)}>
          {numberText(game, child.ply, true)} {child.move?.text}
          {markOf(child.notes)}
        </Button>
      ))}
    </fieldset>
  );
}
