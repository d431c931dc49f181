import { useTexts } from "../i18n";
import { Button, StepButtons } from "../kit";
import { numberText } from "./game";
import { markOf } from "./glyphs";
import type { Study } from "./study";
import { texts } from "./texts";
import { endOfLine } from "./tree";

/** The buttons that walk along a line. */
export function Steps({ study }: { study: Study }) {
  return (
    <StepButtons
      canBack={study.current.parent !== null}
      canForward={study.current.children.length > 0}
      onFirst={() => study.go(study.game.root)}
      onBack={() => study.go(study.current.parent)}
      onForward={() => study.go(study.current.children[0])}
      onLast={() => study.go(endOfLine(study.current))}
    />
  );
}

/** Where the line branches, a button for each way on. */
export function Fork({ study }: { study: Study }) {
  const t = useTexts(texts);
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
