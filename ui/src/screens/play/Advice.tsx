import { ShieldAlert } from "lucide-preact";
import { GRADE_LOOKS, HintNote, VerdictNote } from "../../coach";
import { common, currentLang, localized } from "../../i18n";
import { Badge, Callout, Switch } from "../../kit";
import { coachTexts } from "./coachTexts";
import type { Game } from "./game";
import { type AdviceState, warnsOfThreats } from "./useAdvice";

/** What the coach has to say between moves. A hint takes the place of the verdict. */
export function Advice({ game, advice }: { game: Game; advice: AdviceState }) {
  const lang = currentLang();
  return (
    <>
      {advice.hint ? (
        <HintNote step={advice.steps} text={advice.hint} />
      ) : (
        <LastMoveNote game={game} />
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
  const t = localized(coachTexts);
  return (
    <div class="play-option">
      <Switch
        label={t.warnOfThreats}
        checked={warnsOfThreats.value}
        onChange={(on) => (warnsOfThreats.value = on)}
      />
    </div>
  );
}

/** The grade of the player's last move. */
export function GradeBadge({ game }: { game: Game }) {
  const c = localized(common);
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
function LastMoveNote({ game }: { game: Game }) {
  const t = localized(coachTexts);
  const { verdict, unavailable } = game.coach ?? {};
  if (unavailable) return <Callout>{t.ungraded}</Callout>;
  if (!verdict) return null;
  if (!verdict.shot && verdict.grade !== "mistake") return null;
  return <VerdictNote verdict={verdict} tells={verdict.shot === "found" ? "outcome" : "both"} />;
}
