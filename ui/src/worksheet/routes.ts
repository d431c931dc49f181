import type { Route } from "../router";

export const routes: Route[] = [{ path: "/worksheet", load: () => import("./WorksheetScreen") }];
