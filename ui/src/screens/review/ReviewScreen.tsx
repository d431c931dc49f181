import { GraduationCap } from "lucide-preact";
import { localized } from "../../i18n";
import { Button, Empty, Loaded, Page } from "../../kit";
import { currentPath, currentQuery, navigate, type ScreenProps } from "../../router";
import { COLORS } from "./model";
import { Retry } from "./Retry";
import { Status } from "./Status";
import { texts } from "./texts";
import { useReview } from "./useReview";
import { Walkthrough } from "./Walkthrough";
import "./review.css";

export default function ReviewScreen({ params }: ScreenProps) {
  const t = localized(texts);
  const query = currentQuery();
  const id = params.id ?? "";
  // In the address, so that a reload neither ends a review nor restarts a stopped one.
  const stopped = query.has("stopped");
  const retried = COLORS.find((color) => color === query.get("retry"));
  const { review, progress, failure } = useReview(id, stopped);
  const setStopped = (stop: boolean) =>
    navigate(stop ? "?stopped=1" : currentPath(), { replace: true });

  return (
    <Loaded from={review}>
      {(data) => {
        if (!data.total) {
          return (
            <Page title={t.title}>
              <Empty
                icon={GraduationCap}
                title={t.noMoves}
                action={<Button href="/games">{t.toGames}</Button>}
              />
            </Page>
          );
        }
        if (retried && data.done === data.total) {
          return <Retry key={retried} id={id} review={data} color={retried} />;
        }
        const reached = progress ?? data;
        return (
          <Walkthrough id={id} review={data} chances={reached.chances} onDiscard={review.reload}>
            {data.done < data.total && (
              <Status
                progress={reached}
                stopped={stopped}
                failure={failure}
                onStop={setStopped}
                onRetry={review.reload}
              />
            )}
          </Walkthrough>
        );
      }}
    </Loaded>
  );
}
