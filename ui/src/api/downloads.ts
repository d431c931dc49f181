import { api } from "./client";
import { call } from "./sending";

/**
 * Starts the download of a link into the API, as in `<a href="/api/v1/…" download>`. The browser fetches it by itself, and would wait on
 * a dead connection or save another profile's file, so a request of the page's own goes first.
 */
export async function followDownload(event: MouseEvent): Promise<void> {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link?.hasAttribute("download") || !link.pathname.startsWith("/api/")) return;
  event.preventDefault();
  const address = new URL(link.href);
  address.searchParams.set("profile", String((await call(api.GET("/api/v1/profile"))).id));
  const { download } = link;
  Object.assign(document.createElement("a"), { href: address.href, download }).click();
}
