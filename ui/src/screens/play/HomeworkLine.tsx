import { ALL_HOMEWORK, homeworkTexts, useMemberships } from "../../homework";
import { localized } from "../../i18n";

/** Where a finished game leaves the homework that it was a part of. */
export function HomeworkLine({ gameId }: { gameId: string }) {
  const h = localized(homeworkTexts);
  const found = useMemberships()
    .data?.flatMap(({ homework }) => homework)
    .find(({ items }) => items.some(({ key }) => key === gameId));
  if (!found) return null;
  return (
    <p class="small">
      <a href={ALL_HOMEWORK}>
        {h.homework}: {h.outOf(found.mark.done, found.task.total)}
      </a>
    </p>
  );
}
