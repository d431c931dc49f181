import { useRef } from "preact/hooks";
import { api, call, type Schemas, useLoad } from "../api";
import { useStored } from "../kit";
import { href, navigate, useQuery } from "../router";
import { type Game, gameOf, type Theme, useAskedVariant } from "./choices";

export const MODES = ["path", "rated", "mistakes"] as const;
export type Mode = (typeof MODES)[number];
export type Puzzle = Schemas["PuzzleView"];
export type Overview = Schemas["PuzzlesOverview"];

export interface Choice {
  variant: Game;
  mode: Mode;
  theme?: Theme;
}

export type Chooser = ReturnType<typeof useChoice>;

/** Which puzzles are being solved. It is in the address, so Back and reload keep it. */
export function useChoice() {
  const query = useQuery();
  const [asked, prefer] = useAskedVariant();
  const [lastMode, setLastMode] = useStored<Mode>("puzzleMode", "path");
  const theme = (query.get("theme") || undefined) as Theme | undefined;
  const mode = MODES.find((each) => each === query.get("mode")) ?? (theme ? "rated" : lastMode);
  const choice: Choice = { variant: gameOf(asked), mode, theme };
  return {
    ...choice,
    address: (more: { id?: string; after?: string }) => href("/puzzles", { ...choice, ...more }),
    change(changes: Partial<Choice>) {
      navigate(href("/puzzles", { ...choice, theme: undefined, ...changes }));
      if (changes.mode) setLastMode(changes.mode);
      if (changes.variant) prefer(changes.variant);
    },
  };
}

/** The puzzle in the address. Where that names none, the next one, which it then names. */
export function usePuzzle({ variant, mode, theme, address }: Chooser) {
  const query = useQuery();
  const id = query.get("id");
  const after = query.get("after") ?? undefined;
  const chosen = useRef<Puzzle | null>(null);

  async function choose(signal: AbortSignal) {
    const params = { query: { variant, mode, theme, after } };
    const puzzle = await call(api.GET("/api/v1/puzzles/next", { params, signal }));
    chosen.current = puzzle;
    if (puzzle && !signal.aborted) navigate(address({ id: puzzle.id }), { replace: true });
    return puzzle;
  }

  return useLoad(
    async (signal) => {
      if (!id) return choose(signal);
      if (chosen.current?.id === id) return chosen.current;
      const params = { path: { puzzle_id: id } };
      return call(api.GET("/api/v1/puzzles/{puzzle_id}", { params, signal }));
    },
    [variant, mode, theme, id, after],
  );
}

export function useOverview(variant: Game) {
  return useLoad(
    (signal) => call(api.GET("/api/v1/puzzles", { params: { query: { variant } }, signal })),
    [variant],
  );
}
