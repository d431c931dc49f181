import { Lightbulb } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call } from "../../api";
import { Board, type Mark } from "../../board";
import { common, currentLang, localized } from "../../i18n";
import { Button, Callout, toastError } from "../../kit";
import type { Square } from "../../position";
import { Lesson } from "../../solver";
import type { ExerciseProps } from "./frame";
import { texts } from "./texts";

const ROUTE = "/api/v1/course/{variant}/steps/{step_id}/{number}/squares";
/** In words, and then by marking the square. */
const HINT_STEPS = 2;

/** Finding squares by their names. A hint brings back names that are hidden. */
export function SquaresExercise({ frame, exercise, path, onNoted, onward }: ExerciseProps) {
  const { squares, position } = exercise;
  const t = localized(texts);
  const c = localized(common);
  const lang = currentLang();
  const [found, setFound] = useState(0);
  const [missed, setMissed] = useState<Square | null>(null);
  const [hints, setHints] = useState(0);
  const wanted = squares[found];

  function tap(square: Square) {
    setMissed(square === wanted ? null : square);
    if (square !== wanted) return;
    setFound(found + 1);
    setHints(0);
    if (found + 1 < squares.length) return;
    call(api.PUT(ROUTE, { params: { path }, body: { squares } })).then(
      () => onNoted(true),
      toastError,
    );
  }

  function hint() {
    setMissed(null);
    setHints(hints + 1);
  }

  function status() {
    if (!wanted) {
      return (
        <Callout tone="good" title={t.allFound}>
          {exercise.done?.[lang]}
        </Callout>
      );
    }
    const title = t.find(wanted);
    if (missed) {
      return (
        <Callout tone="bad" title={title}>
          {t.thatWas(missed)}
        </Callout>
      );
    }
    return <Callout title={title}>{hints > 0 && exercise.hint[lang]}</Callout>;
  }

  const marks = squares.slice(0, found).map((square): Mark => ({ square, tone: "good" }));
  if (missed) marks.push({ square: missed, tone: "bad" });
  if (wanted && hints === HINT_STEPS) marks.push({ square: wanted, tone: "info" });
  const board = (
    <Board
      variant={path.variant}
      pieces={position.pieces}
      orientation={position.turn}
      numbers={exercise.numbers || hints > 0 || !wanted}
      marks={marks}
      onSquare={wanted ? tap : undefined}
    />
  );
  const actions = !wanted ? (
    onward(true)
  ) : (
    <Button icon={Lightbulb} disabled={hints === HINT_STEPS} onClick={hint}>
      {c.hint}
    </Button>
  );
  return <Lesson {...{ frame, board, actions }} task={exercise.task[lang]} status={status()} />;
}
