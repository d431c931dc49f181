import { Users } from "lucide-preact";
import { useServerStatus } from "../../api";
import { ALL_HOMEWORK, HomeworkRow, homeworkTexts, isToDo, useMemberships } from "../../homework";
import { localized } from "../../i18n";
import { Card, LinkCard, preferredVariant } from "../../kit";
import { texts } from "./texts";

const SHOWN = 3;

/** A pupil's homework, the soonest due first. Somebody who is in no class sees nothing here. */
export function HomeworkCard() {
  const t = localized(texts);
  const h = localized(homeworkTexts);
  const memberships = useMemberships().data ?? [];
  const toDo = memberships
    .flatMap(({ homework }) => homework.filter(isToDo))
    .sort((a, b) => a.task.due_on.localeCompare(b.task.due_on));
  if (!memberships.length) return null;
  if (!toDo.length) {
    return (
      <LinkCard href={ALL_HOMEWORK} icon={Users} title={memberships.map((m) => m.name).join(", ")}>
        {t.noHomework}
      </LinkCard>
    );
  }
  return (
    <Card class="home-homework">
      <div class="spread">
        <h2>{h.homework}</h2>
        <a href={ALL_HOMEWORK}>{t.allHomework(toDo.length)}</a>
      </div>
      <div>
        {toDo.slice(0, SHOWN).map((each) => (
          <HomeworkRow key={each.task.id} homework={each} />
        ))}
      </div>
      <a class="small" href={ALL_HOMEWORK}>
        {h.whatCoachSees}
      </a>
    </Card>
  );
}

/** Only a public server has classes that are joined by a code. */
export function JoinCard() {
  const h = localized(homeworkTexts);
  if (!useServerStatus(preferredVariant()).isPublic) return null;
  return (
    <LinkCard href="/join" icon={Users} title={h.join}>
      {h.aboutJoining}
    </LinkCard>
  );
}
