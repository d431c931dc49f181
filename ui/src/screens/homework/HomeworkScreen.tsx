import { LogOut, Users } from "lucide-preact";
import { api, call, useServerStatus, visitor } from "../../api";
import {
  HomeworkRow,
  homeworkTexts,
  isToDo,
  type Membership,
  useMemberships,
} from "../../homework";
import { localized } from "../../i18n";
import { Button, Callout, Card, confirm, Empty, Loaded, Page, toastError } from "../../kit";
import { texts } from "./texts";
import { WhatCoachSees } from "./WhatCoachSees";

/** A pupil's classes: the homework, what the coach sees, and the way out. */
export default function HomeworkScreen() {
  const t = localized(texts);
  const h = localized(homeworkTexts);
  const load = useMemberships();
  const { isPublic } = useServerStatus("international");
  const join = isPublic && <Button href="/join">{h.join}</Button>;
  return (
    <Page title={h.homework} width="narrow">
      <Loaded from={load}>
        {(memberships) =>
          memberships.length ? (
            <>
              {memberships.map((each) => (
                <Class key={each.id} joined={each} onLeft={load.reload} />
              ))}
              <Card>
                <WhatCoachSees />
                {isPublic === false && <p class="muted small">{t.shared}</p>}
                {isPublic && visitor.value?.name === null && (
                  <Callout>
                    {t.guest} <a href="/account">{t.toAccount}</a>
                  </Callout>
                )}
              </Card>
              {join}
            </>
          ) : (
            <Empty icon={Users} title={t.noClass} action={join}>
              {t.aboutNoClass}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Class({ joined, onLeft }: { joined: Membership; onLeft: () => void }) {
  const t = localized(texts);
  const toDo = joined.homework.filter(isToDo);
  const earlier = joined.homework.filter((each) => !isToDo(each) && each.task.total).reverse();
  const rows = (list: Membership["homework"]) =>
    list.map((each) => <HomeworkRow key={each.task.id} homework={each} />);

  async function leave() {
    const text = joined.made_by_coach ? `${t.aboutLeaving} ${t.changePassword}` : t.aboutLeaving;
    const question = { title: t.leaveQuestion(joined.name), text, action: t.leave, danger: true };
    if (!(await confirm(question))) return;
    const params = { path: { class_id: joined.id } };
    await call(api.DELETE("/api/v1/memberships/{class_id}", { params })).then(onLeft, toastError);
  }

  return (
    <Card title={<bdi>{joined.name}</bdi>}>
      <p class="muted small">{t.who(joined.coach, joined.pupil_name)}</p>
      {toDo.length ? (
        <div>{rows(toDo)}</div>
      ) : (
        <Callout tone={earlier.length ? "good" : "info"}>
          {earlier.length ? t.nothingToDo : t.nothingSet}
        </Callout>
      )}
      {earlier.length > 0 && (
        <details>
          <summary>{t.earlier(earlier.length)}</summary>
          {rows(earlier)}
        </details>
      )}
      {joined.made_by_coach && <p class="muted small">{t.canReset}</p>}
      <div>
        <Button small icon={LogOut} onClick={leave}>
          {t.leave}
        </Button>
      </div>
    </Card>
  );
}
