import { useTexts } from "../i18n";
import { Button, StepButtons } from "../kit";
import { numberText } from "./game";
import { markOf } from "./glyphs";
import type { Study } from "./study";
import { texts } from "./texts";
import { endOfLine } from "./tree";

/** The buttons that walk the tree. At a fork, each way on has one. */
export function Stepping({ study }: { study: Study }) {
  const t = useTexts(texts);
  const { game, current } = study;
  return (
    <div class="analysis-stepping">
      {current.children.length > 1 && (
        <fieldset class="analysis-fork" aria-label={t.fork}>
          {current.children.map((child) => (
            <Button key={child.id} small class="notation" onClick={() => study.go(child)}>
              {numberText(game, child.ply, true)} {child.move?.text}
              {markOf(child.notes)}
            </Button>
          ))}
        </fieldset>
      )}
      <StepButtons
        canBack={current.parent !== null}
        canForward={current.children.length > 0}
        onFirst={() => study.go(study.game.root)}
        onBack={() => study.go(study.current.parent)}
        onForward={() => study.go(study.current.children[0])}
        onLast={() => study.go(endOfLine(study.current))}
      />
    </div>
  );
}
