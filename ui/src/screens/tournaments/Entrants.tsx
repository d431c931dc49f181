import { api, call, type Schemas, useLoad } from "../../api";
import { localized } from "../../i18n";
import { Button, Field } from "../../kit";
import { formTexts } from "./formTexts";

/** The names as they were typed, and the ids of the pupils who were ticked. */
export interface Entrants {
  typed: string;
  pupils: number[];
}

export const NOBODY: Entrants = { typed: "", pupils: [] };

export function entriesOf({ typed, pupils }: Entrants): Required<Schemas["Entries"]> {
  const lines = typed.split("\n").map((line) => line.replace(/\s+/g, " ").trim());
  return { players: lines.filter(Boolean), pupils };
}

interface Props {
  value: Entrants;
  onChange: (value: Entrants) => void;
}

/** Chooses players: pupils of the visitor's classes, and anybody else by name. */
export function EntrantsField({ value, onChange }: Props) {
  const t = localized(formTexts);
  const taught = useLoad((signal) => call(api.GET("/api/v1/classes", { signal })), []).data;
  const classes = taught?.filter(({ pupils }) => pupils.length) ?? [];
  const tick = (ids: number[], on: boolean) => {
    const others = value.pupils.filter((id) => !ids.includes(id));
    onChange({ ...value, pupils: on ? [...others, ...ids] : others });
  };
  return (
    <>
      {classes.map(({ id, name, pupils }) => {
        const ids = pupils.map((pupil) => pupil.id);
        const all = ids.every((each) => value.pupils.includes(each));
        return (
          <fieldset key={id} class="tournament-choices">
            <legend class="field-label">{name}</legend>
            {pupils.map((pupil) => (
              <label key={pupil.id}>
                <input
                  type="checkbox"
                  checked={value.pupils.includes(pupil.id)}
                  onChange={(event) => tick([pupil.id], event.currentTarget.checked)}
                />
                {pupil.name}
              </label>
            ))}
            <Button small onClick={() => tick(ids, !all)}>
              {all ? t.nobody : t.wholeClass}
            </Button>
          </fieldset>
        );
      })}
      <Field label={classes.length ? t.otherNames : t.names} hint={t.aboutNames}>
        <textarea
          rows={classes.length ? 3 : 6}
          value={value.typed}
          onInput={(event) => onChange({ ...value, typed: event.currentTarget.value })}
        />
      </Field>
    </>
  );
}
