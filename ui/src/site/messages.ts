/** What passes between the page and its worker. A request or a live connection is a channel. */

/** The fields of `Request` in `damka/browser/requests.py`, but for the body. */
export interface Asked {
  method: string;
  address: string;
  chosen: string | null;
  claim: string | null;
  key: string | null;
}

export type ToWorker =
  | { kind: "open"; channel: number; asked: Asked; body: Uint8Array }
  | { kind: "tell"; channel: number; text: string }
  | { kind: "close"; channel: number }
  | { kind: "show"; isShown: boolean }
  | { kind: "keep" };

export type OnChannel =
  | { kind: "head"; status: number; mediaType: string; fileName: string }
  | { kind: "data"; content: string | Uint8Array<ArrayBuffer> }
  | { kind: "end" };

/** Why Damka cannot start. Each has a sentence in `texts.ts`. */
export type Failure =
  | "webassembly"
  | "simd"
  | "newer_webassembly"
  | "worker"
  | "decompression"
  | "storage"
  | "download"
  | "memory"
  | "unexpected";

export type FromWorker =
  | (OnChannel & { channel: number })
  | { kind: "progress"; done: number }
  | { kind: "started" }
  | { kind: "failed"; cause: Failure }
  | { kind: "missing"; isMissing: boolean }
  | { kind: "kept"; isWhole: boolean };
