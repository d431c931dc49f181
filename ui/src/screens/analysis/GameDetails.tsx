import { useState } from "preact/hooks";
import { common, localized } from "../../i18n";
import { Button, Dialog, Field, Select } from "../../kit";
import { knownTag, playersOf } from "./game";
import type { Study } from "./study";
import { texts } from "./texts";

const USUAL_TAGS = ["White", "Black", "Event", "Site", "Date", "Round"] as const;
/** These follow from the game itself. */
const SET_BY_WRITER = ["Result", "GameType", "CaptureRule", "FEN", "SetUp"];
const LONGEST_VALUE = 1000;

/** Who played, where, when and by which rules, over the moves. */
export function GameTitle({ study: { game }, onEdit }: { study: Study; onEdit: () => void }) {
  const t = localized(texts);
  const c = localized(common);
  const players = playersOf(game);
  const result = game.result && (game.result === "draw" ? c.draw : c.wins[game.result]);
  const facts = [knownTag(game, "Event"), knownTag(game, "Date"), result].filter(Boolean);
  if (!players && !facts.length && !game.root.children.length) return null;
  return (
    <button type="button" class="analysis-title" title={t.details} onClick={onEdit}>
      <strong>{players}</strong>{" "}
      <span class="muted small">{[...facts, c.variants[game.variant]].join(" · ")}</span>
    </button>
  );
}

/** The game's tags: the usual ones, and any other that its file had. */
export function DetailsDialog({ study, onClose }: { study: Study; onClose: () => void }) {
  const t = localized(texts);
  const c = localized(common);
  const { game } = study;
  const [edited, setEdited] = useState<Record<string, string>>({});
  const [result, setResult] = useState(game.result ?? ("none" as const));
  const others = Object.keys(game.tags).filter((name) => !SET_BY_WRITER.includes(name));
  const labels = new Map<string, string>(Object.entries(t.tags));

  function apply(event: Event) {
    event.preventDefault();
    const tags = Object.entries({ ...game.tags, ...edited }).filter(
      ([name]) => edited[name]?.trim() !== "",
    );
    study.describe({ tags: Object.fromEntries(tags), result: result === "none" ? null : result });
    onClose();
  }

  const actions = (
    <>
      <Button onClick={onClose}>{c.cancel}</Button>
      <Button kind="primary" type="submit" form="analysis-details">
        {t.apply}
      </Button>
    </>
  );
  return (
    <Dialog title={t.details} onClose={onClose} actions={actions}>
      <form id="analysis-details" class="analysis-details" onSubmit={apply}>
        {[...new Set([...USUAL_TAGS, ...others])].map((name) => (
          <Field key={name} label={labels.get(name) ?? name}>
            <input
              value={edited[name] ?? knownTag(game, name)}
              maxLength={LONGEST_VALUE}
              placeholder={name === "Date" ? t.dateShape : undefined}
              onInput={(event) => setEdited({ ...edited, [name]: event.currentTarget.value })}
            />
          </Field>
        ))}
        <Select
          label={t.result}
          value={result}
          onChange={setResult}
          options={[
            { value: "none", label: t.noResult },
            { value: "white", label: c.wins.white },
            { value: "draw", label: c.draw },
            { value: "black", label: c.wins.black },
          ]}
        />
      </form>
    </Dialog>
  );
}
