import { Download, Upload } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Schemas } from "../api";
import { errorText, localized } from "../i18n";
import { Button, Callout, Card, confirm, Progress } from "../kit";
import { lastRestore, type Report, type Restore, restore } from "./restoring";
import { texts } from "./texts";

const COUNTED = [
  "games",
  "reviews",
  "repertoires",
  "exercises",
  "puzzles",
  "mistakes",
  "results",
  "lessons",
  "own_exercises",
  "tournaments",
  "tournament_games",
] as const;

/** Downloads the backup of the profile in use, and restores one into it. */
export function BackupCard({ profile }: { profile: Schemas["ProfileView"] }) {
  const t = localized(texts);
  const input = useRef<HTMLInputElement>(null);
  const last = lastRestore.value;

  async function askAndRestore(field: HTMLInputElement) {
    const file = field.files?.[0];
    // Otherwise choosing the same file again would be no change.
    field.value = "";
    if (!file) return;
    const question = { title: t.question(profile.name), text: t.aboutRestoring, action: t.go };
    if (await confirm(question)) await restore(file, profile.id);
  }

  return (
    <Card title={t.title}>
      <p class="muted">{t.about(profile.name)}</p>
      <div class="row">
        <Button icon={Download} href="/api/v1/account/export" download>
          {t.download}
        </Button>
        <Button icon={Upload} disabled={last?.running} onClick={() => input.current?.click()}>
          {t.restore}
        </Button>
      </div>
      <input ref={input} type="file" hidden onChange={(e) => askAndRestore(e.currentTarget)} />
      {last?.profileId === profile.id && <Status last={last} />}
    </Card>
  );
}

function Status({ last: { running, report, error } }: { last: Restore }) {
  const t = localized(texts);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [running]);
  const stage = report?.stage === "storing" ? t.storing : t.checking;
  const done = report ? report.fraction + Number(report.stage !== "checking") : 0;
  return (
    <div ref={box} class="stack">
      {running ? (
        <>
          <p role="status">{stage}</p>
          <Progress value={done} max={2} label={stage} />
        </>
      ) : error ? (
        <Callout tone="bad" title={report?.stage === "storing" ? t.partly : t.failed}>
          {errorText(error)}
        </Callout>
      ) : (
        report && <Summary report={report} />
      )}
    </div>
  );
}

function Summary({ report }: { report: Report }) {
  const t = localized(texts);
  const added = COUNTED.filter((key) => report[key]).map((key) => t.counts[key](report[key]));
  const changes = [
    added.length > 0 && t.added(added.join(", ")),
    report.progress && t.progress,
    report.name && t.named(report.name),
  ].filter(Boolean);
  const lacks = [report.left_out > 0 && t.leftOut(report.left_out), report.had_ties && t.ties];
  return (
    <Callout tone={report.left_out ? "warn" : "good"} title={changes.length ? t.done : t.nothing}>
      {[...changes, ...lacks].filter(Boolean).join(" ") || t.hadAll}
    </Callout>
  );
}
