import { call, patientApi, useLoad } from "../../api";
import { EngineNote } from "../../coach";
import { currentLang, errorText, localized } from "../../i18n";
import { Button, Callout } from "../../kit";
import { turnOf } from "../../position";
import type { Draft } from "./requests";
import { texts } from "./texts";
import type { Solution } from "./useSolution";

/** The engine waits this long for the next move of a line that is being entered. */
const SETTLE_MS = 400;

/** What the engine says of the solution as it now stands. */
export function Findings({ draft, solution }: { draft: Draft; solution: Solution }) {
  const t = localized(texts);
  const { variant, fen, aim, exact, mistakes } = draft;
  const key = `${aim} ${draft.solution}`;
  const load = useLoad(
    async (signal) => {
      if (!draft.solution.length) return;
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      signal.throwIfAborted();
      const body = { variant, fen, aim, mistakes, solution: draft.solution };
      return { ...(await call(patientApi.POST("/api/v1/exercises/check", { body, signal }))), key };
    },
    [key],
  );
  const waiting = (text: string) => (
    <>
      <Callout>{text}</Callout>
      <EngineNote variant={variant} />
    </>
  );
  if (solution.isProposing) return waiting(t.proposing);
  if (!draft.solution.length) return <Callout>{t.enterLine}</Callout>;
  if (load.error) return <Callout tone="bad">{errorText(load.error)}</Callout>;
  if (load.data?.key !== key) return waiting(t.checking);

  const { faults, rivals } = load.data;
  const number = (after: number) => `${after / 2 + 1}${turnOf(fen) === "white" ? "." : "…"}`;
  const fate = (counts: boolean) => (counts && !exact ? t.rivalCounts : t.rivalAside);
  return (
    <>
      {faults.length > 0 && (
        <Callout tone="warn" title={t.disagrees}>
          {faults.map((fault) => fault[currentLang()]).join("; ")}.
        </Callout>
      )}
      {rivals.length > 0 && (
        <Callout tone="warn" title={t.secondSolution}>
          {rivals.map(({ after, move, counts }) => (
            <p key={`${after} ${move.text}`} class="lessons-rival">
              <span>
                <strong class="notation unbroken">
                  {number(after)} {move.text}
                </strong>{" "}
                {fate(counts)}
              </span>
              <Button
                small
                aria-label={`${t.useRival}: ${move.text}`}
                onClick={() =>
                  solution.replace([...solution.moves.slice(0, after), move], after + 1)
                }
              >
                {t.useRival}
              </Button>
            </p>
          ))}
        </Callout>
      )}
      {!faults.length && !rivals.length && <Callout tone="good">{t.agrees}</Callout>}
    </>
  );
}
