import type { Route } from "../router";

export const routes: Route[] = [{ path: "/games", load: () => import("./GamesScreen") }];
