import type { Task } from "../../homework";
import { localized } from "../../i18n";
import { Field } from "../../kit";
import { texts } from "./texts";

const LONGEST_NOTE = 300;
const DAYS_TO_DO_IT = 7;

/** What every task has: a due date, and a word from the coach. */
export function TermsFields({ old }: { old?: Task }) {
  const t = localized(texts);
  return (
    <>
      <Field label={t.dueOn}>
        <input name="due_on" type="date" required defaultValue={old?.due_on ?? nextWeek()} />
      </Field>
      <Field label={t.note}>
        <input name="note" maxLength={LONGEST_NOTE} defaultValue={old?.note} />
      </Field>
    </>
  );
}

export const readTerms = (field: (name: string) => string) => ({
  due_on: field("due_on"),
  note: field("note"),
  utc_offset: -new Date().getTimezoneOffset(),
});

function nextWeek(): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + DAYS_TO_DO_IT);
  return new Date(day).toISOString().slice(0, 10);
}
