import { useEffect, useState } from "preact/hooks";
import type { Move } from "../../position";
import { currentQuery } from "../../router";
import { stored } from "../../storage";
import type { Aim } from "./requests";

export interface Work {
  aim: Aim;
  moves: Move[];
  exact: boolean;
  words: Record<"task" | "hint" | "done", string>;
}

const kept = stored<{ query: string; work: Work } | null>("lessons.unsaved", null);

/** What was on this screen when the page was reloaded, or a phone put it away. */
export function useInterruptedWork(): Work | undefined {
  const last = kept.peek();
  return useState(last?.query === String(currentQuery()) ? last.work : undefined)[0];
}

/** Keeps the work in the browser until the screen is left. */
export function useKeptWork(work: Work): void {
  const query = String(currentQuery());
  useEffect(() => {
    kept.value = work.moves.length ? { query, work } : null;
    return () => {
      kept.value = null;
    };
  }, [JSON.stringify(work)]);
}
