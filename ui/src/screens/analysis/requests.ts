import { call, patientApi, type Schemas } from "../../api";
import type { Variant } from "../../position";
import { flatten, type Game } from "./game";

/** The server reads this much at once: more than any one game, and more games than it lists. */
const MOST_BYTES = 4_000_000;

export type Reading = Schemas["ReadGame"];

interface ReadOptions {
  variant?: Variant;
  fen?: string;
  number?: number;
  encoding?: string;
  corrections?: string[];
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

/** A game as the server takes it, without what it works out by itself. */
export function treeOf(game: Game) {
  const flat = flatten(game);
  const moves = flat.moves.map(({ path, captured, crowned_at, ...written }) => written);
  return { ...flat, moves };
}

export async function pdnOf(game: Game, signal?: AbortSignal): Promise<string> {
  const body = treeOf(game);
  return (await call(patientApi.POST("/api/v1/analysis/write", { body, signal }))).pdn;
}
