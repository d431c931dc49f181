import { Hourglass } from "lucide-preact";
import { api, call, useLoad } from "../../api";
import { common, localized } from "../../i18n";
import { LinkCard } from "../../kit";
import { texts } from "./texts";

/** The invitations that nobody has taken up. Each leads to its link, and the way to cancel it. */
export function InvitationCards() {
  const t = localized(texts);
  const c = localized(common);
  const params = { query: { waiting: true } };
  const open = useLoad((signal) => call(api.GET("/api/v1/games", { params, signal })), []).data;
  return (
    <>
      {open?.map(({ id, variant }) => (
        <LinkCard key={id} href={`/game/${id}`} icon={Hourglass} title={t.invitation}>
          {c.variants[variant]} · {t.nobodyYet}
        </LinkCard>
      ))}
    </>
  );
}
