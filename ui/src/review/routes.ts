import type { Route } from "../router";

export const routes: Route[] = [
  { path: "/analysis/review/:id", load: () => import("./ReviewScreen") },
];
