import type { Route } from "../router";

export const routes: Route[] = [{ path: "/analysis", load: () => import("./AnalysisScreen") }];
