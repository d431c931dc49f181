import { ClipboardList, Plus, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, type Schemas, useLoad } from "../../api";
import { homeworkTexts, isDone, type Task, type TaskMark } from "../../homework";
import { currentLang, localized } from "../../i18n";
import { Button, classes, Empty, IconButton, Loaded } from "../../kit";
import { type Class, pupilAddress, within } from "./requests";
import { TaskDialog } from "./TaskDialog";
import { texts } from "./texts";
import { WorkDialog } from "./WorkDialog";

type Row = Schemas["GridRow"];

/** Drawing a year of tasks would keep a phone busy, so the older ones wait to be asked for. */
const FIRST_SHOWN = 30;
const SIGNS = { first_try: "★", done: "✓", new: "–" };

interface Props {
  own: Class;
  onSet: () => void;
  onRefresh: () => void;
}

/** Pupils against tasks. A cell opens that pupil's work, and a heading opens the task. */
export function Grid({ own, onSet, onRefresh }: Props) {
  const t = localized(texts);
  const lang = currentLang();
  const [most, setMost] = useState(FIRST_SHOWN);
  const [opened, setOpened] = useState<{ task: Task; row?: Row } | null>(null);
  const load = useLoad(
    (signal) => call(api.GET("/api/v1/classes/{class_id}/grid", { ...within(own.id), signal })),
    [own],
  );
  const close = () => setOpened(null);
  const days = new Intl.DateTimeFormat(lang, { day: "numeric", month: "short", timeZone: "UTC" });

  function table({ tasks: all, rows }: Schemas["Grid"]) {
    if (!all.length) {
      const set = (
        <Button icon={Plus} onClick={onSet}>
          {t.setFirst}
        </Button>
      );
      return (
        <Empty icon={ClipboardList} title={t.noTasks} action={set}>
          {t.aboutTasks}
        </Empty>
      );
    }
    const tasks = all.slice(0, most);
    return (
      <>
        <div class="card class-grid">
          <table>
            <thead>
              <tr>
                <th scope="col">{t.pupil}</th>
                {tasks.map((task) => (
                  <th key={task.id} scope="col">
                    <button
                      type="button"
                      title={task.title[lang]}
                      onClick={() => setOpened({ task })}
                    >
                      <span class="class-grid-title">{task.title[lang]}</span>
                      <span class="class-grid-due">{days.format(new Date(task.due_on))}</span>
                    </button>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row.pupil_id}>
                  <th scope="row">
                    <a href={pupilAddress(own.id, row.pupil_id)}>{row.name}</a>
                  </th>
                  {tasks.map((task, index) => (
                    <Cell
                      key={task.id}
                      task={task}
                      mark={row.marks[index] as TaskMark}
                      onOpen={() => setOpened({ task, row })}
                    />
                  ))}
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row">{t.doneBy}</th>
                {tasks.map((task, index) => (
                  <td key={task.id}>
                    {localized(homeworkTexts).outOf(
                      rows.filter(({ marks }) => isDone(marks[index] as TaskMark)).length,
                      rows.length,
                    )}
                  </td>
                ))}
              </tr>
            </tfoot>
          </table>
        </div>
        <div class="spread one-line">
          <p class="muted small">{t.legend}</p>
          <IconButton class="no-print" icon={RefreshCw} label={t.refresh} onClick={onRefresh} />
        </div>
        {all.length > most && (
          <Button class="no-print" onClick={() => setMost(Number.POSITIVE_INFINITY)}>
            {t.showAll(all.length)}
          </Button>
        )}
      </>
    );
  }

  return (
    <>
      <Loaded from={load}>{table}</Loaded>
      {opened?.row ? (
        <WorkDialog classId={own.id} task={opened.task} row={opened.row} onClose={close} />
      ) : (
        opened && (
          <TaskDialog classId={own.id} task={opened.task} onClose={close} onChange={load.reload} />
        )
      )}
    </>
  );
}

function Cell({ task, mark, onOpen }: { task: Task; mark: TaskMark; onOpen: () => void }) {
  const t = localized(texts);
  const h = localized(homeworkTexts);
  const { state, done, wrong_moves, late } = mark;
  const words = [
    state === "begun" ? h.outOf(done, task.total) : h.states[state],
    wrong_moves > 0 && t.wrongMoves(wrong_moves),
    late && (isDone(mark) ? h.late : h.overdue),
  ];
  const label = words.filter(Boolean).join(", ");
  return (
    <td>
      <button
        type="button"
        class={classes("class-cell", `class-cell-${state}`)}
        title={label}
        aria-label={label}
        onClick={onOpen}
      >
        {state === "begun" ? `${done}/${task.total}` : SIGNS[state]}
        {wrong_moves > 0 && <span class="class-cell-wrong">×{wrong_moves}</span>}
        {late && <span class="class-cell-late">!</span>}
      </button>
    </td>
  );
}
