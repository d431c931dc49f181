import { ApiError, api, call, patientApi, type Schemas } from "../api";
import type { Variant } from "../board";
import { type FlatGame, flatten, type Game } from "./game";
import type { Study } from "./study";

/** The server reads this much at once: more than any one game, and more games than it lists. */
const MOST_BYTES = 4_000_000;

export type Reading = Schemas["ReadGame"];

interface ReadOptions {
  variant?: Variant;
  fen?: string;
  number?: number;
}

/** What a file or a pasted text holds. */
export async function read(source: Blob, query: ReadOptions, signal?: AbortSignal) {
  // Read here, so that a file that cannot be read is not taken for a server that is away.
  const bytes = await source.slice(0, MOST_BYTES).arrayBuffer();
  const reading = await call(
    patientApi.POST("/api/v1/analysis/read", {
      params: { query },
      body: "",
      bodySerializer: () => bytes,
      headers: { "Content-Type": "application/octet-stream" },
      signal,
    }),
  );
  return { ...reading, has_more: reading.has_more || source.size > MOST_BYTES };
}

export async function readLibraryGame(id: string, signal: AbortSignal): Promise<FlatGame> {
  const params = { path: { game_id: id } };
  const file = await call(
    api.GET("/api/v1/library/games/{game_id}/pdn", { params, parseAs: "blob", signal }),
  );
  const { game, faults } = await read(file, {}, signal);
  if (game) return game;
  throw new ApiError(422, faults[0]?.code ?? "unexpected", faults[0]?.details);
}

export async function pdnOf(game: Game, signal?: AbortSignal): Promise<string> {
  const flat = flatten(game);
  const moves = flat.moves.map(({ path, captured, crowned_at, ...written }) => written);
  const body = { ...flat, moves };
  return (await call(patientApi.POST("/api/v1/analysis/write", { body, signal }))).pdn;
}

/**
 * Saves to the library: over the game that the study came from, unless that was played here or
 * has been deleted, or a copy is asked for.
 */
export async function save(study: Study, { asCopy = false } = {}): Promise<string> {
  const { edition, filing } = study;
  const body = { pdn: await pdnOf(study.game) };
  const replaced = filing.gameId && !asCopy && (await replace(filing.gameId, body));
  const { id } = replaced || (await call(patientApi.POST("/api/v1/library/games", { body })));
  study.filed(id, edition);
  return id;
}

async function replace(id: string, body: { pdn: string }) {
  try {
    const params = { path: { game_id: id } };
    return await call(api.PUT("/api/v1/library/games/{game_id}", { params, body }));
  } catch (error) {
    if (error instanceof ApiError && ["played_game", "not_found"].includes(error.code)) return null;
    throw error;
  }
}
