import {
  CalendarCheck,
  CalendarDays,
  ChartLine,
  Check,
  Printer,
  Timer,
  Trash2,
  X,
} from "lucide-preact";
import { api, call } from "../../api";
import { currentLang, localized } from "../../i18n";
import { Badge, Button, classes, Icon, toastError, VariantSelect } from "../../kit";
import { href, navigate } from "../../router";
import { PUZZLE_VARIANTS, type PuzzleVariant, ThemeSelect } from "../../training";
import { texts } from "./texts";
import type { Chooser, Overview, Puzzle } from "./usePuzzle";

interface Props {
  choice: Chooser;
  overview: Overview;
  puzzle: Puzzle | null;
}

/** Under the task: what to solve, and the pages that go with the puzzles. */
export function Details(props: Props & { onChange: () => void }) {
  const t = localized(texts);
  const { variant, mode, theme, change } = props.choice;
  // A worksheet has answers, and must not have that of the puzzle on the board.
  const without = mode === "rated" ? props.puzzle?.id : undefined;
  return (
    <div class="stack puzzles-details">
      {mode === "mistakes" ? (
        <Mistakes {...props} />
      ) : (
        <div class="puzzles-filters">
          <VariantSelect
            hideLabel
            value={variant}
            variants={PUZZLE_VARIANTS}
            onChange={(chosen) => change({ variant: chosen })}
          />
          {mode === "rated" && (
            <ThemeSelect
              hideLabel
              themes={props.overview.themes}
              value={theme}
              onChange={(chosen) => change({ theme: chosen })}
            />
          )}
        </div>
      )}
      <Challenges overview={props.overview} variant={variant} />
      <div class="row">
        <Button small icon={ChartLine} href={href("/progress", { variant })}>
          {t.progress}
        </Button>
        <Button small icon={Printer} href={href("/worksheet", { variant, theme, without })}>
          {t.worksheet}
        </Button>
      </div>
      {mode === "path" && <Path {...props} />}
      {mode === "rated" && <p class="muted small">{t.aboutRating}</p>}
    </div>
  );
}

function Challenges({ overview, variant }: { overview: Overview; variant: PuzzleVariant }) {
  const t = localized(texts);
  const { daily, best_run } = overview;
  const isDone = daily?.state === "solved" || daily?.state === "finished";
  return (
    <div class="puzzles-filters">
      {daily && (
        <Button
          small
          icon={isDone ? CalendarCheck : CalendarDays}
          href={href("/puzzles", { variant, mode: "rated", id: daily.id })}
        >
          {t.daily}
          {isDone && <span class="sr-only">: {t.states[daily.state]}</span>}
        </Button>
      )}
      <Button small icon={Timer} href={href("/puzzles/run", { variant })}>
        {t.run}
        {best_run > 0 && <Badge>{best_run}</Badge>}
      </Button>
    </div>
  );
}

function Path({ choice, overview, puzzle }: Props) {
  const t = localized(texts);
  const lang = currentLang();
  return (
    <nav class="stack" aria-label={t.modes.path}>
      {overview.path.map(({ title, step, puzzles }) => (
        <div key={step} class="puzzles-stage">
          <div class="spread small">
            <h3>{title[lang]}</h3>
            <a
              href={`/learn/${overview.variant}/${step}`}
              aria-label={`${t.lesson}: ${title[lang]}`}
            >
              {t.lesson}
            </a>
          </div>
          <div class="discs">
            {puzzles.map(({ id, number, state }) => (
              <a
                key={id}
                class={classes("disc", state === "finished" ? "disc-done" : `puzzles-${state}`)}
                href={choice.address({ id })}
                aria-label={`${number}: ${t.states[state]}`}
                aria-current={id === puzzle?.id ? "step" : undefined}
              >
                {state === "new" ? number : <Icon of={state === "failed" ? X : Check} />}
              </a>
            ))}
          </div>
        </div>
      ))}
    </nav>
  );
}

function Mistakes({ choice, overview, puzzle, onChange }: Props & { onChange: () => void }) {
  const t = localized(texts);
  const { total, due } = overview.mistakes;

  async function forget(id: string) {
    const params = { path: { puzzle_id: id } };
    await call(api.DELETE("/api/v1/puzzles/{puzzle_id}/repetition", { params }));
    navigate(choice.address({ after: id }), { replace: true });
    onChange();
  }

  if (!total) return null;
  return (
    <div class="spread">
      <span class="muted small">{t.mistakeCount(due, total)}</span>
      {puzzle?.comes_back && (
        <Button
          small
          kind="quiet"
          icon={Trash2}
          onClick={() => forget(puzzle.id).catch(toastError)}
        >
          {t.forget}
        </Button>
      )}
    </div>
  );
}
