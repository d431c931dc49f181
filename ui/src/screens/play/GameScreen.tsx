import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../../api";
import { Board, playSound } from "../../board";
import { EngineNote, type Question, WhyNot } from "../../coach";
import { common, localized } from "../../i18n";
import { BoardLayout, Button, classes, ErrorState, Page, PanelSection } from "../../kit";
import { opposite } from "../../position";
import { navigate, type ScreenProps } from "../../router";
import { Actions } from "./Actions";
import { Advice, questionOn } from "./Advice";
import { Invitation, Offers } from "./friend";
import { type Game, isMyTurn, mySide, positionAfter } from "./game";
import { History } from "./History";
import { LastBoard, useKeptBoard } from "./LastBoard";
import { Pause, usePause } from "./Pause";
import { PlayerStrip } from "./PlayerStrip";
import { Status } from "./Status";
import { texts } from "./texts";
import { FixtureNote } from "./tournament";
import { useAdvice } from "./useAdvice";
import { type LiveGame, useLiveGame } from "./useLiveGame";
import "./play.css";

export default function GameScreen({ params }: ScreenProps) {
  const t = localized(texts);
  const { live, error, reload } = useLiveGame(params.id ?? "");
  if (!error) return live ? <GameBoard live={live} /> : <LastBoard gameId={params.id} />;
  const missing = error instanceof ApiError && [404, 422].includes(error.status);
  return (
    <Page title={missing ? t.notFound : t.game} width="narrow">
      <ErrorState error={error} onRetry={missing ? undefined : reload}>
        {missing && <p class="muted">{t.whyNotFound}</p>}
        <Button href="/">{t.newGame}</Button>
      </ErrorState>
    </Page>
  );
}

function GameBoard({ live }: { live: LiveGame }) {
  const { game } = live;
  const c = localized(common);
  const [flipped, setFlipped] = useState(false);
  const [halfMoves, browse] = useBrowsing(game);
  const advice = useAdvice(live);
  const pause = usePause(game);
  const [question, setQuestion] = useState<Question>();
  const ask = (number: number) => setQuestion(questionOn(game, number));
  useGameEvents(game);

  const latest = halfMoves === game.moves.length;
  const shown = positionAfter(game, halfMoves);
  const near = mySide(game) ?? "white";
  const bottom = flipped ? opposite(near) : near;
  useKeptBoard(game, bottom);
  if (question) {
    const close = () => setQuestion(undefined);
    const judge = (move: string, signal: AbortSignal) =>
      live.requests.whyNot(question.position.moves.length + 1, move, signal);
    return <WhyNot question={question} orientation={bottom} judge={judge} onClose={close} />;
  }
  const present = {
    legalMoves: isMyTurn(game) ? game.position.legal_moves : [],
    arrows: [...advice.arrows, ...pause.reminder],
    marks: advice.marks,
  };
  const board = (
    <Board
      variant={game.variant}
      orientation={bottom}
      pieces={shown.pieces}
      lastMove={shown.lastMove}
      {...(latest && (pause.board ?? present))}
      onMove={game.you.length && !game.outcome ? live.play : undefined}
      onFlip={() => setFlipped(!flipped)}
      above={<PlayerStrip game={game} color={opposite(bottom)} pieces={shown.pieces} />}
      below={<PlayerStrip game={game} color={bottom} pieces={shown.pieces} />}
    />
  );
  const paused = game.status === "paused";
  const title =
    isMyTurn(game) && game.opponent === "friend" ? c.yourMove : c.variants[game.variant];
  return (
    <BoardLayout
      fixed
      title={title}
      board={board}
      class={classes(
        "play",
        `play-${game.status}`,
        game.coach && "play-coached",
        live.sending && "play-sending",
      )}
    >
      {paused ? (
        <Pause live={live} pause={pause} onBoard={latest} onUse={() => browse(game.moves.length)} />
      ) : (
        <PanelSection shrink>
          <Status
            game={game}
            sending={live.sending}
            onReturn={latest ? undefined : () => browse(game.moves.length)}
          />
          {game.opponent === "computer" && !game.outcome && (
            <EngineNote variant={game.variant} isAwaited={game.status === "thinking"} />
          )}
          {game.status === "waiting" && <Invitation live={live} />}
          {game.tournament && <FixtureNote game={game} fixture={game.tournament} />}
          <Offers live={live} />
          <Advice game={game} advice={advice} onAsk={ask} />
        </PanelSection>
      )}
      <History game={game} halfMoves={halfMoves} onBrowse={browse} onAsk={ask} />
      {!paused && <Actions live={live} advice={advice} onHint={() => browse(game.moves.length)} />}
    </BoardLayout>
  );
}

/** How many half-moves are on the board. Whoever is at the latest one stays at the latest. */
function useBrowsing({ moves, you }: Game): [number, (halfMoves: number) => void] {
  const [earlier, setEarlier] = useState<number | null>(null);
  // A watcher may study in peace, but a player must see the move that awaits an answer.
  useEffect(() => {
    setEarlier((old) => (old === null || you.length || old >= moves.length ? null : old));
  }, [moves.length, you.length]);
  const browse = (halfMoves: number) => setEarlier(halfMoves < moves.length ? halfMoves : null);
  return [Math.min(earlier ?? moves.length, moves.length), browse];
}

/** Follows a rematch once it is agreed, and chimes at what may come while one looks away. */
function useGameEvents(game: Game): void {
  const before = useRef(game);
  useEffect(() => {
    const old = before.current;
    before.current = game;
    if (game.rematch_id && !old.rematch_id && game.you.length) navigate(`/game/${game.rematch_id}`);
    const joined = old.status === "waiting" && game.status !== "waiting";
    const offered = game.offer && !old.offer && !game.you.includes(game.offer.by);
    if (joined || offered || (game.outcome && !old.outcome)) playSound("notice", 300);
  }, [game]);
}
