import { PieceIcon } from "../../board";
import { lookOf } from "../../coach";
import { localized } from "../../i18n";
import { LineChart } from "../../kit";
import { moveLabel, type Review, turningPoints } from "./model";
import { texts } from "./texts";

interface Props {
  review: Review;
  chances: readonly number[];
  current: number;
  onSelect: (halfMoves: number) => void;
}

/** White's winning chances through the game. What is not judged yet is drawn as level. */
export function Graph({ review, chances, current, onSelect }: Props) {
  const t = localized(texts);
  const values = Array.from({ length: review.total + 1 }, (_, at) => 100 * (chances[at] ?? 0.5));

  function describe(at: number): string {
    const label = at ? moveLabel(review, at) : t.start;
    const known = chances[at];
    return known === undefined ? label : `${label}: ${t.whiteChances(Math.round(100 * known))}`;
  }

  return (
    <div class="review-graph">
      <div class="review-sides" aria-hidden="true">
        <PieceIcon piece="w" />
        <PieceIcon piece="b" />
      </div>
      <LineChart
        label={t.graph}
        values={values}
        min={0}
        max={100}
        baseline={50}
        current={current}
        onSelect={onSelect}
        describe={describe}
        marks={turningPoints(review).map((each) => ({
          index: each.number,
          tone: lookOf(each).tone,
        }))}
      />
    </div>
  );
}
