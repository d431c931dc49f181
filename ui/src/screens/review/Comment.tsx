import { Eye, Lightbulb, X } from "lucide-preact";
import { type Line, LineControls } from "../../board";
import { isError, lookOf, VerdictNote } from "../../coach";
import { common, localized } from "../../i18n";
import { Button, IconButton, PanelSection } from "../../kit";
import { type Judged, moveLabel, type Review } from "./model";
import { texts } from "./texts";

/** Which of a verdict's lines is on the board in place of the game. */
export type Shown = "refutation" | "better" | null;

interface Props {
  review: Review;
  verdict: Judged;
  shown: Shown;
  line: Line;
  onShow: (shown: Shown) => void;
}

/** What the coach says of one move, with the lines that show it. */
export function Comment({ review, verdict, shown, line, onShow }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const { mark = "" } = lookOf(verdict);
  const label = `${moveLabel(review, verdict.number)}${mark}`;
  const wrong = isError(verdict);
  return (
    <PanelSection class="review-comment">
      <VerdictNote
        verdict={verdict}
        tells={shown === "better" && wrong ? "advice" : "outcome"}
        title={wrong ? `${label} · ${c.grades[verdict.grade]}` : label}
      />
      {shown && (
        <>
          <p class="review-line notation">
            {verdict[shown].map((move, index) => (
              <span key={index} aria-current={index + 1 === line.moveIndex || undefined}>
                {move.text}
              </span>
            ))}
          </p>
          <div class="review-buttons">
            <LineControls line={line} />
            <IconButton icon={X} label={t.backToGame} onClick={() => onShow(null)} />
          </div>
        </>
      )}
      {!shown && (wrong || verdict.shot) && (
        <div class="review-buttons">
          {verdict.refutation.length > 0 && (
            <Button icon={Eye} onClick={() => onShow("refutation")}>
              {verdict.punished ? t.showWhy : t.showReply}
            </Button>
          )}
          <Button icon={wrong ? Lightbulb : Eye} onClick={() => onShow("better")}>
            {wrong ? t.showBetter : t.showIdea}
          </Button>
        </div>
      )}
    </PanelSection>
  );
}
