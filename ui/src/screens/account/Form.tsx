import { Eye, EyeOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorText, localized } from "../../i18n";
import { Button, Callout, Field, IconButton } from "../../kit";
import { LONGEST_NAME, LONGEST_PASSWORD, SHORTEST_PASSWORD } from "./account";
import { texts } from "./texts";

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

export function NameField({ hint, initial }: { hint?: string; initial?: string | null }) {
  return (
    <Field label={localized(texts).name} hint={hint}>
      <input
        name="name"
        defaultValue={initial ?? undefined}
        required
        maxLength={LONGEST_NAME}
        autocomplete="username"
        autocapitalize="none"
        spellcheck={false}
      />
    </Field>
  );
}

/** It can be shown, which serves instead of typing a new password twice. */
export function PasswordField(props: { name: string; label: string; isNew?: boolean }) {
  const t = localized(texts);
  const [shown, setShown] = useState(false);
  return (
    <div class="account-password">
      <Field label={props.label} hint={props.isNew && t.passwordHint(SHORTEST_PASSWORD)}>
        <input
          name={props.name}
          type={shown ? "text" : "password"}
          required
          minLength={props.isNew ? SHORTEST_PASSWORD : undefined}
          maxLength={LONGEST_PASSWORD}
          autocomplete={props.isNew ? "new-password" : "current-password"}
          autocapitalize="none"
          spellcheck={false}
        />
      </Field>
      <IconButton
        icon={shown ? EyeOff : Eye}
        label={shown ? t.hidePassword : t.showPassword}
        onClick={() => setShown(!shown)}
      />
    </div>
  );
}
