import { ArrowRight, Eye, Microscope } from "lucide-preact";
import { Board } from "../../board";
import { type Homework, useHomework } from "../../homework";
import { common, localized } from "../../i18n";
import {
  BoardLayout,
  Button,
  ErrorState,
  IconButton,
  Loading,
  PanelSection,
  Segmented,
} from "../../kit";
import { href } from "../../router";
import { SolverActions } from "../../solver";
import { HomeworkHead, HomeworkOnward, HomeworkPuzzles } from "./AsHomework";
import { Details } from "./Details";
import { NothingLeft, Solution, Task } from "./Task";
import { texts } from "./texts";
import { type Attempt, useAttempt } from "./useAttempt";
import { type Chooser, MODES, type Puzzle, useChoice, useOverview, usePuzzle } from "./usePuzzle";
import "./puzzles.css";

export default function PuzzlesScreen() {
  const t = localized(texts);
  const choice = useChoice();
  const overview = useOverview(choice.variant);
  const load = usePuzzle(choice);
  const puzzle = load.data ?? null;
  const variant = puzzle?.position.variant ?? choice.variant;
  const { homework, reload: reloadHomework } = useHomework();
  const attempt = useAttempt(puzzle, variant, () => {
    overview.reload();
    reloadHomework();
  });
  const due = overview.data?.mistakes.due;
  const modes = MODES.map((value) => ({
    value,
    label: (
      <>
        {t.modes[value]}
        {value === "mistakes" && Boolean(due) && <span class="puzzles-due">{due}</span>}
      </>
    ),
  }));
  const board = <Board variant={variant} {...attempt.solver.board} />;
  return (
    <BoardLayout fixed title={t.title} board={board} class="puzzles">
      <PanelSection class="puzzles-head">
        {homework ? (
          <HomeworkHead homework={homework} />
        ) : (
          <Segmented
            label={t.mode}
            hideLabel
            value={choice.mode}
            options={modes}
            onChange={(mode) => choice.change({ mode })}
          />
        )}
      </PanelSection>
      {puzzle && <Task {...{ puzzle, attempt }} overview={overview.data} />}
      <PanelSection grow class="puzzles-body">
        {load.error ? (
          <ErrorState error={load.error} onRetry={load.reload}>
            <Button href={href("/puzzles", { variant: choice.variant })}>{t.another}</Button>
          </ErrorState>
        ) : (
          load.data === undefined && <Loading />
        )}
        {load.data === null && <NothingLeft choice={choice} overview={overview.data} />}
        {puzzle && attempt.isOver && <Solution {...{ puzzle, attempt }} />}
        {homework && <HomeworkPuzzles homework={homework} current={puzzle?.id} />}
        {overview.data && homework === null && (
          <Details {...{ choice, puzzle }} overview={overview.data} onChange={overview.reload} />
        )}
      </PanelSection>
      <PanelSection actions>
        {puzzle && <Actions {...{ puzzle, attempt, choice, homework }} />}
      </PanelSection>
    </BoardLayout>
  );
}

function Actions(props: {
  puzzle: Puzzle;
  attempt: Attempt;
  choice: Chooser;
  homework?: Homework | null;
}) {
  const t = localized(texts);
  const c = localized(common);
  const { solver, isOver } = props.attempt;
  if (!isOver) {
    return (
      <>
        <SolverActions solver={solver} />
        <IconButton icon={Eye} label={t.showSolution} onClick={solver.reveal} />
      </>
    );
  }
  const { variant, fen, turn } = props.puzzle.position;
  const moves = solver.moves.map((move) => move.text).join(" ");
  return (
    <>
      {props.homework ? (
        <HomeworkOnward homework={props.homework} current={props.puzzle.id} solver={solver} />
      ) : (
        <Button
          kind="primary"
          icon={ArrowRight}
          href={props.choice.address({ after: props.puzzle.id })}
        >
          {t.next}
        </Button>
      )}
      <IconButton
        icon={Microscope}
        label={c.openInAnalysis}
        href={href("/analysis", { variant, fen, moves, ply: 0, color: turn })}
      />
    </>
  );
}
