import { Plus, Trophy } from "lucide-preact";
import { api, call, useLoad } from "../../api";
import { common, localized } from "../../i18n";
import { Button, Empty, LinkCard, Loaded, Page } from "../../kit";
import { stageText, texts } from "./texts";

export default function TournamentsScreen() {
  const t = localized(texts);
  const c = localized(common);
  const load = useLoad((signal) => call(api.GET("/api/v1/tournaments", { signal })), []);
  const add = (
    <Button kind="primary" icon={Plus} href="/teach/tournaments/new">
      {t.newTournament}
    </Button>
  );
  return (
    <Page title={t.tournaments} width="narrow" actions={add}>
      <Loaded from={load}>
        {(all) =>
          all.length ? (
            <div class="stack">
              {all.map((each) => (
                <LinkCard
                  key={each.id}
                  href={`/tournament/${each.id}`}
                  icon={Trophy}
                  title={each.name}
                >
                  {[
                    c.variants[each.variant],
                    t.systems[each.system],
                    t.playerCount(each.players),
                    stageText(each, each.paired),
                  ].join(" · ")}
                </LinkCard>
              ))}
            </div>
          ) : (
            <Empty icon={Trophy} title={t.noneYet}>
              {t.about}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
