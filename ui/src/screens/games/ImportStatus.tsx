import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { common, errorText, localized } from "../../i18n";
import { Button, Callout, Card, IconButton, Progress } from "../../kit";
import {
  EncodingChoice,
  type Import,
  type ImportOptions,
  lastImport,
  type Report,
  startImport,
} from "../../library";
import { texts } from "./texts";

const FEW_PROBLEMS = 5;
const dismiss = () => (lastImport.value = null);

/** How an import is going, or how it went. */
export function ImportStatus({ state }: { state: Import }) {
  const t = localized(texts);
  const c = localized(common);
  return (
    <Card class="games-import">
      <div class="games-import-head spread one-line">
        <h2>{state.file.name}</h2>
        {state.running ? (
          <Button small onClick={state.stop}>
            {t.stop}
          </Button>
        ) : (
          <IconButton icon={X} label={c.close} onClick={dismiss} />
        )}
      </div>
      {state.running ? <Running report={state.report} /> : <Finished state={state} />}
    </Card>
  );
}

function Running({ report }: { report?: Report }) {
  const t = localized(texts);
  let [done, words] = [0, t.sending];
  if (report?.stage === "reading") {
    [done, words] = [report.fraction, t.reading(report.games)];
  } else if (report) {
    [done, words] = [
      1 + report.fraction,
      t.storing(report.added + report.duplicates, report.games),
    ];
  }
  return (
    <>
      <Progress value={done} max={2} label={t.importTitle} />
      <p class="muted small">{words}</p>
    </>
  );
}

function Finished({ state }: { state: Import }) {
  const t = localized(texts);
  const c = localized(common);
  const { report, file, options } = state;
  const again = (more: ImportOptions) => () => startImport(file, { ...options, ...more });
  if (state.stopped) return <Callout tone="warn">{t.stopped}</Callout>;
  if (state.error || !report) {
    return (
      <>
        <Callout tone="bad">{errorText(state.error)}</Callout>
        {Object(state.error).code === "import_cut_off" && (
          <Button onClick={again({})}>{c.retry}</Button>
        )}
      </>
    );
  }
  if (report.encoding && options.ask_encoding) {
    return (
      <>
        <EncodingChoice encoding={report.encoding} onChoose={(encoding) => again({ encoding })()} />
        <div class="row">
          <Button onClick={dismiss}>{c.cancel}</Button>
          <Button kind="primary" onClick={again({ ask_encoding: false })}>
            {t.readsRight}
          </Button>
        </div>
      </>
    );
  }
  const asking = report.stage === "asking";
  const counts = [
    t.added(report.added),
    report.duplicates > 0 && t.duplicates(report.duplicates),
    report.failed > 0 && t.failed(report.failed),
  ];
  const doubtful = report.mostly_failed && !options.confirmed;
  return (
    <>
      {doubtful ? (
        <Callout tone="warn" title={t.otherKind}>
          {t.mostFail(report.failed, report.games)}
        </Callout>
      ) : (
        <Callout tone={report.failed || report.warnings.length ? "warn" : "good"}>
          {counts.filter(Boolean).join(" ")}
        </Callout>
      )}
      {report.problems.length > 0 && <Problems report={report} />}
      {report.warnings.length > 0 && <Warnings report={report} />}
      {asking && (
        <div class="row">
          <Button onClick={dismiss}>{c.cancel}</Button>
          <Button onClick={again({ confirmed: true })}>{t.importRest}</Button>
        </div>
      )}
      {!asking && report.partial > 0 && !report.mostly_failed && !options.keep_partial && (
        <div class="row">
          <Button onClick={again({ keep_partial: true })}>{t.keepPartial}</Button>
        </div>
      )}
    </>
  );
}

function Problems({ report }: { report: Report }) {
  const t = localized(texts);
  const { problems } = report;
  return (
    <Listing title={t.problems} count={problems.length}>
      {problems.map((problem) => (
        <li key={problem.game}>
          <strong>{t.problemPlace(problem.game, problem.line)}</strong>{" "}
          <span class="muted">{[problem.white, problem.black].filter(Boolean).join(" – ")}</span>
          <p>
            {problem.move && <span class="notation">{problem.move} — </span>}
            {errorText({ ...problem, message: problem.cause })}{" "}
            {problem.in_variation && t.inVariation}
          </p>
        </li>
      ))}
      {report.failed > problems.length && <li class="muted">{t.firstProblems(problems.length)}</li>}
    </Listing>
  );
}

function Warnings({ report: { warnings } }: { report: Report }) {
  const t = localized(texts);
  return (
    <Listing title={t.warnings} count={warnings.length}>
      {warnings.map((warning) => (
        <li key={warning}>
          <strong>{t.problemPlace(warning.game, warning.line)}</strong>
          <p>{errorText(warning)}</p>
        </li>
      ))}
    </Listing>
  );
}

function Listing(props: { title: string; count: number; children: ComponentChildren }) {
  return (
    <details open={props.count <= FEW_PROBLEMS}>
      <summary>{props.title}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul class="games-problems small" tabIndex={0} aria-label={props.title}>
        {props.children}
      </ul>
    </details>
  );
}
