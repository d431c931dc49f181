import type { Route } from "../router";

export const routes: Route[] = [{ path: "/rules", load: () => import("./RulesScreen") }];
