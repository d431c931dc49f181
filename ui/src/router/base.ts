/** The browser edition may be served under any path. The rest of the page never sees that path. */
import { options } from "preact";

/** Ends with a slash. This module is built into the folder assets/. */
export const base =
  import.meta.env.MODE === "site"
    ? new URL(/* @vite-ignore */ "..", import.meta.url).pathname
    : "/";

/** An address of the app as the browser has it. One that is relative or the API's stays as it is. */
export const inSite = (address: string) =>
  /^\/(?!\/|api\/)/.test(address) ? base + address.slice(1) : address;

/** An address of the app, for somebody else to open. */
export const linkFor = (address: string) => location.origin + inSite(address);

/** A file server shows a folder's page at an address with a last slash. */
export const pathInApp = () => `/${location.pathname.slice(base.length).replace(/\/$/, "")}`;

if (base !== "/") {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { href?: unknown };
    if (vnode.type === "a" && typeof props.href === "string") props.href = inSite(props.href);
    next?.(vnode);
  };
}

// The site's 404.html sends an address here in this way.
if (/^#\/(?!\/)/.test(location.hash))
  history.replaceState(null, "", inSite(location.hash.slice(1)));
