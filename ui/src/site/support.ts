import type { Failure } from "./messages";

/** A module whose one function returns a vector. */
const SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/** The first thing that the browser edition needs and this browser lacks. */
export function lacking(): Failure | null {
  if (typeof WebAssembly !== "object") return "webassembly";
  if (!WebAssembly.validate(new Uint8Array(SIMD))) return "simd";
  if (typeof Worker !== "function") return "worker";
  if (typeof DecompressionStream !== "function") return "decompression";
  return self.indexedDB ? null : "storage";
}
