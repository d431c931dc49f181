import { href } from "../../router";

export const lessonAddress = (id: number) => `/lessons/${id}`;
export const solvingAddress = (id: number, number?: number) =>
  href(`/lessons/${id}/solve`, { exercise: number });
