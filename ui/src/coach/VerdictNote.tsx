import { Lightbulb, Sparkles } from "lucide-preact";
import { currentLang } from "../i18n";
import { Callout } from "../kit";
import { lookOf, type Verdict } from "./grades";

interface Props {
  verdict: Verdict;
  title?: string;
  /** What the move leads to, which gives nothing away; the better move; or both. */
  tells?: "outcome" | "advice" | "both";
}

/** What the coach says of a move: in a coached game, in a review, and when a mistake is retried. */
export function VerdictNote({ verdict, title, tells = "outcome" }: Props) {
  const lang = currentLang();
  const { text, advice, shot } = verdict;
  if (tells === "advice") {
    return (
      <Callout tone="good" icon={Lightbulb} title={title}>
        {advice[lang]}
      </Callout>
    );
  }
  const { tone = shot === "missed" ? "warn" : "info" } = lookOf(verdict);
  return (
    <Callout tone={tone} icon={tone === "good" ? Sparkles : undefined} title={title}>
      {tells === "both" ? `${text[lang]} ${advice[lang]}` : text[lang]}
    </Callout>
  );
}
