import { Copy, Share2, Trash2 } from "lucide-preact";
import { isOnThisComputer } from "../../api";
import { localized } from "../../i18n";
import { Button, Callout, confirm, copyText, IconButton, toast } from "../../kit";
import { currentPath, linkFor, navigate } from "../../router";
import { friendTexts } from "./friendTexts";
import { mySide } from "./game";
import type { LiveGame } from "./useLiveGame";
import "./friend.css";

/** The game's address, to send to whoever is to take the other seat. */
export function Invitation({ live: { requests, act } }: { live: LiveGame }) {
  const t = localized(friendTexts);
  const url = linkFor(currentPath());
  // Closing the share sheet rejects, and is no error.
  const share = () => navigator.share({ url }).catch(() => undefined);

  async function cancel() {
    const question = { title: t.cancelQuestion, text: t.aboutCancelling, action: t.cancel };
    if (!(await confirm({ ...question, danger: true }))) return;
    try {
      await requests.cancelInvitation();
      toast(t.cancelled);
      navigate("/", { replace: true });
    } catch (error) {
      await act(Promise.reject(error));
    }
  }

  return (
    <div class="play-invitation stack">
      <p>{t.sendLink}</p>
      <input
        readOnly
        value={url}
        aria-label={t.link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="play-share row one-line">
        <Button kind="primary" icon={Copy} wide onClick={() => copyText(url)}>
          {t.copyLink}
        </Button>
        {"share" in navigator && (
          <IconButton kind="plain" icon={Share2} label={t.share} onClick={share} />
        )}
        <IconButton kind="plain" icon={Trash2} label={t.cancel} onClick={cancel} />
      </div>
      {isOnThisComputer && <p class="muted small">{t.localLink}</p>}
    </div>
  );
}

/** An open offer, with the buttons that answer or withdraw it; or why there is none. */
export function Offers({ live: { game, requests, act } }: { live: LiveGame }) {
  const t = localized(friendTexts);
  const { offer, declined } = game;
  const side = mySide(game);
  if (!side) return null;
  if (game.left && !game.rematch_id) return <Callout>{t.left}</Callout>;
  if (!offer) return declined?.by === side ? <Callout>{t.declined[declined.kind]}</Callout> : null;

  const mine = offer.by === side;
  const answer = { draw: requests.draw, takeback: requests.takeBack, rematch: requests.rematch };
  return (
    <Callout tone={mine ? "info" : "warn"}>
      {(mine ? t.sent : t.received)[offer.kind]}
      <div class="play-answers row">
        {!mine && (
          <Button kind="primary" small onClick={() => act(answer[offer.kind](true, game))}>
            {t.accept}
          </Button>
        )}
        <Button small onClick={() => act(requests.decline(offer))}>
          {mine ? t.withdraw : t.decline}
        </Button>
      </div>
    </Callout>
  );
}
