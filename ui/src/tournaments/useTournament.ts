import { useEffect, useState } from "preact/hooks";
import {
  ApiError,
  api,
  call,
  inBrowser,
  listen,
  type Schemas,
  useLoad,
  useServerStatus,
} from "../api";
import { preferredVariant, toastError } from "../kit";

type Own = Schemas["OwnTournament"];

export type Tournament = Own & {
  /** When this view arrived, by `performance.now()`: its countdown runs from there. */
  receivedAt: number;
};

export interface LiveTournament {
  tournament: Tournament;
  /** Whether there is a server that others can reach. */
  isPublic: boolean;
  /** Shows the tournament that a request gives. */
  show(view: Own): void;
  /** Like `show`, but for a request that may fail, which it then says. */
  act(request: Promise<Own>): Promise<void>;
  load(): Promise<Own>;
}

/** Loads a tournament, and follows it live where there is a server. */
export function useTournament(id: string) {
  const [tournament, setTournament] = useState<Tournament | null>(null);
  const [gone, setGone] = useState<ApiError | null>(null);
  const isPublic = useServerStatus(preferredVariant()).isPublic ?? false;

  /** The live connection sends what is the same for all, without the visitor's own part. */
  function show(view: Own) {
    const receivedAt = performance.now();
    setTournament((old) =>
      old && old.version > view.version ? old : { ...old, ...view, receivedAt },
    );
  }

  const params = { path: { tournament_id: id } };
  const load = (signal?: AbortSignal) =>
    call(api.GET("/api/v1/tournaments/{tournament_id}", { params, signal }));
  const first = useLoad((signal) => load(signal).then(show), [id]);

  const follows = tournament !== null && !inBrowser;
  useEffect(() => {
    if (!follows) return;
    return listen<Own>(`/api/v1/tournaments/${encodeURIComponent(id)}/live`, show, {
      onRefused: (code) => setGone(new ApiError(404, code === 4404 ? "not_found" : "unexpected")),
    });
  }, [id, follows]);

  const act = (request: Promise<Own>) => request.then(show, toastError);
  const live: LiveTournament | null = tournament && { tournament, isPublic, show, act, load };
  return { live, error: gone ?? first.error, reload: first.reload };
}

/** The visitor's board in the latest round, with the online game that is on there now. */
export function ownBoard({ players, pairings, you }: Own) {
  const name = players.find(({ id }) => id === you)?.name;
  const boards = pairings.at(-1)?.boards ?? [];
  const index = boards.findIndex(({ white, black }) => white === name || black === name);
  const board = boards[index];
  if (!board) return undefined;
  const color: "white" | "black" = board.white === name ? "white" : "black";
  return {
    place: index + 1,
    color,
    opponent: color === "white" ? board.black : board.white,
    isOver: board.games.every(({ result }) => result),
    gameId: board.games.find(({ game_id, result }) => game_id && !result)?.game_id ?? undefined,
  };
}
