import { Lightbulb, ShieldAlert, Sparkles } from "lucide-preact";
import { common, useLang, useTexts } from "../i18n";
import { Badge, Callout, GRADE_LOOKS, Switch } from "../kit";
import { coachTexts } from "./coachTexts";
import type { Game } from "./game";
import { type AdviceState, HINT_STEPS, useThreatWarnings } from "./useAdvice";

/** What the coach has to say between moves. A hint takes the place of the verdict. */
export function Advice({ game, advice }: { game: Game; advice: AdviceState }) {
  const t = useTexts(coachTexts);
  const lang = useLang();
  return (
    <>
      {advice.hint ? (
        <Callout icon={Lightbulb} title={t.hintStep(advice.steps, HINT_STEPS)}>
          {advice.hint[lang]}
        </Callout>
      ) : (
        <VerdictNote game={game} />
      )}
      {advice.threat && (
        <Callout tone="warn" icon={ShieldAlert}>
          {advice.threat.text[lang]}
        </Callout>
      )}
    </>
  );
}

export function ThreatSwitch() {
  const t = useTexts(coachTexts);
  const [warns, setWarns] = useThreatWarnings();
  return (
    <div class="play-option">
      <Switch label={t.warnOfThreats} checked={warns} onChange={setWarns} />
    </div>
  );
}

/** The grade of the player's last move. */
export function GradeBadge({ game }: { game: Game }) {
  const c = useTexts(common);
  const grade = game.coach?.verdict?.grade;
  return (
    <span aria-live="polite">
      {grade && grade !== "forced" && (
        <Badge tone={GRADE_LOOKS[grade].tone}>{c.grades[grade]}</Badge>
      )}
    </span>
  );
}

/** Words on the last move, where its grade alone does not say enough. */
function VerdictNote({ game }: { game: Game }) {
  const t = useTexts(coachTexts);
  const lang = useLang();
  const { verdict, unavailable } = game.coach ?? {};
  if (unavailable) return <Callout>{t.ungraded}</Callout>;
  if (!verdict) return null;
  const { grade, shot, text } = verdict;
  if (shot === "found") {
    return (
      <Callout tone="good" icon={Sparkles}>
        {text[lang]}
      </Callout>
    );
  }
  if (shot !== "missed" && grade !== "mistake") return null;
  return (
    <Callout tone="warn">
      {text[lang]} {verdict.advice[lang]}
    </Callout>
  );
}
