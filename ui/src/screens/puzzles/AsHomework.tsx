import { ArrowRight, List, RotateCcw } from "lucide-preact";
import {
  ALL_HOMEWORK,
  type Homework,
  HomeworkDiscs,
  homeworkTexts,
  isDone,
  puzzleAddress,
} from "../../homework";
import { currentLang, localized } from "../../i18n";
import { Button, IconButton } from "../../kit";
import type { Solver } from "../../solver";
import { texts } from "./texts";

interface Props {
  homework: Homework;
  /** The id of the puzzle on the board. */
  current: string | undefined;
}

export function HomeworkHead({ homework }: Pick<Props, "homework">) {
  return (
    <div class="row one-line">
      <IconButton icon={List} label={localized(homeworkTexts).toHomework} href={ALL_HOMEWORK} />
      <strong class="truncated">{homework.task.title[currentLang()]}</strong>
    </div>
  );
}

export function HomeworkPuzzles({ homework, current }: Props) {
  const address = (id: string) => puzzleAddress(homework.task, id);
  return <HomeworkDiscs {...{ homework, current, address }} />;
}

/** To the next puzzle that is not done. Looking at the solution does not do a puzzle. */
export function HomeworkOnward({ homework, current, solver }: Props & { solver: Solver }) {
  const t = localized(texts);
  if (solver.phase === "shown") {
    return (
      <Button kind="primary" icon={RotateCcw} onClick={solver.restart}>
        {t.playItYourself}
      </Button>
    );
  }
  const { items, task } = homework;
  const place = items.findIndex(({ key }) => key === current);
  const others = [...items.slice(place + 1), ...items.slice(0, Math.max(place, 0))];
  const next = others.find((item) => !isDone(item));
  return (
    <Button
      kind="primary"
      icon={ArrowRight}
      href={next ? puzzleAddress(task, next.key) : ALL_HOMEWORK}
    >
      {next ? t.next : localized(homeworkTexts).toHomework}
    </Button>
  );
}
