import { ArrowLeft } from "lucide-preact";
import type { Schemas } from "../../api";
import { Board } from "../../board";
import { isError, showsWhy, VerdictNote } from "../../coach";
import { common, localized } from "../../i18n";
import { BoardLayout, Button, IconButton, PanelSection, StepButtons } from "../../kit";
import { currentPath, href } from "../../router";
import { SolverActions, SolverStatus, useSolver } from "../../solver";
import { type Judged, judgeInstead, moveLabel, type Review } from "./model";
import { texts } from "./texts";

interface Props {
  id: string;
  review: Review;
  mistake: Judged;
  /** The position before the mistake. */
  position: Schemas["PositionView"];
  heading: string;
  /** `solved` is whether a good move was found before the hints gave one away. */
  onDone: (solved: boolean) => void;
}

/** One mistake as an exercise. The coach judges each try, and accepts any sound move. */
export function Attempt({ id, review, mistake, position, heading, onDone }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const { number, hints, better } = mistake;
  const solver = useSolver({
    start: position,
    async ask([move = ""]) {
      const verdict = await judgeInstead(id, number, move);
      const result = isError(verdict) ? "wrong" : "solved";
      const line = sequelOf(verdict);
      return { result, line, position, text: verdict.text, slow: false, verdict } as const;
    },
    clue: async () => ({ steps: hints, move: better[0] as Judged["better"][0], line: better }),
  });
  const { answer, line } = solver;
  const solved = solver.phase === "solved";
  const lastMove = solver.board.lastMove ?? review.moves[number - 2];
  const board = <Board variant={review.variant} {...solver.board} lastMove={lastMove} />;
  return (
    <BoardLayout fixed title={t.retryMine} board={board}>
      <PanelSection class="review-retry-head">
        <IconButton
          icon={ArrowLeft}
          label={t.backToReview}
          href={href(currentPath(), { move: number })}
        />
        <h2 class="review-heading">{heading}</h2>
        {!solved && (
          <Button kind="quiet" small onClick={() => onDone(false)}>
            {t.skip}
          </Button>
        )}
      </PanelSection>
      <PanelSection grow class="review-retry-note">
        {answer ? (
          <VerdictNote
            verdict={answer.verdict}
            title={solved ? t.right : c.grades[answer.verdict.grade]}
          />
        ) : (
          <SolverStatus solver={solver}>{t.findBetter(moveLabel(review, number))}</SolverStatus>
        )}
      </PanelSection>
      {line.length > 1 && (
        <PanelSection flush>
          <StepButtons current={line.shown} last={line.length} onSelect={line.stepTo} />
        </PanelSection>
      )}
      <PanelSection actions>
        {solved && (
          <Button kind="primary" onClick={() => onDone(solver.hints < hints.length)}>
            {c.next}
          </Button>
        )}
        <SolverActions solver={solver} />
      </PanelSection>
    </BoardLayout>
  );
}

/** What follows a try: its refutation, or the rest of the shot that it begins. */
function sequelOf(verdict: Judged): Judged["better"] {
  if (isError(verdict))
    return verdict.punished || (verdict.theme && showsWhy(verdict)) ? verdict.refutation : [];
  return verdict.shot === "found" ? verdict.better.slice(1) : [];
}
