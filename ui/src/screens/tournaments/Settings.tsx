import { useState } from "preact/hooks";
import { localized } from "../../i18n";
import { Dialog, Field, Form, Select } from "../../kit";
import type { LiveTournament } from "../../tournaments";
import { formTexts } from "./formTexts";
import { requestsFor } from "./requests";
import { texts } from "./texts";

const PAUSE_SECONDS = [15, 30, 60, 120, 300, 600];

/** What the organiser may still change once a tournament is made. */
export function Settings({ live, onClose }: { live: LiveTournament; onClose: () => void }) {
  const t = localized(texts);
  const f = localized(formTexts);
  const { id, name, rounds, pairings, online } = live.tournament;
  const [pause, setPause] = useState(online?.pause ?? null);
  const paired = pairings.length;

  async function save(field: (name: string) => string) {
    const body = { name: field("name"), rounds: Number(field("rounds")), pause };
    live.show(await requestsFor(id).change(body));
    onClose();
  }

  return (
    <Dialog title={t.settings} onClose={onClose}>
      <Form action={t.save} onSubmit={save}>
        <Field label={f.name}>
          <input name="name" required maxLength={80} pattern=".*\S.*" defaultValue={name} />
        </Field>
        <Field label={f.rounds} hint={paired > 0 && paired < rounds && f.toEndEarly(paired)}>
          <input name="rounds" type="number" required min={paired || 1} defaultValue={rounds} />
        </Field>
        {online && <PauseSelect value={pause} onChange={setPause} />}
      </Form>
    </Dialog>
  );
}

interface PauseProps {
  /** In seconds. With null, the organiser starts each round. */
  value: number | null;
  onChange: (value: number | null) => void;
}

export function PauseSelect({ value, onChange }: PauseProps) {
  const f = localized(formTexts);
  const label = (seconds: number) => (seconds ? f.after(localized(texts).span(seconds)) : f.byHand);
  const choices = [...new Set([...PAUSE_SECONDS, value ?? 0, 0])];
  return (
    <Select
      label={f.pause}
      value={value ?? 0}
      options={choices.map((seconds) => ({ value: seconds, label: label(seconds) }))}
      onChange={(seconds) => onChange(seconds || null)}
    />
  );
}
