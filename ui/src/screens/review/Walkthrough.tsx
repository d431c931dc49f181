import { Zap } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Arrow, Board, useLine } from "../../board";
import { isError } from "../../coach";
import { localized } from "../../i18n";
import { BoardLayout, IconButton, PanelSection, StepButtons, useTimeout } from "../../kit";
import { currentQuery, href, navigate } from "../../router";
import { Actions } from "./Actions";
import { Comment, type Shown } from "./Comment";
import { Details } from "./Details";
import { Graph } from "./Graph";
import { piecesAfter, type Review } from "./model";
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
  const [current, setCurrent] = useCurrentMove(review.total);
  const [shown, setShown] = useState<Shown>(null);
  const verdict = review.verdicts[current - 1];
  const from = piecesAfter(review, shown === "better" ? current - 1 : current);
  const line = useLine(from, (shown && verdict?.[shown]) || [], { autoplay: true });
  const next = review.turning_points.find((number) => number > current);

  function select(halfMoves: number) {
    setShown(null);
    setCurrent(halfMoves);
  }

  function arrows(): Arrow[] {
    if (!verdict || !line.atStart) return [];
    const [answer] = verdict.refutation;
    const [best] = verdict.better;
    if (shown === "better") return best ? [{ ...best, tone: "good" }] : [];
    return answer && isError(verdict) && verdict.punished ? [{ ...answer, tone: "bad" }] : [];
  }

  const board = (
    <Board
      variant={review.variant}
      orientation={review.you ?? "white"}
      arrows={arrows()}
      {...(shown ? line.board : { pieces: from, lastMove: review.moves[current - 1] ?? null })}
    />
  );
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
        <Comment review={review} verdict={verdict} shown={shown} line={line} onShow={setShown} />
      )}
      <Details review={review} current={current} onSelect={select} />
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
    navigate(href(location.pathname, { ...others, move: wanted || null }), { replace: true });
  }
  // Browsers refuse to change the address as fast as a held key repeats.
  useTimeout(writeAddress, SETTLE_MS, [wanted]);
  return [Math.max(0, Math.min(wanted, total)), setWanted];
}
