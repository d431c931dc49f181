import { Lightbulb, Microscope, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { HINT_STEPS, HintNote } from "../coach";
import { common, currentLang, localized } from "../i18n";
import { Button, Callout, IconButton } from "../kit";
import { href } from "../router";
import { texts } from "./texts";
import type { Solver } from "./useSolver";

interface StatusProps {
  solver: Solver;
  /** What to do, said while there is nothing else to say. */
  children?: ComponentChildren;
}

/** The answer to the last move, or the hint. */
export function SolverStatus({ solver, children }: StatusProps) {
  const t = localized(texts);
  const c = localized(common);
  const lang = currentLang();
  const { phase, answer, hintText, hintStep, position } = solver;
  const say = (tone: "good" | "bad" | "warn" | "info", title: string, text?: ComponentChildren) => (
    <Callout tone={tone} title={title}>
      {text}
    </Callout>
  );
  const text = answer?.text?.[lang];
  if (phase === "solved") return say("good", t.solved, text);
  if (phase === "shown") return say("info", t.shown);
  if (phase === "wrong") return say("bad", t.wrong, text);
  if (answer?.result === "aside") return say("warn", t.aside, text);
  if (hintText) return <HintNote step={hintStep} text={hintText} />;
  if (answer?.slow) return say("info", t.slow, text);
  if (answer) return say("good", t.right, text);
  return say("info", c.toMove[position.turn], children);
}

/** Buttons for a `PanelSection` of actions. The engine would give the answer away, so it waits. */
export function SolverActions({ solver }: { solver: Solver }) {
  const t = localized(texts);
  const c = localized(common);
  const { phase, position, fen } = solver;
  return (
    <>
      {phase === "wrong" && (
        <Button kind="primary" icon={RotateCcw} onClick={solver.retry}>
          {t.tryAgain}
        </Button>
      )}
      {(phase === "solving" || phase === "wrong") && (
        <Button
          icon={Lightbulb}
          busy={solver.busy}
          disabled={solver.hintStep === HINT_STEPS}
          onClick={solver.hint}
        >
          {c.hint}
        </Button>
      )}
      {phase === "solved" && (
        <IconButton
          icon={Microscope}
          label={c.openInAnalysis}
          href={href("/analysis", { variant: position.variant, fen })}
        />
      )}
    </>
  );
}
