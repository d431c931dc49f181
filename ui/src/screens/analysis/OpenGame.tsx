import { FileUp, Library, Pencil, Undo2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { errorText, localized } from "../../i18n";
import { Button, Callout, Dialog, Field, useFileDrop } from "../../kit";
import { EncodingChoice, startImport } from "../../library";
import { navigate } from "../../router";
import { Corrections } from "./Corrections";
import type { Drafts } from "./drafts";
import { openTexts } from "./openTexts";
import { RecentWork } from "./RecentWork";
import type { Reading } from "./requests";
import type { Study } from "./study";
import { type Attempt, hasDoubts, useOpenGame, usePaste } from "./useOpenGame";

const SHOWN_FAULTS = 3;

interface Props {
  study: Study;
  drafts: Drafts;
  /** The user has asked for the dialog. A paste or a drop brings it up by itself. */
  isAsked: boolean;
  onAsk: () => void;
  onClose: () => void;
}

/** Bringing a game or a position: the one box, a dropped file, or a paste anywhere on the page. */
export function OpenGame({ study, drafts, isAsked, onAsk, onClose }: Props) {
  const t = localized(openTexts);
  const [text, setText] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const { attempt, take, takeText, show, reset } = useOpenGame(study, drafts, () => {
    setText("");
    onClose();
  });
  const isDragging = useFileDrop((file) => take(file));
  usePaste((pasted) => {
    if (typeof pasted !== "string") return void take(pasted);
    setText(pasted);
    takeText(pasted);
  });

  function close() {
    reset();
    onClose();
  }
  function editText() {
    reset();
    onAsk();
  }
  function pick(input: HTMLInputElement) {
    if (input.files?.[0]) void take(input.files[0]);
    input.value = "";
  }

  if (!isAsked && !attempt) return isDragging ? <p class="analysis-drop">{t.dropHere}</p> : null;
  const reading = attempt?.reading;
  const encodingChoice = attempt && reading?.encoding && (
    <EncodingChoice
      encoding={reading.encoding}
      onChoose={(name) => take(attempt.source, undefined, name)}
    />
  );
  const isOneGame = attempt?.number !== undefined || reading?.games.length === 1;
  if (
    attempt &&
    reading &&
    isOneGame &&
    (reading.corrections.length || attempt.corrections?.length)
  ) {
    const made = attempt.corrections ?? [];
    const correct = (ids: string[]) => take(attempt.source, attempt.number, attempt.encoding, ids);
    return (
      <Dialog title={t.correctTitle} onClose={close}>
        <Trouble attempt={attempt} onAccept={show} />
        {encodingChoice}
        {!hasDoubts(reading) && (
          <Button kind="primary" onClick={() => show(reading)}>
            {t.load}
          </Button>
        )}
        {reading.corrections.length > 0 && (
          <Corrections
            corrections={reading.corrections}
            onChoose={(id) => correct([...made, id])}
          />
        )}
        <div class="row">
          {made.length > 0 && (
            <Button small icon={Undo2} onClick={() => correct(made.slice(0, -1))}>
              {t.takeBack(made.length)}
            </Button>
          )}
          {!(attempt.source instanceof File) && (
            <Button small icon={Pencil} onClick={editText}>
              {t.editText}
            </Button>
          )}
        </div>
      </Dialog>
    );
  }
  if (attempt && reading && reading.games.length > 1) {
    return (
      <Dialog title={t.whichGame} onClose={close} actions={<ImportAll {...attempt} />}>
        <Trouble attempt={attempt} onAccept={show} />
        {encodingChoice}
        <GameChoice
          reading={reading}
          onChoose={(number) => take(attempt.source, number, attempt.encoding)}
        />
      </Dialog>
    );
  }
  if (attempt && reading && encodingChoice) {
    const open = reading.game && !hasDoubts(reading) && (
      <Button kind="primary" onClick={() => show(reading)}>
        {t.load}
      </Button>
    );
    return (
      <Dialog title={t.title} onClose={close} actions={open}>
        {encodingChoice}
        <Trouble attempt={attempt} onAccept={show} />
      </Dialog>
    );
  }
  const isReading = attempt !== null && !reading && !attempt.error;
  return (
    <Dialog title={t.title} onClose={close}>
      <Field label={t.box} hint={t.hint}>
        <textarea
          rows={5}
          value={text}
          placeholder={t.example}
          spellcheck={false}
          autocapitalize="none"
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(e) => e.key === "Enter" && (e.ctrlKey || e.metaKey) && takeText(text)}
        />
      </Field>
      {attempt && <Trouble attempt={attempt} onAccept={show} />}
      <div class="spread">
        <Button icon={FileUp} onClick={() => picker.current?.click()}>
          {t.chooseFile}
        </Button>
        <Button
          kind="primary"
          busy={isReading}
          disabled={!text.trim() && !isReading}
          onClick={() => takeText(text)}
        >
          {t.load}
        </Button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      <RecentWork drafts={drafts} except={study.id} />
    </Dialog>
  );
}

/** Why a text was refused, what of it could not be played, and what may be misread. */
function Trouble({ attempt, onAccept }: { attempt: Attempt; onAccept: (found: Reading) => void }) {
  const t = localized(openTexts);
  const { source, number, reading, error } = attempt;
  if (error) {
    const isText = !(source instanceof File) && Object(error).code === "no-games";
    return <Callout tone="bad">{isText ? t.notUnderstood : errorText(error)}</Callout>;
  }
  if (!reading || !hasDoubts(reading) || (!number && reading.games.length > 1)) return null;
  return (
    <Callout tone={reading.game ? "warn" : "bad"} class="analysis-trouble">
      {reading.faults.slice(0, SHOWN_FAULTS).map((fault) => (
        <p key={fault}>
          {fault.move && <strong>{t.place(fault.line, fault.move)} </strong>}
          {errorText(fault)}
        </p>
      ))}
      {reading.warnings.slice(0, SHOWN_FAULTS).map((warning) => (
        <p key={warning}>
          <strong>{t.line(warning.line)} </strong>
          {errorText(warning)}
        </p>
      ))}
      {reading.game && (
        <>
          {reading.faults.length > 0 && <p>{t.restIsComment}</p>}
          <Button small onClick={() => onAccept(reading)}>
            {t.openAnyway}
          </Button>
        </>
      )}
    </Callout>
  );
}

function GameChoice({ reading, onChoose }: { reading: Reading; onChoose: (n: number) => void }) {
  const t = localized(openTexts);
  return (
    <>
      {reading.has_more && <p class="muted small">{t.onlyFirst(reading.games.length)}</p>}
      <ol class="analysis-choices">
        {reading.games.map(({ white, black, event, result }, index) => (
          <li key={index}>
            <button type="button" onClick={() => onChoose(index + 1)}>
              <span>
                <strong>
                  {white || black ? `${white || "?"} – ${black || "?"}` : t.game(index + 1)}
                </strong>{" "}
                <span class="muted small">{event}</span>
              </span>{" "}
              <span class="notation">{result}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

function ImportAll({ source, encoding, reading }: Attempt) {
  const t = localized(openTexts);
  function importAll() {
    const file = source instanceof File ? source : new File([source], "PDN");
    void startImport(file, { encoding, ask_encoding: !reading?.encoding });
    navigate("/games");
  }
  return (
    <Button icon={Library} onClick={importAll}>
      {t.importAll}
    </Button>
  );
}
