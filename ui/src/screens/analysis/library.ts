import { ApiError, api, call, patientApi } from "../../api";
import { currentLang } from "../../i18n";
import { unflatten } from "./game";
import { treeOf } from "./requests";
import { Study } from "./study";

export async function openFromLibrary(gameId: string, signal: AbortSignal): Promise<Study> {
  const { game, version } = await stored(gameId, signal);
  return new Study(unflatten(game), { gameId, version, unsaved: false });
}

/** A copy of a game with its review written in, as marks, comments and variations. */
export async function openReviewed(gameId: string, signal: AbortSignal): Promise<Study> {
  const params = { path: { game_id: gameId }, query: { lang: currentLang() } };
  const game = await call(api.GET("/api/v1/reviews/{game_id}/annotated", { params, signal }));
  return new Study(unflatten(game));
}

/** Takes back a study's "Saved" if the library's game has since been deleted or changed. */
export async function checkSaved(study: Study): Promise<void> {
  const { filing } = study;
  if (!filing.gameId || filing.unsaved) return;
  const found = await unless(["not_found"], stored(filing.gameId));
  if (study.filing === filing && (!found || found.version !== filing.version)) study.unfiled();
}

/**
 * Sees to it that the library has the study, and returns its id there. It replaces the game that
 * it came from, unless that was played here or has been changed since: then it becomes a copy.
 */
export async function save(study: Study, { asCopy = false } = {}): Promise<string> {
  await checkSaved(study);
  const { gameId, version, unsaved } = study.filing;
  if (gameId && !unsaved) return gameId;

  const { edition } = study;
  const tree = treeOf(study.game);
  const replaced = gameId && version && !asCopy && (await replace(gameId, { tree, version }));
  const saved =
    replaced || (await call(patientApi.POST("/api/v1/library/games", { body: { tree } })));
  study.filed(saved.id, saved.version, edition);
  return saved.id;
}

function stored(id: string, signal?: AbortSignal) {
  const params = { path: { game_id: id } };
  return call(api.GET("/api/v1/library/games/{game_id}", { params, signal }));
}

function replace(id: string, body: { tree: ReturnType<typeof treeOf>; version: number }) {
  const params = { path: { game_id: id } };
  const request = call(api.PUT("/api/v1/library/games/{game_id}", { params, body }));
  return unless(["played_game", "out_of_date", "not_found"], request);
}

/** The answer, or undefined where the server refuses with one of these codes. */
async function unless<T>(codes: string[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof ApiError && codes.includes(error.code)) return undefined;
    throw error;
  }
}
