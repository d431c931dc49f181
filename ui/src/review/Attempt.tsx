import { ArrowLeft, Lightbulb, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { call, patientApi, useLoad } from "../api";
import { applyMove, Board, type Color, LineControls, type Move, startOf, useLine } from "../board";
import { common, useLang, useTexts } from "../i18n";
import {
  BoardLayout,
  Button,
  Callout,
  ErrorState,
  IconButton,
  PanelSection,
  toastError,
} from "../kit";
import { href } from "../router";
import {
  fenAfter,
  isError,
  type Judged,
  lookOf,
  moveLabel,
  piecesAfter,
  type Review,
} from "./model";
import { texts } from "./texts";

interface Props {
  id: string;
  review: Review;
  color: Color;
  mistake: Judged;
  heading: string;
  /** `solved` is whether a good move was found before the hints gave one away. */
  onDone: (solved: boolean) => void;
}

/** The position before a mistake. The coach judges each try, and accepts any sound move. */
export function Attempt({ id, review, color, mistake, heading, onDone }: Props) {
  const t = useTexts(texts);
  const c = useTexts(common);
  const lang = useLang();
  const { number, hints } = mistake;
  const [tried, setTried] = useState<{ move: Move; verdict: Judged } | null>(null);
  const [hinted, setHinted] = useState(0);
  const body = { variant: review.variant, fen: fenAfter(review, number - 1), moves: [] };
  const position = useLoad(
    (signal) => call(patientApi.POST("/api/v1/position", { body, signal })),
    [],
  );
  const before = piecesAfter(review, number - 1);
  const right = tried !== null && !isError(tried.verdict);
  const sequel = tried ? sequelOf(tried.verdict) : [];
  const line = useLine(tried ? applyMove(before, tried.move) : before, sequel, { autoplay: true });
  const [best] = mistake.better;
  const pointing = !tried && best;

  async function attempt(move: Move) {
    const request = { params: { path: { game_id: id } }, body: { number, move: move.text } };
    const verdict = await call(patientApi.POST("/api/v1/reviews/{game_id}/attempts", request));
    setTried({ move, verdict });
  }

  const board = (
    <Board
      variant={review.variant}
      orientation={color}
      {...line.board}
      lastMove={line.board.lastMove ?? tried?.move ?? review.moves[number - 2] ?? null}
      legalMoves={tried ? [] : position.data?.legal_moves}
      onMove={(move) => attempt(move).catch(toastError)}
      marks={pointing && hinted === 2 ? [{ square: startOf(best), tone: "good" }] : []}
      arrows={pointing && hinted > 2 ? [{ ...best, tone: "good" }] : []}
    />
  );
  return (
    <BoardLayout title={t.retryMine} board={board} class="review">
      <PanelSection>
        <div class="row">
          <IconButton
            icon={ArrowLeft}
            label={t.backToReview}
            href={href(location.pathname, { move: number })}
          />
          <h2 class="review-heading">{heading}</h2>
        </div>
      </PanelSection>
      <PanelSection grow>
        {Boolean(position.error) && <ErrorState error={position.error} onRetry={position.reload} />}
        {tried ? (
          <Callout
            tone={right ? "good" : lookOf(tried.verdict).tone}
            title={right ? t.right : c.grades[tried.verdict.grade]}
          >
            {tried.verdict.text[lang]}
          </Callout>
        ) : (
          <Callout title={c.toMove[color]}>
            {hints[hinted - 1]?.[lang] ?? t.findBetter(moveLabel(review, number))}
          </Callout>
        )}
        {sequel.length > 0 && <LineControls line={line} />}
      </PanelSection>
      <PanelSection actions>
        {!tried && (
          <Button
            icon={Lightbulb}
            disabled={hinted === hints.length}
            onClick={() => setHinted(hinted + 1)}
          >
            {c.hint}
          </Button>
        )}
        {tried && !right && (
          <Button kind="primary" icon={Undo2} onClick={() => setTried(null)}>
            {t.tryAgain}
          </Button>
        )}
        <Button
          kind={right ? "primary" : "quiet"}
          onClick={() => onDone(right && hinted < hints.length)}
        >
          {right ? t.next : t.skip}
        </Button>
      </PanelSection>
    </BoardLayout>
  );
}

/** What follows a try: its refutation, or the rest of the shot that it begins. */
function sequelOf(verdict: Judged): Move[] {
  if (isError(verdict)) return verdict.punished ? verdict.refutation : [];
  return verdict.shot === "found" ? verdict.better.slice(1) : [];
}
