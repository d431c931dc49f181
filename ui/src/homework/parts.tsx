import { Check, ChevronRight, GraduationCap, NotebookPen, Puzzle, Star } from "lucide-preact";
import { currentLang, formatDate, localized } from "../i18n";
import { Badge, classes, Icon } from "../kit";
import { Face, isLevel } from "../opponents";
import { type Homework, isDone, isOfGames, type Task, workAddress } from "./tasks";
import { texts } from "./texts";
import "./homework.css";

export function TaskPicture({ task }: { task: Task }) {
  if (isOfGames(task) && isLevel(task.subject)) return <Face level={task.subject} />;
  const icon = task.kind === "step" ? GraduationCap : task.kind === "lesson" ? NotebookPen : Puzzle;
  return (
    <span class="link-card-icon">
      <Icon of={icon} />
    </span>
  );
}

/** How far the work has got, and whether it is late. */
export function MarkBadges({ task, mark }: Pick<Homework, "task" | "mark">) {
  const t = localized(texts);
  return (
    <>
      {isDone(mark) ? (
        <Badge tone="good">
          <Icon of={mark.state === "first_try" ? Star : Check} /> {t.states[mark.state]}
        </Badge>
      ) : (
        <Badge>{t.outOf(mark.done, task.total)}</Badge>
      )}
      {mark.late && <Badge tone="warn">{isDone(mark) ? t.late : t.overdue}</Badge>}
    </>
  );
}

/** A task in a pupil's list, which leads to the work. */
export function HomeworkRow({ homework }: { homework: Homework }) {
  const t = localized(texts);
  const lang = currentLang();
  const { task, mark } = homework;
  return (
    <a class="homework-row" href={workAddress(homework)}>
      <TaskPicture task={task} />
      <span class="homework-row-text">
        <strong>{task.title[lang]}</strong>
        {task.note && <span class="small">{task.note}</span>}
        <span class="row muted small">
          {t.due(formatDate(task.due_on, lang))} <MarkBadges {...{ task, mark }} />
        </span>
      </span>
      <Icon of={ChevronRight} class="muted" />
    </a>
  );
}

interface DiscsProps {
  homework: Homework;
  /** The key of the item that is on the board. */
  current?: string;
  /** Without it the discs are no links. */
  address?: (key: string) => string;
}

export function HomeworkDiscs({ homework, current, address }: DiscsProps) {
  const t = localized(texts);
  return (
    <div class="discs">
      {homework.items.map((item, index) => {
        const label = `${index + 1}: ${t.itemStates[item.state]}`;
        const look = classes("disc", isDone(item) && "disc-done", `homework-${item.state}`);
        const sign = isDone(item) ? <Icon of={item.state === "done" ? Check : Star} /> : index + 1;
        const shared = { class: look, title: label, "aria-label": label };
        return address ? (
          <a
            key={item.key}
            {...shared}
            href={address(item.key)}
            aria-current={item.key === current ? "step" : undefined}
          >
            {sign}
          </a>
        ) : (
          <span key={item.key} role="img" {...shared}>
            {sign}
          </span>
        );
      })}
    </div>
  );
}
