import { api } from "./client";
import { inBrowser } from "./edition";
import { call } from "./sending";

/** A browser may still be reading a download's address well after the click. */
const ADDRESS_KEPT_MS = 60_000;

/** Starts the download of a link into the API, as in `<a href="/api/v1/…" download>`. */
export async function followDownload(event: MouseEvent): Promise<void> {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link?.hasAttribute("download") || !link.pathname.startsWith("/api/")) return;
  event.preventDefault();
  if (inBrowser) {
    const file = await fetchFile(link.pathname + link.search);
    return saveFile(file, link.download || file.name);
  }
  // The browser fetches it by itself, and would wait on a dead connection or save another
  // profile's file, so a request of the page's own goes first.
  const address = new URL(link.href);
  address.searchParams.set("profile", String((await call(api.GET("/api/v1/profile"))).id));
  follow(address.href, link.download);
}

/** A file of the API. From a server it must be text. */
export async function fetchFile(address: string): Promise<File> {
  const request = api.GET(address as "/api/v1/account/export", { parseAs: "blob" });
  const content = await call(request);
  const disposition = (await request).response.headers.get("Content-Disposition") ?? "";
  return new File([content], disposition.split('"')[1] ?? "", { type: content.type });
}

export function saveFile(content: Blob, name: string): void {
  // Without a type of its own, a phone would add ".txt" to the name.
  const type = content.type || "application/octet-stream";
  const address = URL.createObjectURL(new Blob([content], { type }));
  follow(address, name);
  setTimeout(() => URL.revokeObjectURL(address), ADDRESS_KEPT_MS);
}

function follow(href: string, download: string): void {
  Object.assign(document.createElement("a"), { href, download }).click();
}
