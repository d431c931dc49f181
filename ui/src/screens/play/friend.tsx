import { Copy, Share2 } from "lucide-preact";
import { localized } from "../../i18n";
import { Button, Callout, copyText, IconButton } from "../../kit";
import { friendTexts } from "./friendTexts";
import { mySide } from "./game";
import type { LiveGame } from "./useLiveGame";
import "./friend.css";

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The game's address, to send to whoever is to take the other seat. */
export function Invitation() {
  const t = localized(friendTexts);
  const url = location.origin + location.pathname;
  // Closing the share sheet rejects, and is no error.
  const share = () => navigator.share({ url }).catch(() => undefined);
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
      </div>
      {THIS_COMPUTER.test(location.hostname) && <p class="muted small">{t.localLink}</p>}
    </div>
  );
}

/** An open offer, with the buttons that answer or withdraw it; or that one's own was declined. */
export function Offers({ live: { game, requests, act } }: { live: LiveGame }) {
  const t = localized(friendTexts);
  const { offer, declined } = game;
  const side = mySide(game);
  if (!side) return null;
  if (!offer) return declined?.by === side ? <Callout>{t.declined[declined.kind]}</Callout> : null;

  const mine = offer.by === side;
  const accept = {
    draw: requests.draw,
    takeback: () => requests.takeBack(game),
    rematch: requests.rematch,
  }[offer.kind];
  return (
    <Callout tone={mine ? "info" : "warn"}>
      {(mine ? t.sent : t.received)[offer.kind]}
      <div class="play-answers row">
        {!mine && (
          <Button kind="primary" small onClick={() => act(accept())}>
            {t.accept}
          </Button>
        )}
        <Button small onClick={() => act(requests.decline())}>
          {mine ? t.withdraw : t.decline}
        </Button>
      </div>
    </Callout>
  );
}
