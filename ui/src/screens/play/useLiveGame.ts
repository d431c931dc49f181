import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ApiError, listen, type Schemas, useLoad, WRONG_CLAIM } from "../../api";
import { localized } from "../../i18n";
import { toast, toastError, useTimeout } from "../../kit";
import type { Move } from "../../position";
import { stored } from "../../storage";
import { type Game, isMyTurn, withMove } from "./game";
import { type Requests, requestsFor } from "./requests";
import { texts } from "./texts";

type View = Schemas["GameView"];

/** A move that the server has not confirmed after this long is shown as being sent. */
const OVERDUE_MS = 700;

/** A game on the screen, and the ways to act in it. */
export interface LiveGame {
  game: Game;
  /** The last move is the player's, and the server is late in confirming it. */
  sending: boolean;
  requests: Requests;
  play(move: Move): void;
  /** Shows the game that a request gives, or else why it failed. */
  act(request: Promise<View>): Promise<void>;
}

/** Loads a game, takes its free seat if it has one, and follows it live. */
export function useLiveGame(id: string): { live: LiveGame | null; error: unknown; reload(): void } {
  const requests = useMemo(() => requestsFor(id), [id]);
  const [game, setGame] = useState<Game | null>(null);
  const [gone, setGone] = useState<ApiError | null>(null);

  function show(view: View) {
    const received = { ...view, receivedAt: performance.now() };
    setGame((old) => (old && old.version > view.version ? old : received));
  }

  const first = useLoad(
    async (signal) => {
      const view = await requests.load(signal);
      // A tournament's player says by this that they have come.
      const isAwaited = view.you.some((side) => view.tournament?.arrived.includes(side) === false);
      const isFree = view.status === "waiting" && !view.you.length;
      show(isFree || (isAwaited && !view.outcome) ? await requests.takeSeat() : view);
    },
    [requests],
  );

  const loaded = game !== null;
  useEffect(() => {
    if (!loaded) return;
    return listen<View>(`/api/v1/games/${encodeURIComponent(id)}/live`, show, {
      onRefused: (code) => setGone(new ApiError(404, code === 4404 ? "not_found" : "unexpected")),
    });
  }, [id, loaded]);

  async function act(request: Promise<View>) {
    try {
      show(await request);
    } catch (error) {
      const { code, status } = Object(error);
      if (code === "out_of_date") toast(localized(texts).movedOn);
      // A pause that has ended was answered by a second tap, or in another tab.
      else if (code !== "not_paused") toastError(error);
      if (status === 409 && !WRONG_CLAIM.includes(code)) {
        await requests.load().then(show, toastError);
      }
    }
  }

  /** Sends a move along the route that was entered. False if it must wait for a new sign-in. */
  async function send({ number, move }: Unsent): Promise<boolean> {
    const request = requests.move(number, move.path.join(move.captured.length ? "x" : "-"));
    await act(request);
    return request.then(Boolean, (error) => !WRONG_CLAIM.includes(error.code));
  }

  const { unsent, sending, play } = useUnsentMove(id, game, send);
  const shown = game && unsent ? withMove(game, unsent) : game;
  const live = shown && { game: shown, sending, requests, play, act };
  const reload = gone ? () => location.reload() : first.reload;
  return { live, error: gone ?? first.error, reload };
}

interface Unsent {
  number: number;
  /** The position that it was played in. */
  fen: string;
  move: Move;
}

/** Keeps the player's move in the browser until the server has it, so that a reload loses none. */
function useUnsentMove(id: string, game: Game | null, send: (unsent: Unsent) => Promise<boolean>) {
  const kept = stored<Unsent | null>(`unsent.${id}`, null);
  const [unsent, setUnsent] = useState(kept.peek());
  const newest = useRef(unsent);
  const keep = (value: Unsent | null) => {
    newest.current = value;
    kept.value = value;
    setUnsent(value);
  };
  const due =
    game !== null &&
    isMyTurn(game) &&
    unsent?.number === game.moves.length + 1 &&
    unsent.fen === game.position.fen;

  useLayoutEffect(() => {
    if (!game?.you.length || !unsent) return;
    // By now the player may have made the next move.
    const forget = () => newest.current === unsent && keep(null);
    if (due) void send(unsent).then((settled) => settled && forget());
    else forget();
  }, [unsent, due, game === null]);

  const [overdue, setOverdue] = useState<Unsent | null>(null);
  useTimeout(() => setOverdue(unsent), due ? OVERDUE_MS : null, [unsent]);

  return {
    unsent: due ? unsent.move : null,
    sending: due && overdue === unsent,
    play: (move: Move) =>
      game && keep({ number: game.moves.length + 1, fen: game.position.fen, move }),
  };
}
