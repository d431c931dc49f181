import type { ComponentType } from "preact";

export interface ScreenProps {
  /** The parts of the address that the route's `:name` segments matched. */
  params: Record<string, string>;
}

export interface Route {
  /** Such as "/learn/:variant/:step". A fixed segment beats a named one. */
  path: string;
  load: () => Promise<{ default: ComponentType<ScreenProps> }>;
}

/** A screen's addition to the home page or the header. Lower orders come first. */
export interface Slot {
  order: number;
  load: () => Promise<{ default: ComponentType }>;
}

/** What a screen's `routes.ts` may export. */
export interface ScreenModule {
  routes?: Route[];
  homeCards?: Slot[];
  headerItems?: Slot[];
}
