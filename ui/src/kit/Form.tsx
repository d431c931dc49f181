import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorText } from "../i18n";
import { Button } from "./Button";
import { Callout } from "./surfaces";

interface Props {
  /** The words on the button. */
  action: string;
  danger?: boolean;
  /** Is given a way to read each field by its name. */
  onSubmit: (field: (name: string) => string) => Promise<void>;
  children: ComponentChildren;
}

/** A form that keeps what was typed when it is refused, and says why. */
export function Form({ action, danger, onSubmit, children }: Props) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    setBusy(true);
    setError(null);
    onSubmit((name) => String(fields.get(name) ?? ""))
      .catch(setError)
      .finally(() => setBusy(false));
  }

  return (
    <form class="stack" method="post" onSubmit={submit}>
      {children}
      {error !== null && (
        <div role="alert">
          <Callout tone="bad">{errorText(error)}</Callout>
        </div>
      )}
      <Button kind={danger ? "danger" : "primary"} type="submit" busy={busy}>
        {action}
      </Button>
    </form>
  );
}
