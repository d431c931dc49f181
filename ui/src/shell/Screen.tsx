import { useSignalEffect } from "@preact/signals";
import { Compass } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import {
  ApiError,
  inBrowser,
  noteSilence,
  reachable,
  SILENCE_MS,
  useLoad,
  whenReachable,
} from "../api";
import { localized } from "../i18n";
import { Button, Empty, ErrorState, Loading, Page, useTimeout } from "../kit";
import { findRoute, type Route, type ScreenProps } from "../router";
import { ROUTES } from "./routes";
import { texts } from "./texts";

/** The screen that belongs to a path. */
export function Screen({ path }: { path: string }) {
  const [failure] = useErrorBoundary(console.error);
  const found = findRoute(ROUTES, path);
  if (failure) return <ErrorState error={failure} onRetry={() => location.reload()} />;
  return found ? <LazyScreen {...found} /> : <NotFound />;
}

/** A screen that was visited before is there in the first render. */
const loaded = new Map<Route, ComponentType<ScreenProps>>();

function LazyScreen({ route, params }: ScreenProps & { route: Route }) {
  const { error } = useLoad(async () => loaded.set(route, (await route.load()).default), [route]);
  const Content = loaded.get(route);
  // The first screen has just been loaded the way that a reload would, so it is only slow.
  const isAwaited = !Content && !error && loaded.size > 0 && !inBrowser;
  useTimeout(loadAfresh, isAwaited ? SILENCE_MS : null, [route]);
  if (Content) return <Content params={params} />;
  return error ? <Unloaded /> : <Loading />;
}

/** Nothing but a reload takes a module's request off a dead connection. */
async function loadAfresh(): Promise<void> {
  stop();
  noteSilence();
  await whenReachable();
  location.reload();
}

/** A browser never fetches a failed module again, so only a reload can bring the screen. */
function Unloaded() {
  const wasAway = useRef(false);
  useEffect(() => void whenReachable(), []);
  useSignalEffect(() => {
    if (reachable.value && wasAway.current) location.reload();
    wasAway.current = !reachable.value;
  });
  const error = new ApiError(0, reachable.value ? "unexpected" : "unreachable");
  return <ErrorState error={error} onRetry={() => location.reload()} />;
}

function NotFound() {
  const t = localized(texts);
  return (
    <Page title={t.notFound} width="narrow">
      <Empty icon={Compass} title={t.nothingHere} action={<Button href="/">{t.home}</Button>} />
    </Page>
  );
}
