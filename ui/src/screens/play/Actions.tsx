import { Flag, Handshake, Lightbulb, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { common, localized } from "../../i18n";
import { Button, confirm, IconButton, PanelSection } from "../../kit";
import { canTakeBack, isMyTurn } from "./game";
import { texts } from "./texts";
import { AfterFixture } from "./tournament";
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
  if (game.outcome && game.tournament)
    return <AfterFixture game={game} fixture={game.tournament} />;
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
    await act(requests.draw(false));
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
      {!game.tournament && (
        <Button
          kind="quiet"
          icon={Undo2}
          disabled={!canTakeBack(game) || offered}
          onClick={() => act(requests.takeBack(false, game))}
        >
          {t.takeBack}
        </Button>
      )}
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
  // Where the players ended the game, and not the rules, there is no move to blame.
  const resumes = !game.position.outcome;
  const declined = game.declined && game.you.includes(game.declined.by);
  const noRematch = declined || game.left !== null;

  async function undo() {
    const text = game.outcome?.reason === "time" ? t.aboutResumingUntimed : t.aboutResuming;
    const question = resumes
      ? { title: t.resumeQuestion, text, action: t.resume }
      : { title: t.takeBackQuestion, text: t.aboutTakingBack, action: t.takeBack };
    if (!(await confirm(question))) return;
    await act(resumes ? requests.resume(game) : requests.takeBack(false, game));
  }

  return (
    <PanelSection actions>
      {game.opponent !== "friend" && (resumes || canTakeBack(game)) && (
        <IconButton
          kind="plain"
          icon={Undo2}
          label={resumes ? t.resume : t.takeBack}
          onClick={undo}
        />
      )}
      {game.rematch_id && (
        <Button kind="primary" href={`/game/${game.rematch_id}`}>
          {t.toRematch}
        </Button>
      )}
      {plays && !game.rematch_id && !game.offer && noRematch && (
        <Button kind="primary" href="/">
          {t.newGame}
        </Button>
      )}
      {plays && !game.rematch_id && !game.offer && !noRematch && (
        <Button kind="primary" onClick={() => act(requests.rematch(false))}>
          {t.rematch}
        </Button>
      )}
      {plays && game.moves.length > 0 && (
        <Button href={`/analysis/review/${game.id}`}>{c.review}</Button>
      )}
    </PanelSection>
  );
}
