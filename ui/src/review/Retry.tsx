import { Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Color } from "../board";
import { useTexts } from "../i18n";
import { Button, Empty, Page } from "../kit";
import { Attempt } from "./Attempt";
import { mistakesOf, type Review } from "./model";
import { texts } from "./texts";

interface Props {
  id: string;
  review: Review;
  color: Color;
}

/** One side's mistakes, one after another, each to be played again. */
export function Retry({ id, review, color }: Props) {
  const t = useTexts(texts);
  const mistakes = mistakesOf(review, color);
  const [results, setResults] = useState<boolean[]>([]);
  const mistake = mistakes[results.length];
  if (mistake) {
    return (
      <Attempt
        key={mistake.number}
        id={id}
        review={review}
        color={color}
        mistake={mistake}
        heading={t.mistakeNumber(results.length + 1, mistakes.length)}
        onDone={(solved) => setResults([...results, solved])}
      />
    );
  }
  const solved = results.filter(Boolean).length;
  return (
    <Page title={t.retryMine} width="narrow">
      <Empty
        icon={Trophy}
        title={mistakes.length ? t.corrected(solved, mistakes.length) : t.nothingToRetry}
        action={
          <div class="row">
            <Button kind="primary" href={location.pathname}>
              {t.backToReview}
            </Button>
            {solved < mistakes.length && (
              <Button onClick={() => setResults([])}>{t.onceMore}</Button>
            )}
          </div>
        }
      />
    </Page>
  );
}
