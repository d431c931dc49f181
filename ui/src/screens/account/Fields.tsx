import { Eye, EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { localized } from "../../i18n";
import { Field, IconButton } from "../../kit";
import { LONGEST_NAME, LONGEST_PASSWORD, SHORTEST_PASSWORD } from "./account";
import { texts } from "./texts";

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
