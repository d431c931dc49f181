import type { Route, Slot } from "../router";

export const routes: Route[] = [{ path: "/profiles", load: () => import("./ProfilesScreen") }];

export const headerItems: Slot[] = [{ order: 10, load: () => import("./ProfileMenu") }];
