/** The API client's way to the worker, in place of the network. */
import { CLAIM_HEADER, type Transport } from "../api";
import { base } from "../router";
import { readStored, stored } from "../storage";
import { openChannel } from "./channels";

/** Where the server has a cookie. It is read afresh, as another tab may just have changed it. */
const CHOICE = `profile ${base}`;
const choice = stored<string | null>(CHOICE, null);
const chosen = () => readStored<string>(`damka.${CHOICE}`) ?? choice.value;
const encoder = new TextEncoder();
let hasAskedToPersist = false;

export const transport: Transport = {
  async exchange({ request, body }) {
    const { method, url, headers, signal } = request;
    const bytes = new Uint8Array(await new Blob([body ?? ""]).arrayBuffer());
    signal.throwIfAborted();
    const [claim, key] = [headers.get(CLAIM_HEADER), headers.get("Idempotency-Key")];
    const response = await new Promise<Response>((resolve, reject) => {
      let content: ReadableStreamDefaultController<Uint8Array>;
      const stream = new ReadableStream({ start: (controller) => (content = controller) });
      const asked = { method, address: url, chosen: chosen(), claim, key };
      const channel = openChannel(asked, bytes, (message) => {
        if (message.kind === "head") {
          const { status, mediaType, fileName } = message;
          const headers = {
            "Content-Type": mediaType,
            "Content-Disposition": `filename="${fileName}"`,
          };
          resolve(new Response(status === 204 ? null : stream, { status, headers }));
        } else if (message.kind === "data") {
          const part = message.content;
          content.enqueue(typeof part === "string" ? encoder.encode(part) : part);
        } else content.close();
      });
      signal.addEventListener("abort", () => {
        if (channel.close()) content.error(signal.reason);
        reject(signal.reason);
      });
    });
    if (response.ok && method === "PUT" && url.endsWith("/api/v1/profile")) {
      choice.value = String((await response.clone().json()).id);
    }
    if (response.ok && url.endsWith("/moves")) askToPersist();
    return response;
  },

  listen(address, claim, onMessage, onRefused) {
    const asked = { method: "LISTEN", address, chosen: chosen(), claim, key: null };
    let isRefused = false;
    return openChannel(asked, new Uint8Array(), (message) => {
      if (message.kind === "head") {
        isRefused = true;
        onRefused(message.status);
      } else if (message.kind === "data" && !isRefused) onMessage(message.content as string);
    });
  },
};

/** Otherwise a browser that is short of room may erase the data. Firefox asks the person. */
function askToPersist(): void {
  if (!hasAskedToPersist) void navigator.storage?.persist?.();
  hasAskedToPersist = true;
}
