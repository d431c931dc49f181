import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from "lucide-preact";
import { localized } from "../i18n";
import { Button, IconButton } from "../kit";
import { texts } from "./texts";
import type { Line } from "./useLine";

/** Buttons that play a line of `useLine`, or step through it. */
export function LineControls({ line, playLabel }: { line: Line; playLabel?: string }) {
  const t = localized(texts);
  const [icon, label] = line.playing
    ? [Pause, t.pause]
    : line.atEnd
      ? [RotateCcw, t.replay]
      : [Play, playLabel ?? t.play];
  return (
    <div class="line-controls">
      <Button icon={icon} onClick={line.playing ? line.pause : line.play}>
        {label}
      </Button>
      <IconButton
        icon={ChevronLeft}
        label={t.hopBack}
        disabled={line.atStart}
        onClick={line.back}
      />
      <IconButton
        icon={ChevronRight}
        label={t.hopForward}
        disabled={line.atEnd}
        onClick={line.forward}
      />
    </div>
  );
}
