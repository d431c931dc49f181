import { common, localized } from "../../i18n";
import { Dialog, Field, Form } from "../../kit";
import { texts } from "./texts";

export const LONGEST_TITLE = 80;
const LONGEST_TEXT = 4000;

export interface Words {
  title: string;
  text: string;
}

interface Props {
  title: string;
  words?: Words;
  onSave: (words: Words) => Promise<void>;
  onClose: () => void;
}

/** Asks for a lesson's title and explanation. It stays open if they could not be saved. */
export function WordsDialog({ title, words, onSave, onClose }: Props) {
  const t = localized(texts);
  const save = (field: (name: string) => string) =>
    onSave({ title: field("title").trim() || t.untitled, text: field("text") }).then(onClose);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={localized(common).save} onSubmit={save}>
        <Field label={t.lessonTitle}>
          <input
            name="title"
            defaultValue={words?.title}
            placeholder={t.untitled}
            maxLength={LONGEST_TITLE}
          />
        </Field>
        <Field label={t.lessonText} hint={t.aboutText}>
          <textarea name="text" rows={5} defaultValue={words?.text} maxLength={LONGEST_TEXT} />
        </Field>
      </Form>
    </Dialog>
  );
}
