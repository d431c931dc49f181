import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { common, localized } from "../../i18n";
import { Button, classes, Field, Select, useTimeout } from "../../kit";
import { VARIANTS } from "../../position";
import { RESULTS, type Search, SOURCES } from "./search";
import { texts } from "./texts";

const TYPING_PAUSE_MS = 250;

export function SearchForm({ search }: { search: Search }) {
  const t = localized(texts);
  const c = localized(common);
  const { filters, change } = search;
  const [unfolded, setUnfolded] = useState(false);
  const results = { ...c.wins, draw: c.draw, none: t.noResult };
  const typed = (name: "player" | "since" | "until" | "fen") => ({
    value: filters[name] ?? "",
    onSettled: (value: string) => change({ [name]: value || undefined }, { replace: true }),
  });
  return (
    <search class={classes("games-search", unfolded && "games-unfolded")}>
      <div class="games-player">
        <Field label={t.player}>
          <TypedInput
            type="search"
            maxLength={100}
            placeholder={t.playerHint}
            {...typed("player")}
          />
        </Field>
        <Button
          class="games-unfold"
          icon={SlidersHorizontal}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {t.filters}
        </Button>
      </div>
      <Choice
        label={c.ruleSet}
        values={VARIANTS}
        names={c.variants}
        value={filters.variant}
        onChange={(variant) => change({ variant })}
      />
      <Choice
        label={t.result}
        values={RESULTS}
        names={results}
        value={filters.result}
        onChange={(result) => change({ result })}
      />
      <Choice
        label={t.source}
        values={SOURCES}
        names={t.sources}
        value={filters.source}
        onChange={(source) => change({ source })}
      />
      <Field label={t.position}>
        <TypedInput type="search" maxLength={1000} placeholder="W:W31-50:B1-20" {...typed("fen")} />
      </Field>
      <Field label={t.since}>
        <TypedInput type="date" max="9999-12-31" {...typed("since")} />
      </Field>
      <Field label={t.until}>
        <TypedInput type="date" max="9999-12-31" {...typed("until")} />
      </Field>
    </search>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  values: readonly T[];
  names: Record<T, string>;
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

/** One of some values, or any. */
function Choice<T extends string>({ label, values, names, value, onChange }: ChoiceProps<T>) {
  const any = { value: "" as const, label: localized(texts).any };
  const options = [any, ...values.map((each) => ({ value: each, label: names[each] }))];
  return (
    <Select<T | "">
      label={label}
      options={options}
      value={value ?? ""}
      onChange={(chosen) => onChange(chosen || undefined)}
    />
  );
}

interface TypedProps {
  type: "search" | "date";
  value: string;
  onSettled: (value: string) => void;
  placeholder?: string;
  maxLength?: number;
  max?: string;
}

/** A field that reports its text once the typing pauses. */
function TypedInput({ value, onSettled, ...passed }: TypedProps) {
  const [draft, setDraft] = useState<string | null>(null);
  function settle() {
    onSettled(draft ?? "");
    setDraft((newest) => (newest === draft ? null : newest));
  }
  useTimeout(settle, draft === null ? null : TYPING_PAUSE_MS, [draft]);
  return (
    <input
      {...passed}
      spellcheck={false}
      autocomplete="off"
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
    />
  );
}
