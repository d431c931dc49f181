import { Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { askRules, useLoad } from "../../api";
import { localized } from "../../i18n";
import { Button, Empty, Loaded, Page } from "../../kit";
import type { Color } from "../../position";
import { currentPath } from "../../router";
import { Attempt } from "./Attempt";
import { fenAfter, mistakesOf, type Review } from "./model";
import { texts } from "./texts";

interface Props {
  id: string;
  review: Review;
  color: Color;
}

/** One side's mistakes, one after another, each to be played again. */
export function Retry({ id, review, color }: Props) {
  const t = localized(texts);
  const mistakes = mistakesOf(review, color);
  const [results, setResults] = useState<boolean[]>([]);
  const positions = useLoad(
    (signal) =>
      Promise.all(
        mistakes.map(({ number }) =>
          askRules({ variant: review.variant, fen: fenAfter(review, number - 1) }, signal),
        ),
      ),
    [review],
  );
  const mistake = mistakes[results.length];
  if (mistake) {
    return (
      <Loaded from={positions}>
        {({ [results.length]: position }) =>
          position && (
            <Attempt
              key={mistake.number}
              {...{ id, review, mistake, position }}
              heading={t.mistakeNumber(results.length + 1, mistakes.length)}
              onDone={(solved) => setResults([...results, solved])}
            />
          )
        }
      </Loaded>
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
            <Button kind="primary" href={currentPath()}>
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
