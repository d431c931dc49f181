import type { Route } from "../router";

export const routes: Route[] = [{ path: "/progress", load: () => import("./ProgressScreen") }];
