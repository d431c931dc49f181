import { signal } from "@preact/signals";
import type { Outgoing } from "./exchange";

/** Whether this is the browser edition, which has no server: Python runs in a worker of the page. */
export const inBrowser = import.meta.env.MODE === "site";

/** Whether all of the browser edition's files are on the device. */
export const worksOffline = signal(false);

/** What takes the network's place there. */
export interface Transport {
  exchange(sent: Outgoing): Promise<Response>;
  listen(
    path: string,
    claim: string,
    onMessage: (text: string) => void,
    onRefused: (status: number) => void,
  ): { tell(text: string): void; close(): void };
}

/** The browser edition's entry sets it, before any request is sent. */
export const edition: { worker?: Transport } = {};
