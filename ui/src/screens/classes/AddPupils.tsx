import { Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { ApiError, api, call, useLoad, visitor } from "../../api";
import { localized } from "../../i18n";
import { Button, Card, Field, Form, toastError } from "../../kit";
import type { RollProps } from "./Pupils";
import { LONGEST_NAME, within } from "./requests";
import { texts } from "./texts";

/** On a public server: an account and a sign-in card for each name. */
export function AddAccounts({ own, onChange, onCard }: RollProps) {
  const t = localized(texts);
  const add = (name: string) =>
    call(
      api.POST("/api/v1/classes/{class_id}/accounts", { ...within(own.id), body: { name } }),
    ).then(onCard);
  return (
    <Names title={t.makeAccounts} action={t.makeCards} {...{ add, onChange }}>
      <p class="muted">{t.aboutAccounts}</p>
    </Names>
  );
}

/** On one computer: its profiles, and a new profile for any other name. */
export function AddProfiles({ own, onChange }: RollProps) {
  const t = localized(texts);
  const profiles = useLoad((signal) => call(api.GET("/api/v1/profiles", { signal })), [own]).data;
  const taken = [visitor.value?.id, ...own.pupils.map((pupil) => pupil.profile_id)];
  const others = profiles?.filter(({ id }) => !taken.includes(id)) ?? [];
  const add = (name: string, profile_id?: number) =>
    call(
      api.POST("/api/v1/classes/{class_id}/pupils", {
        ...within(own.id),
        body: { name, profile_id },
      }),
    );
  return (
    <Names title={t.addPupils} action={t.add} {...{ add, onChange }}>
      <p class="muted">{t.aboutProfiles}</p>
      <div class="row">
        {others.map(({ id, name }) => (
          <Button
            key={id}
            small
            icon={Plus}
            onClick={() => add(name ?? t.firstProfile, id).then(onChange, toastError)}
          >
            {name ?? t.firstProfile}
          </Button>
        ))}
      </div>
    </Names>
  );
}

interface NamesProps {
  title: string;
  action: string;
  add: (name: string) => Promise<unknown>;
  onChange: () => void;
  children: ComponentChildren;
}

/** A list of names, added one by one. At a refusal, that name and the rest stay in the box. */
function Names({ title, action, add, onChange, children }: NamesProps) {
  const t = localized(texts);
  const [text, setText] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);

  async function submit() {
    const names = text.split("\n").flatMap((line) => line.replace(/\s+/g, " ").trim() || []);
    try {
      for (const [index, name] of names.entries()) {
        if (name.length > LONGEST_NAME) {
          throw new ApiError(422, "long_pupil_name", { name, most: LONGEST_NAME });
        }
        await add(name);
        setText(names.slice(index + 1).join("\n"));
      }
    } catch (error) {
      // New cards have scrolled the page away from the box, beside which the cause is said.
      requestAnimationFrame(() => box.current?.scrollIntoView({ block: "center" }));
      throw error;
    } finally {
      onChange();
    }
  }

  return (
    <Card title={title} class="no-print">
      {children}
      <Form action={action} onSubmit={submit}>
        <Field label={t.names}>
          <textarea
            ref={box}
            required
            rows={4}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
      </Form>
    </Card>
  );
}
