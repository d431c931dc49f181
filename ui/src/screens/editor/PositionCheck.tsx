import { errorText, faultText, localized } from "../../i18n";
import { Callout } from "../../kit";
import { countOf, startPieces } from "../../position";
import { texts } from "./texts";
import type { SetupState } from "./useSetup";

const SHOWN_FAULTS = 3;

/** Says in words what is wrong with the position, or odd about it. */
export function PositionCheck({
  setup: { variant, position, faults, error },
}: {
  setup: SetupState;
}) {
  const t = localized(texts);
  if (error) return <Callout tone="bad">{errorText(error)}</Callout>;
  if (faults.length) {
    const sentences = [...new Set(faults.map(faultText))];
    return <Callout tone="bad">{sentences.slice(0, SHOWN_FAULTS).join(" ")}</Callout>;
  }
  if (!position) return null;

  const { pieces, turn, legal_moves: moves } = position;
  const [white, black] = [countOf(pieces, "white"), countOf(pieces, "black")];
  const usual = countOf(startPieces(variant), "white");
  if (!white && !black) return <Callout>{t.emptyBoard}</Callout>;
  if (!white || !black)
    return <Callout tone="warn">{t.noPieces[white ? "black" : "white"]}</Callout>;
  if (!moves.length) return <Callout tone="warn">{t.blocked[turn]}</Callout>;
  if (Math.max(white, black) > usual) return <Callout>{t.tooMany(usual)}</Callout>;
  return <Callout tone="good">{t.legal(white, black)}</Callout>;
}
