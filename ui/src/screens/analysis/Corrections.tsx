import type { Schemas } from "../../api";
import { Diagram } from "../../board";
import { localized } from "../../i18n";
import { Sentence } from "../../kit";
import { piecesOf } from "../../position";
import { openTexts } from "./openTexts";

type Correction = Schemas["CorrectionView"];

/** A diagram has room for this many arrows. */
const MOST_ARROWS = 2;

interface Props {
  corrections: Correction[];
  onChoose: (id: string) => void;
}

/** The ways past a bad move on a scoresheet, each with its position. */
export function Corrections({ corrections, onChoose }: Props) {
  const t = localized(openTexts);
  return (
    <section class="analysis-corrections">
      <h3>{t.whatWasPlayed}</h3>
      <ol class="analysis-choices">
        {corrections.map((correction) => (
          <li key={correction.id}>
            <button type="button" onClick={() => onChoose(correction.id)}>
              <Diagram
                variant={correction.variant}
                pieces={piecesOf(correction.fen)}
                arrows={correction.moves.slice(0, MOST_ARROWS)}
                label=""
              />
              <span>
                <strong>
                  <Sentence>{changeOf(correction)}</Sentence>
                </strong>{" "}
                <span class="muted small">
                  {correction.stops_at ? t.legalUntil(correction.stops_at) : t.restIsLegal}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function changeOf({ slip, number, written, moves }: Correction): string {
  const t = localized(openTexts);
  const played = `${number} ${moves.map((move) => move.text).join(" ")}`;
  if (slip === "miswritten") return t.insteadOf(played, written.join(" "));
  if (slip === "missing") return t.leftOut(played);
  if (slip === "extra") return t.struckOut(`${number} ${written.join(" ")}`);
  return t.columnsSwapped(Number.parseInt(number, 10), moves.length / 2);
}
