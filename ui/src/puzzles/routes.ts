import type { Route } from "../router";

export const routes: Route[] = [{ path: "/puzzles", load: () => import("./PuzzlesScreen") }];
