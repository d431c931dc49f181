import { batch, computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { base, inSite, pathInApp } from "./base";

const path = signal(pathInApp());
const search = signal(location.search);
const query = computed(() => new URLSearchParams(search.value));

/** The parts of the address. A component that asks is drawn again when they change. */
export const currentPath = (): string => path.value;
export const currentQuery = (): URLSearchParams => query.value;

/** Counts the calls of `reloadScreen`. */
export const reloads = signal(0);

function readAddress(): void {
  batch(() => {
    path.value = pathInApp();
    search.value = location.search;
  });
}

/** Goes to one of the app's addresses without loading the page again. */
export function navigate(url: string, { replace = false } = {}): void {
  const target = new URL(inSite(url), location.href);
  const elsewhere = target.pathname !== location.pathname;
  if (replace || target.href === location.href) history.replaceState(null, "", target);
  else history.pushState(null, "", target);
  readAddress();
  if (elsewhere) scrollTo(0, 0);
}

const remount = () => reloads.value++;
const otherTabs = new BroadcastChannel("damka.visitor");
otherTabs.addEventListener("message", remount);

/** After a change of profile or account: mounts the screen afresh, in every tab. */
export function reloadScreen(): void {
  otherTabs.postMessage(null);
  remount();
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
  if (!link.pathname.startsWith(base)) return;
  if (link.hash && link.pathname === location.pathname) return;
  event.preventDefault();
  navigate(link.href);
}

addEventListener("popstate", readAddress);
addEventListener("click", followLink);
