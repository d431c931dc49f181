import { Flag, Handshake, Lightbulb, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { common, localized } from "../../i18n";
import { Button, confirm, IconButton, PanelSection } from "../../kit";
import { canTakeBack, isMyTurn } from "./game";
import { texts } from "./texts";
import type { AdviceState } from "./useAdvice";
import type { LiveGame } from "./useLiveGame";

interface Props {
  live: LiveGame;
  advice: AdviceState;
  onHint: () => void;
}

/** What a player can do besides moving. */
export function Actions(props: Props) {
  const { game } = props.live;
  if (game.outcome) return <AfterGame live={props.live} />;
  return game.you.length && game.status !== "waiting" ? <InGame {...props} /> : null;
}

function InGame({ live: { game, requests, act }, advice, onHint }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const [askingDraw, setAskingDraw] = useState(false);
  const offered = game.offer !== null && game.you.includes(game.offer.by);

  async function offerDraw() {
    const local = game.opponent === "local";
    if (local && !(await confirm({ title: t.agreeDrawQuestion, action: t.agreeDraw }))) return;
    setAskingDraw(true);
    await act(requests.draw());
    setAskingDraw(false);
  }

  async function resign() {
    const title = game.opponent === "local" ? t.resigns[game.position.turn] : t.resignQuestion;
    if (await confirm({ title, action: t.resign, danger: true })) await act(requests.resign());
  }

  function hint() {
    onHint();
    advice.nextHint();
  }

  return (
    <PanelSection tools>
      <Button
        kind="quiet"
        icon={Undo2}
        disabled={!canTakeBack(game) || offered}
        onClick={() => act(requests.takeBack(game))}
      >
        {t.takeBack}
      </Button>
      {game.opponent !== "friend" && (
        <Button
          kind="quiet"
          icon={Lightbulb}
          disabled={!isMyTurn(game)}
          busy={advice.hintLoading}
          onClick={hint}
        >
          {c.hint}
        </Button>
      )}
      <Button
        kind="quiet"
        icon={Handshake}
        disabled={offered}
        busy={askingDraw}
        title={t.offerDrawInFull}
        onClick={offerDraw}
      >
        {t.offerDraw}
      </Button>
      <Button kind="quiet" icon={Flag} onClick={resign}>
        {t.resign}
      </Button>
    </PanelSection>
  );
}

function AfterGame({ live: { game, requests, act } }: { live: LiveGame }) {
  const t = localized(texts);
  const c = localized(common);
  const plays = game.you.length > 0;
  return (
    <PanelSection actions>
      {game.opponent !== "friend" && canTakeBack(game) && (
        <IconButton
          kind="plain"
          icon={Undo2}
          label={t.takeBack}
          onClick={() => act(requests.takeBack(game))}
        />
      )}
      {game.rematch_id && (
        <Button kind="primary" href={`/game/${game.rematch_id}`}>
          {t.toRematch}
        </Button>
      )}
      {plays && !game.rematch_id && !game.offer && (
        <Button kind="primary" onClick={() => act(requests.rematch())}>
          {t.rematch}
        </Button>
      )}
      {plays && game.moves.length > 0 && (
        <Button href={`/analysis/review/${game.id}`}>{c.review}</Button>
      )}
    </PanelSection>
  );
}
