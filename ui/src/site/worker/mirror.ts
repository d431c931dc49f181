/** The database's file, kept in IndexedDB as chunks. `damka/browser/storage.py` says how it is used. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { PyodideAPI } from "pyodide";

/** Stored data depends on this size, and on the names of the stores. */
const CHUNK_BYTES = 16_384;

interface Version {
  number: number;
  size: number;
  /** For each chunk, the number of the version that last wrote it. */
  chunks: number[];
}

interface Stored extends DBSchema {
  chunks: { key: number; value: Uint8Array };
  versions: { key: "latest"; value: Version };
}

export type Store = IDBPDatabase<Stored>;
const NOTHING: Version = { number: 0, size: 0, chunks: [] };

export const openStore = (name: string): Promise<Store> =>
  openDB<Stored>(name, 1, {
    upgrade(store) {
      store.createObjectStore("chunks");
      store.createObjectStore("versions");
    },
  });

/** The parts of Emscripten's in-memory file that are used here. */
interface Node {
  contents: Uint8Array;
  usedBytes: number;
  stream_ops: { write(...call: [unknown, unknown, number, number, number, unknown]): number };
}

export class Mirror {
  private version = NOTHING;
  private readonly written = new Set<number>();
  private readonly node: Node;
  private readonly empty: Uint8Array;

  /** The file at `path` holds an empty database, to begin with where nothing is stored. */
  constructor(
    private readonly files: PyodideAPI["FS"],
    private readonly path: string,
    private readonly store: Store,
    private readonly onSaved: () => void,
  ) {
    this.empty = files.readFile(path);
    files.unlink(path);
    files.writeFile(path, "");
    this.node = files.lookupPath(path, {}).node as unknown as Node;
    const { write } = this.node.stream_ops;
    this.node.stream_ops = {
      ...this.node.stream_ops,
      write: (...call) => {
        const [, , , length, position] = call;
        const last = Math.floor((position + length - 1) / CHUNK_BYTES);
        for (let i = Math.floor(position / CHUNK_BYTES); i <= last; i++) this.written.add(i);
        return write(...call);
      },
    };
  }

  async catch_up(): Promise<"same" | "changed" | "failed"> {
    try {
      const reading = this.store.transaction(["versions", "chunks"]);
      const latest = await reading.objectStore("versions").get("latest");
      if (!latest) {
        this.version = NOTHING;
        this.files.writeFile(this.path, this.empty);
        return "changed";
      }
      if (latest.number === this.version.number && !this.written.size) return "same";
      const stale = [...latest.chunks.keys()].filter(
        (index) => this.written.has(index) || latest.chunks[index] !== this.version.chunks[index],
      );
      const chunks = await Promise.all(stale.map((i) => reading.objectStore("chunks").get(i)));
      this.files.truncate(this.path, latest.size);
      stale.forEach((index, place) => {
        this.node.contents.set(chunks[place] as Uint8Array, index * CHUNK_BYTES);
      });
      this.written.clear();
      this.version = latest;
      return "changed";
    } catch {
      return "failed";
    }
  }

  async save(): Promise<"saved" | "overtaken" | "full" | "failed"> {
    if (!this.written.size) return "saved";
    const { contents, usedBytes: size } = this.node;
    const number = this.version.number + 1;
    const chunks = Array.from({ length: Math.ceil(size / CHUNK_BYTES) }, (_, index) =>
      this.written.has(index) ? number : (this.version.chunks[index] ?? number),
    );
    try {
      const writing = this.store.transaction(["versions", "chunks"], "readwrite", {
        durability: "strict",
      });
      const latest = await writing.objectStore("versions").get("latest");
      if ((latest ?? NOTHING).number !== this.version.number) return "overtaken";
      const puts = chunks.map((version, index) => {
        if (version !== number) return null;
        const start = index * CHUNK_BYTES;
        const chunk = contents.slice(start, Math.min(start + CHUNK_BYTES, size));
        return writing.objectStore("chunks").put(chunk, index);
      });
      const version = { number, size, chunks };
      const last = writing.objectStore("versions").put(version, "latest");
      await Promise.all([writing.done, ...puts, last]);
      this.version = version;
    } catch (error) {
      return Object(error).name === "QuotaExceededError" ? "full" : "failed";
    }
    this.written.clear();
    this.onSaved();
    return "saved";
  }
}
