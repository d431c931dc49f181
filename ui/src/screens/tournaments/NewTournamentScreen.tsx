import { useState } from "preact/hooks";
import { call, inBrowser, patientApi, type Schemas, useServerStatus } from "../../api";
import { currentLang, localized } from "../../i18n";
import {
  Card,
  Field,
  Form,
  Page,
  preferredVariant,
  Segmented,
  Select,
  Switch,
  VariantSelect,
} from "../../kit";
import { useBooks } from "../../openings";
import { navigate } from "../../router";
import { EntrantsField, entriesOf, NOBODY } from "./Entrants";
import { formTexts } from "./formTexts";
import { PauseSelect } from "./Settings";
import { optionsOf, texts } from "./texts";
import "./tournaments.css";

type Wanted = Schemas["NewTournament"];
type TieBreak = Schemas["OwnTournament"]["tie_breaks"][number];
type Draw = "none" | "named" | "own";

const USUAL_TIE_BREAKS: Record<Wanted["system"], (TieBreak | "")[]> = {
  swiss: ["buchholz", "buchholz-median", "wins", "direct"],
  "round-robin": ["direct", "wins", "shmulyan", ""],
};
const WAIT_MINUTES = [1, 2, 3, 5, 10, 15];

export default function NewTournamentScreen() {
  const t = localized(texts);
  const f = localized(formTexts);
  const [variant, setVariant] = useState(preferredVariant());
  const [system, setSystem] = useState<Wanted["system"]>("swiss");
  const [entrants, setEntrants] = useState(NOBODY);
  const [shuffle, setShuffle] = useState(false);
  const [venue, setVenue] = useState<"board" | "online">("board");
  const [wait, setWait] = useState(3);
  const [pause, setPause] = useState<number | null>(60);
  const [scoring, setScoring] = useState<NonNullable<Wanted["scoring"]>>("2-1-0");
  const [format, setFormat] = useState<NonNullable<Wanted["format"]>>("single");
  const [draw, setDraw] = useState<Draw>("none");
  const [list, setList] = useState("");
  const [tieBreaks, setTieBreaks] = useState(USUAL_TIE_BREAKS);
  const { isPublic } = useServerStatus(variant);
  const entries = entriesOf(entrants);

  async function create(field: (name: string) => string) {
    const clock = { initial: 60 * Number(field("minutes")), increment: Number(field("increment")) };
    const body: Wanted = {
      ...{ name: field("name"), variant, system, shuffle, scoring, format, ...entries },
      rounds: Number(field("rounds")) || null,
      tie_breaks: tieBreaks[system].filter((each) => each !== ""),
      named_openings: draw === "named",
      openings: draw === "own" ? list.split("\n") : [],
      online: venue === "online" ? { ...clock, wait: 60 * wait, pause } : null,
      utc_offset: -new Date().getTimezoneOffset(),
    };
    const { id } = await call(patientApi.POST("/api/v1/tournaments", { body }));
    navigate(`/tournament/${id}`, { replace: true });
  }

  return (
    <Page title={t.newTournament} width="narrow">
      <Form action={f.create} onSubmit={create}>
        <Card>
          <Field label={f.name}>
            <input name="name" required maxLength={80} pattern=".*\S.*" />
          </Field>
          <VariantSelect value={variant} onChange={setVariant} />
          <Segmented
            label={f.system}
            value={system}
            options={optionsOf(f.systems)}
            onChange={setSystem}
          />
          {system === "swiss" ? (
            <Field label={f.rounds} hint={f.aboutRounds}>
              <input name="rounds" type="number" min={1} max={99} />
            </Field>
          ) : (
            <p class="muted small">{f.aboutRoundRobin}</p>
          )}
        </Card>
        <Card title={`${t.tabs.players}: ${entries.players.length + entries.pupils.length}`}>
          <EntrantsField value={entrants} onChange={setEntrants} />
          <Switch label={f.shuffle} checked={shuffle} onChange={setShuffle} />
          {!shuffle && system === "swiss" && <p class="muted small">{f.aboutOrder}</p>}
        </Card>
        <Card title={f.games}>
          {isPublic && (
            <Segmented
              label={f.venue}
              value={venue}
              options={optionsOf(f.venues)}
              onChange={setVenue}
            />
          )}
          {isPublic === false && (
            <p class="muted small">{inBrowser ? f.needsServer : f.needsPublic}</p>
          )}
          {venue === "online" && (
            <div class="tournament-fields">
              <Field label={f.minutes}>
                <input name="minutes" type="number" required min={1} max={180} defaultValue={5} />
              </Field>
              <Field label={f.increment}>
                <input name="increment" type="number" required min={0} max={180} defaultValue={3} />
              </Field>
              <Select
                label={f.wait}
                value={wait}
                options={WAIT_MINUTES.map((value) => ({ value, label: t.span(60 * value) }))}
                onChange={setWait}
              />
              <PauseSelect value={pause} onChange={setPause} />
            </div>
          )}
          <Segmented
            label={f.scoring}
            value={scoring}
            options={optionsOf(t.scorings)}
            onChange={setScoring}
          />
          <Select
            label={f.format}
            value={format}
            options={optionsOf(f.formats)}
            onChange={setFormat}
          />
          <Select label={f.draw} value={draw} options={optionsOf(f.draws)} onChange={setDraw} />
          {draw === "own" && <OpeningList variant={variant} value={list} onChange={setList} />}
        </Card>
        <Card title={f.tieBreaks}>
          <div class="tournament-fields">
            {tieBreaks[system].map((value, index) => (
              <Select
                key={index}
                label={f.tieBreak(index + 1)}
                value={value}
                options={optionsOf({ ...t.tieBreaks, "": "—" })}
                onChange={(chosen) => {
                  const order = tieBreaks[system].map((old, at) => (at === index ? chosen : old));
                  setTieBreaks({ ...tieBreaks, [system]: order });
                }}
              />
            ))}
          </div>
        </Card>
      </Form>
    </Page>
  );
}

interface ListProps {
  variant: NonNullable<Wanted["variant"]>;
  value: string;
  onChange: (value: string) => void;
}

/** The organiser's own list, to which named openings can be added. */
function OpeningList({ variant, value, onChange }: ListProps) {
  const f = localized(formTexts);
  const books = useBooks().data;
  const named = books?.find((book) => book.variant === variant)?.openings ?? [];
  const lines = named.map(({ name, moves }) => ({
    value: `${name[currentLang()]} = ${moves.join(" ")}`,
    label: name[currentLang()],
  }));
  return (
    <>
      <Field label={f.list} hint={f.aboutList}>
        <textarea
          rows={4}
          required
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </Field>
      {lines.length > 0 && (
        <Select
          label={f.addNamed}
          value=""
          options={[{ value: "", label: "—" }, ...lines]}
          onChange={(line) => onChange(`${value.trimEnd()}\n${line}`.trim())}
        />
      )}
    </>
  );
}
