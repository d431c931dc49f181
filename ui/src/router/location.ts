import { useLayoutEffect, useMemo } from "preact/hooks";
import { createStore, useStore } from "../state/store";

const path = createStore(location.pathname);
const search = createStore(location.search);

/** Counts the calls of `reloadScreen`. */
export const reloads = createStore(0);

function readAddress(): void {
  path.set(location.pathname);
  search.set(location.search);
}

/** Goes to one of the app's addresses without loading the page again. */
export function navigate(url: string, { replace = false } = {}): void {
  const target = new URL(url, location.href);
  const elsewhere = target.pathname !== location.pathname;
  if (replace || target.href === location.href) history.replaceState(null, "", target);
  else history.pushState(null, "", target);
  readAddress();
  if (elsewhere) scrollTo(0, 0);
}

const remount = () => reloads.set(reloads.get() + 1);
const otherTabs = new BroadcastChannel("damka.visitor");
otherTabs.addEventListener("message", remount);

/** After a change of profile or account: mounts the screen afresh, in every tab. */
export function reloadScreen(): void {
  otherTabs.postMessage(null);
  remount();
}

export const usePath = (): string => useStore(path);

export function useQuery(): URLSearchParams {
  const text = useStore(search);
  return useMemo(() => new URLSearchParams(text), [text]);
}

type QueryValue = string | number | boolean | null | undefined;

/** An address with a query, less the values that are null or undefined. */
export function href(pathname: string, query: Record<string, QueryValue> = {}): string {
  const pairs = Object.entries(query)
    .filter(([, value]) => value != null)
    .map(([key, value]) => [key, String(value)]);
  // Colons and commas are allowed in a query, and keep a FEN readable.
  const text = String(new URLSearchParams(pairs)).replace(/%3A|%2C/g, decodeURIComponent);
  return text ? `${pathname}?${text}` : pathname;
}

/** Names the browser's tab. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Damka` : "Damka";
  }, [title]);
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  if (link.origin !== location.origin || link.protocol !== location.protocol) return;
  if (link.target || link.hasAttribute("download") || link.pathname.startsWith("/api/")) return;
  if (link.hash && link.pathname === location.pathname) return;
  event.preventDefault();
  navigate(link.href);
}

addEventListener("popstate", readAddress);
addEventListener("click", followLink);
