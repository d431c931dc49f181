import type { Route, Slot } from "../router";

export const routes: Route[] = [
  { path: "/learn", load: () => import("./CourseScreen") },
  { path: "/learn/:variant/:step", load: () => import("./StepScreen") },
];

export const homeCards: Slot[] = [{ order: 10, load: () => import("./NextStepCard") }];
