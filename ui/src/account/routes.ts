import type { Route, Slot } from "../router";

export const routes: Route[] = [{ path: "/account", load: () => import("./AccountScreen") }];

export const headerItems: Slot[] = [{ order: 20, load: () => import("./AccountButton") }];
