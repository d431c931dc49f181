import { MessageCircleQuestionMark, Zap } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board";
import {
  coachWords,
  Explanation,
  isError,
  type Question,
  useIdeas,
  useStory,
  WhyNot,
} from "../../coach";
import { localized } from "../../i18n";
import { BoardLayout, Button, IconButton, PanelSection, StepButtons, useTimeout } from "../../kit";
import { currentPath, currentQuery, href, navigate } from "../../router";
import { Actions } from "./Actions";
import { Details } from "./Details";
import { Graph } from "./Graph";
import { judgeInstead, moveLabel, piecesAfter, type Review } from "./model";
import { texts } from "./texts";

const SETTLE_MS = 300;

interface Props {
  id: string;
  review: Review;
  /** White's winning chances after each move. While the coach works, they are newer than `review`. */
  chances: readonly number[];
  onDiscard: () => void;
  /** Stands at the top of the panel. */
  children: ComponentChildren;
}

/** The game move by move, with the coach's word on each. */
export function Walkthrough({ id, review, chances, onDiscard, children }: Props) {
  const t = localized(texts);
  const { whyNot } = localized(coachWords);
  const [current, setCurrent] = useCurrentMove(review.total);
  const [question, setQuestion] = useState<Question>();
  const verdict = review.verdicts[current - 1];
  const story = useStory(piecesAfter(review, current - 1), review.moves[current - 1], verdict);
  const ideas = useIdeas(review.variant);
  const next = review.turning_points.find((number) => number > current);
  const orientation = review.you ?? "white";

  function select(halfMoves: number) {
    story.show();
    setCurrent(halfMoves);
  }

  function askWhyNot() {
    const moves = review.moves.slice(0, current - 1).map(({ text }) => text);
    setQuestion({ position: { variant: review.variant, fen: review.start.fen, moves } });
  }

  if (question) {
    return (
      <WhyNot
        {...{ question, orientation }}
        judge={(move, signal) => judgeInstead(id, current, move, signal)}
        onClose={() => setQuestion(undefined)}
      />
    );
  }
  const board = <Board variant={review.variant} orientation={orientation} {...story.board} />;
  return (
    <BoardLayout title={t.title} board={board} class="review">
      {children}
      <PanelSection class="review-navigation">
        <Graph review={review} chances={chances} current={current} onSelect={select} />
        <StepButtons current={current} last={review.total} onSelect={select}>
          <IconButton
            icon={Zap}
            label={t.nextTurningPoint}
            disabled={!next}
            onClick={() => select(next ?? current)}
          />
        </StepButtons>
      </PanelSection>
      {verdict && (
        <PanelSection class="review-comment">
          <Explanation
            {...{ verdict, story }}
            label={moveLabel(review, current)}
            ideas={ideas(verdict.themes)}
          >
            {verdict.grade !== "forced" &&
              (isError(verdict) ? (
                <IconButton icon={MessageCircleQuestionMark} label={whyNot} onClick={askWhyNot} />
              ) : (
                <Button icon={MessageCircleQuestionMark} onClick={askWhyNot}>
                  {whyNot}
                </Button>
              ))}
          </Explanation>
        </PanelSection>
      )}
      <Details review={review} current={current} onSelect={select} ideas={ideas} />
      <Actions id={id} review={review} current={current} onDiscard={onDiscard} />
    </BoardLayout>
  );
}

/** How many half-moves are on the board. It is kept in the address, for a reload or a link. */
function useCurrentMove(total: number): [number, (halfMoves: number) => void] {
  const query = currentQuery();
  const [wanted, setWanted] = useState(Math.trunc(Number(query.get("move"))) || 0);
  function writeAddress() {
    const others = Object.fromEntries(new URLSearchParams(location.search));
    navigate(href(currentPath(), { ...others, move: wanted || null }), { replace: true });
  }
  // Browsers refuse to change the address as fast as a held key repeats.
  useTimeout(writeAddress, SETTLE_MS, [wanted]);
  return [Math.max(0, Math.min(wanted, total)), setWanted];
}
