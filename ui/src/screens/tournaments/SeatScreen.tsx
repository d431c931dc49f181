import { inBrowser, useLoad } from "../../api";
import { localized } from "../../i18n";
import { Card, Form, Loaded, Page } from "../../kit";
import { navigate, type ScreenProps } from "../../router";
import { ownBoard } from "../../tournaments";
import { requestsFor } from "./requests";
import { texts } from "./texts";

/** A player's personal link. It asks first, since the organiser may only be trying it out. */
export default function SeatScreen({ params: { tournament: id = "", key = "" } }: ScreenProps) {
  const t = localized(texts);
  const requests = requestsFor(id);
  const load = useLoad((signal) => requests.seatOf(key, signal), [id, key]);

  async function sitDown() {
    const gameId = ownBoard(await requests.takeSeat(key))?.gameId;
    navigate(gameId ? `/game/${gameId}` : `/tournament/${id}`, { replace: true });
  }

  return (
    <Page title={t.yourLink} width="narrow">
      {inBrowser ? (
        <p>{t.watchingNeedsServer}</p>
      ) : (
        <Loaded from={load}>
          {({ name }) => (
            <Card title={t.areYou(name)}>
              <Form action={t.sitDown} onSubmit={sitDown}>
                <p class="muted">{t.aboutSeat}</p>
              </Form>
            </Card>
          )}
        </Loaded>
      )}
    </Page>
  );
}
