import { ApiError, api, call, patientApi } from "../../api";
import { unflatten } from "./game";
import { pdnOf, read } from "./requests";
import { Study } from "./study";

export async function openFromLibrary(gameId: string, signal: AbortSignal): Promise<Study> {
  const text = await storedText(gameId, signal);
  const { game, faults } = await read(new Blob([text]), {}, signal);
  if (!game) throw new ApiError(422, faults[0]?.code ?? "unexpected", faults[0]?.details);
  return new Study(unflatten(game), { gameId, digest: digestOf(text), unsaved: false });
}

/**
 * Sees to it that the library has the study, and returns its id there. It replaces the game that
 * it came from, unless that was played here or has been changed since: then it becomes a copy.
 */
export async function save(study: Study, { asCopy = false } = {}): Promise<string> {
  const { edition, filing } = study;
  const { gameId } = filing;
  const stored = gameId ? await storedDigest(gameId) : undefined;
  if (gameId && stored !== undefined && !filing.unsaved) return gameId;

  const body = { pdn: await pdnOf(study.game) };
  const replaced = gameId && !asCopy && stored === filing.digest && (await replace(gameId, body));
  const { id } = replaced || (await call(patientApi.POST("/api/v1/library/games", { body })));
  study.filed(id, await storedDigest(id), edition);
  return id;
}

function replace(id: string, body: { pdn: string }) {
  const params = { path: { game_id: id } };
  const request = call(api.PUT("/api/v1/library/games/{game_id}", { params, body }));
  return unless("played_game", request);
}

function storedText(id: string, signal?: AbortSignal): Promise<string> {
  const params = { path: { game_id: id } };
  return call(api.GET("/api/v1/library/games/{game_id}/pdn", { params, parseAs: "text", signal }));
}

const storedDigest = (id: string) => unless("not_found", storedText(id).then(digestOf));

/** The answer, or undefined where the server refuses with this code. */
async function unless<T>(code: string, request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof ApiError && error.code === code) return undefined;
    throw error;
  }
}

/** FNV-1a. The browser's own digests are missing on plain HTTP, which a home network has. */
function digestOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
