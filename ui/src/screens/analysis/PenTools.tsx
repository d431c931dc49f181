import { Eraser } from "lucide-preact";
import { common, localized } from "../../i18n";
import { IconButton, Segmented, type Tone, toast } from "../../kit";
import { INKS } from "./shapes";
import type { Study } from "./study";
import { texts } from "./texts";

interface Props {
  study: Study;
  ink: Tone;
  onInk: (ink: Tone) => void;
}

/** The colours to draw in, while taps and keys draw on the board. */
export function PenTools({ study, ink, onInk }: Props) {
  const t = localized(texts);
  const { shapes, current } = study;
  function wipe() {
    study.setShapes(current, []);
    const run = () => study.setShapes(current, shapes);
    toast(t.wiped, { action: { label: localized(common).undo, run } });
  }
  const spoken = shapes.map(
    ({ from, to, tone }) => `${from === to ? from : `${from}–${to}`} ${t.inks[tone]}`,
  );
  return (
    <div class="analysis-pen">
      <p class="muted">{t.howToDraw}</p>
      <Segmented
        label={t.ink}
        hideLabel
        value={ink}
        onChange={onInk}
        options={INKS.map((value) => ({
          value,
          label: (
            <span class={`analysis-ink ink-${value}`}>
              <span class="sr-only">{t.inks[value]}</span>
            </span>
          ),
        }))}
      />
      <IconButton icon={Eraser} label={t.wipe} disabled={!shapes.length} onClick={wipe} />
      <p class="sr-only" aria-live="polite">
        {spoken.join(", ")}
      </p>
    </div>
  );
}
