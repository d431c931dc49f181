import { Copy, Download } from "lucide-preact";
import { saveFile, useLoad } from "../../api";
import { drawn } from "../../board";
import { errorText, localized } from "../../i18n";
import { Button, copyText, Dialog, Field, IconButton, toastError } from "../../kit";
import { href } from "../../router";
import { linkTo } from "./address";
import { pngOf } from "./files";
import { fenAt, playersOf } from "./game";
import { pdnOf } from "./requests";
import type { Study } from "./study";
import { texts } from "./texts";

/** A field is slow to lay out with more. Copying and downloading take the whole text. */
const SHOWN_CHARACTERS = 20_000;
const MOST_ARROWS = 20;

export function ShareDialog({ study, onClose }: { study: Study; onClose: () => void }) {
  const t = localized(texts);
  const { game, current, orientation } = study;
  // Fetched ahead, since Safari lets a page copy only in the very moment of a click.
  const pdn = useLoad((signal) => pdnOf(game, signal), [study.edition]);
  const fen = fenAt(game, current);
  const flipped = orientation === "black" || null;
  const arrows = drawn(study.shapes).arrows.slice(0, MOST_ARROWS);
  const diagram =
    href("/api/v1/analysis/diagram", { variant: game.variant, fen, flipped }) +
    arrows.map(({ path }) => `&arrows=${path.join("-")}`).join("");
  const name = playersOf(game).slice(0, 80) || "damka";
  const savePdn = () => saveFile(new Blob([pdn.data ?? ""]), `${name}.pdn`);
  const savePng = () => pngOf(diagram).then((png) => saveFile(png, "diagram.png"), toastError);
  return (
    <Dialog title={t.share} onClose={onClose}>
      <Copyable label="FEN" action={t.copyFen} text={fen} />
      <Copyable label={t.link} action={t.copyLink} text={linkTo(study)} hint={t.linkHint} />
      <Copyable label="PDN" action={t.copyPdn} text={pdn.data} error={pdn.error} rows={5} />
      <div class="analysis-downloads">
        <Button icon={Download} disabled={!pdn.data} onClick={savePdn}>
          {t.pdnFile}
        </Button>
        <Button icon={Download} href={diagram} download>
          {t.diagram("SVG")}
        </Button>
        <Button icon={Download} onClick={savePng}>
          {t.diagram("PNG")}
        </Button>
      </div>
    </Dialog>
  );
}

interface CopyableProps {
  label: string;
  action: string;
  text: string | undefined;
  hint?: string;
  error?: unknown;
  rows?: number;
}

function Copyable({ label, action, text = "", hint, error, rows }: CopyableProps) {
  const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  return (
    <div class="analysis-copyable">
      <Field label={label} hint={hint} error={error ? errorText(error) : undefined}>
        {rows ? <textarea readOnly rows={rows} value={shown} /> : <input readOnly value={shown} />}
      </Field>
      <IconButton
        kind="plain"
        icon={Copy}
        label={action}
        disabled={!text}
        onClick={() => copyText(text)}
      />
    </div>
  );
}
