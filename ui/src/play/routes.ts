import type { Route, Slot } from "../router";

export const routes: Route[] = [
  { path: "/play", load: () => import("./StartScreen") },
  { path: "/game/:id", load: () => import("./GameScreen") },
];

export const homeCards: Slot[] = [{ order: 0, load: () => import("./ContinueCard") }];
