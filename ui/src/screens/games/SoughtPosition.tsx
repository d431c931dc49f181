import { askRules, useLoad } from "../../api";
import { Diagram } from "../../board";
import { common, localized } from "../../i18n";
import { Button } from "../../kit";
import type { Variant } from "../../position";
import { href } from "../../router";
import { texts } from "./texts";

interface Props {
  variant: Variant;
  fen: string;
  onClear: () => void;
}

/** The position that is being searched for. The server reads it, as it may be typed in any form. */
export function SoughtPosition({ variant, fen, onClear }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const body = { variant, fen, moves: [] };
  const { data: position } = useLoad((signal) => askRules(body, signal), [variant, fen]);
  if (!position) return null;
  return (
    <section class="card games-position">
      <Diagram variant={position.variant} pieces={position.pieces} />
      <div class="stack">
        <h2>{t.reached}</h2>
        <p class="muted">{c.toMove[position.turn]}</p>
        <div class="row">
          <Button small href={href("/analysis", { variant, fen })}>
            {c.openInAnalysis}
          </Button>
          <Button small onClick={onClear}>
            {t.anyPosition}
          </Button>
        </div>
      </div>
    </section>
  );
}
