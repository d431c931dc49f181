import type { Move } from "./types";

/** For tests: a move by its text and its victims. `otherRoutes` take the same victims. */
export function move(text: string, victims = "", ...otherRoutes: string[]): Move {
  const captured = victims.split(" ").filter(Boolean);
  const routeOf = (each: string) => ({ path: each.split(/[-x:]/), captured, crowned_at: null });
  return { text, ...routeOf(text), routes: [text, ...otherRoutes].map(routeOf) };
}
