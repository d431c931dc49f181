import { useId, useState } from "preact/hooks";
import { common, errorText, localized } from "../../i18n";
import { Button, Dialog, Field } from "../../kit";
import { texts } from "./texts";

const LONGEST_NAME = 40;

interface Props {
  title: string;
  name?: string | null;
  onSave: (name: string) => Promise<void>;
  onClose: () => void;
}

/** Asks for a profile's name, and stays open to say why one is refused. */
export function NameDialog({ title, name: initial, onSave, onClose }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const form = useId();
  const [name, setName] = useState(initial ?? "");
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);

  function submit(event: Event) {
    event.preventDefault();
    if (busy || !name.trim()) return;
    setBusy(true);
    onSave(name.trim())
      .then(onClose, setError)
      .finally(() => setBusy(false));
  }

  const actions = (
    <>
      <Button onClick={onClose}>{c.cancel}</Button>
      <Button kind="primary" type="submit" form={form} busy={busy} disabled={!name.trim()}>
        {c.save}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <form id={form} onSubmit={submit}>
        <Field label={t.name} error={error ? errorText(error) : undefined}>
          <input
            value={name}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
      </form>
    </Dialog>
  );
}
