import { Compass } from "lucide-preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { ApiError, reachable, whenReachable } from "../api";
import { useTexts } from "../i18n";
import { Button, Empty, ErrorState, Loading, Page } from "../kit";
import type { Route, ScreenProps } from "../router";
import { useStore } from "../state/store";
import { findRoute } from "./registry";
import { texts } from "./texts";
import { useLazy } from "./useLazy";

/** The screen that belongs to a path. */
export function Screen({ path }: { path: string }) {
  const [failure] = useErrorBoundary(console.error);
  const found = findRoute(path);
  if (failure) return <ErrorState error={failure} onRetry={() => location.reload()} />;
  return found ? <LazyScreen {...found} /> : <NotFound />;
}

function LazyScreen({ route, params }: ScreenProps & { route: Route }) {
  const { data, error } = useLazy(route.load);
  if (data) return <data.default params={params} />;
  return error ? <Unloaded /> : <Loading />;
}

/** A browser never fetches a failed module again, so only a reload can bring the screen. */
function Unloaded() {
  const online = useStore(reachable);
  useEffect(() => {
    void whenReachable();
    return reachable.subscribe((back) => back && location.reload());
  }, []);
  const error = new ApiError(0, online ? "unexpected" : "unreachable");
  return <ErrorState error={error} onRetry={() => location.reload()} />;
}

function NotFound() {
  const t = useTexts(texts);
  return (
    <Page title={t.notFound} width="narrow">
      <Empty icon={Compass} title={t.nothingHere} action={<Button href="/">{t.home}</Button>} />
    </Page>
  );
}
