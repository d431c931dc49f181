import { Trash2 } from "lucide-preact";
import { api, call, refusedAsRepeat } from "../../api";
import { isOfGames, type Task } from "../../homework";
import { common, currentLang, localized } from "../../i18n";
import { Button, confirm, Dialog, Form, toastError } from "../../kit";
import { Mistakes } from "./Mistakes";
import { within } from "./requests";
import { readTerms, TermsFields } from "./TermsFields";
import { texts } from "./texts";

const ROUTE = "/api/v1/classes/{class_id}/homework/{task_id}";

interface Props {
  classId: number;
  task: Task;
  onChange: () => void;
  onClose: () => void;
}

/** A task that is set: its due date and note, and where the class went wrong in it. */
export function TaskDialog({ classId, task, onChange, onClose }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const at = within(classId, { task_id: task.id });

  function changed() {
    onChange();
    onClose();
  }

  async function remove() {
    const question = { title: t.deleteTaskQuestion, text: t.aboutDeletingTask };
    if (!(await confirm({ ...question, action: t.deleteTask, danger: true }))) return;
    await call(api.DELETE(ROUTE, at)).catch((error) => {
      if (!refusedAsRepeat(error, "not_found")) throw error;
    });
    changed();
  }

  return (
    <Dialog title={task.title[currentLang()]} onClose={onClose}>
      <p class="muted small">
        {c.variants[task.variant]} · {t.sizes[task.kind](task.total)}
      </p>
      <Form
        action={c.save}
        onSubmit={(field) => call(api.PUT(ROUTE, { ...at, body: readTerms(field) })).then(changed)}
      >
        <TermsFields old={task} />
      </Form>
      <Button icon={Trash2} onClick={() => remove().catch(toastError)}>
        {t.deleteTask}
      </Button>
      {!isOfGames(task) && <Mistakes classId={classId} taskId={task.id} />}
    </Dialog>
  );
}
