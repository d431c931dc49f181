import type { ComponentType } from "preact";

export interface ScreenProps {
  /** The parts of the address that the route's `:name` segments matched. */
  params: Record<string, string>;
}

export interface Route {
  /** Such as "/learn/:variant/:step". */
  path: string;
  load: () => Promise<{ default: ComponentType<ScreenProps> }>;
}

const segmentsOf = (path: string) => path.split("/").filter(Boolean);

/** The first of the routes that fits a path. */
export function findRoute(routes: Route[], path: string): (ScreenProps & { route: Route }) | null {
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
