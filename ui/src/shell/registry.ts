import type { Route, ScreenModule, Slot } from "../router/types";

const modules = Object.values(import.meta.glob<ScreenModule>("../*/routes.ts", { eager: true }));

const segmentsOf = (path: string) => path.split("/").filter(Boolean);
const namedCount = (route: Route) => route.path.split(":").length;
const routes = modules
  .flatMap((module) => module.routes ?? [])
  .sort((a, b) => namedCount(a) - namedCount(b));

export type SlotName = "homeCards" | "headerItems";

export function slotsOf(name: SlotName): Slot[] {
  return modules.flatMap((module) => module[name] ?? []).sort((a, b) => a.order - b.order);
}

export function findRoute(path: string): { route: Route; params: Record<string, string> } | null {
  for (const route of routes) {
    const params = match(segmentsOf(route.path), segmentsOf(path));
    if (params) return { route, params };
  }
  return null;
}

function match(pattern: string[], segments: string[]): Record<string, string> | null {
  if (pattern.length !== segments.length) return null;
  const params: Record<string, string> = {};
  for (const [index, part] of pattern.entries()) {
    const segment = decoded(segments[index] ?? "");
    if (part.startsWith(":")) params[part.slice(1)] = segment;
    else if (part !== segment) return null;
  }
  return params;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
