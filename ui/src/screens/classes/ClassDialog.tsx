import { useState } from "preact/hooks";
import type { Schemas } from "../../api";
import { common, localized } from "../../i18n";
import { Dialog, Field, Form, preferredVariant, VariantSelect } from "../../kit";
import { PUZZLE_VARIANTS, puzzleVariantFor } from "../../training";
import { type Class, LONGEST_NAME } from "./requests";
import { texts } from "./texts";

interface Props {
  title: string;
  old?: Class;
  onSave: (settings: Schemas["ClassSettings"]) => Promise<void>;
  onClose: () => void;
}

export function ClassDialog({ title, old, onSave, onClose }: Props) {
  const t = localized(texts);
  const [variant, setVariant] = useState(puzzleVariantFor(old?.variant ?? preferredVariant()));
  return (
    <Dialog {...{ title, onClose }}>
      <Form
        action={old ? localized(common).save : t.create}
        onSubmit={(field) => onSave({ name: field("name"), variant })}
      >
        <Field label={t.className}>
          <input
            name="name"
            required
            maxLength={LONGEST_NAME}
            defaultValue={old?.name}
            placeholder={t.classExample}
          />
        </Field>
        <VariantSelect value={variant} variants={PUZZLE_VARIANTS} onChange={setVariant} />
      </Form>
    </Dialog>
  );
}
