import type { Route } from "../router";

export const routes: Route[] = [{ path: "/editor", load: () => import("./EditorScreen") }];
