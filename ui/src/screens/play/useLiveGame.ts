import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ApiError, listen, pause, type Schemas, useLoad } from "../../api";
import { toastError } from "../../kit";
import type { Move } from "../../position";
import { stored } from "../../storage";
import { type Game, withMove } from "./game";
import { type Requests, requestsFor } from "./requests";

type View = Schemas["GameView"];

/** The server speaks at least every 25 seconds. */
const SILENCE_MS = 40_000;
const RESEND_AFTER_MS = 3000;
/** Refusals that only mean that this tab is behind. */
const OUT_OF_DATE = ["out_of_date", "not_paused"];

/** A game on the screen, and the ways to act in it. */
export interface LiveGame {
  game: Game;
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
      show(view.status === "waiting" && !view.you.length ? await requests.takeSeat() : view);
    },
    [requests],
  );

  const loaded = game !== null;
  useEffect(() => {
    if (!loaded) return;
    return listen<View>(`/api/v1/games/${encodeURIComponent(id)}/live`, show, {
      silenceMs: SILENCE_MS,
      onRefused: (code) => setGone(new ApiError(404, code === 4404 ? "not_found" : "unexpected")),
    });
  }, [id, loaded]);

  async function act(request: Promise<View>) {
    try {
      show(await request);
    } catch (error) {
      if (!(error instanceof ApiError && OUT_OF_DATE.includes(error.code))) toastError(error);
      if (error instanceof ApiError && error.status === 409)
        await requests.load().then(show, toastError);
    }
  }

  const { unsent, play } = useUnsentMove(id, game, ({ number, move }) =>
    act(deliver(requests, number, move)),
  );
  const live = game && { game: unsent ? withMove(game, unsent) : game, requests, play, act };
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
function useUnsentMove(id: string, game: Game | null, send: (unsent: Unsent) => Promise<void>) {
  const kept = stored<Unsent | null>(`unsent.${id}`, null);
  const [unsent, setUnsent] = useState(kept.peek());
  const newest = useRef(unsent);
  const keep = (value: Unsent | null) => {
    newest.current = value;
    kept.value = value;
    setUnsent(value);
  };
  const due =
    game?.status === "playing" &&
    unsent?.number === game.moves.length + 1 &&
    unsent.fen === game.position.fen;

  useLayoutEffect(() => {
    if (!game || !unsent) return;
    // By now the player may have made the next move.
    const forget = () => newest.current === unsent && keep(null);
    if (due) void send(unsent).then(forget);
    else forget();
  }, [unsent, due, game === null]);

  return {
    unsent: due ? unsent.move : null,
    play: (move: Move) =>
      game && keep({ number: game.moves.length + 1, fen: game.position.fen, move }),
  };
}

/** Sends a move, along the route that was entered, until the server stores or refuses it. */
async function deliver(requests: Requests, number: number, move: Move): Promise<View> {
  for (;;) {
    try {
      return await requests.move(number, move.path.join(move.captured.length ? "x" : "-"));
    } catch (error) {
      if (!(error instanceof ApiError && [429, 503].includes(error.status))) throw error;
      toastError(error);
      await pause(RESEND_AFTER_MS);
    }
  }
}
