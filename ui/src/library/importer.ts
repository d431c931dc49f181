import { signal } from "@preact/signals";
import { ApiError, call, patientApi, reportsIn, type Schemas, whenReachable } from "../api";
import { noteChange } from "./changes";
import { collectionFor } from "./collections";

export const MAX_MEGABYTES = 200;

export type Report = Schemas["ImportReport"];

export interface ImportOptions {
  encoding?: string;
  keep_partial?: boolean;
  confirmed?: boolean;
  ask_encoding?: boolean;
  /** Without one, the games go under the file's name. */
  collection?: string;
}

export interface Import {
  file: File;
  options: ImportOptions;
  running: boolean;
  /** Missing while the file is being sent. */
  report?: Report;
  error?: unknown;
  stopped?: boolean;
  stop(): void;
}

/** This tab's last import. It lives outside the screen, so that it goes on during a game. */
export const lastImport = signal<Import | null>(null);

export async function startImport(
  file: File,
  given: ImportOptions = { ask_encoding: true },
): Promise<void> {
  if (lastImport.value?.running) return;
  const options = { ...given, collection: given.collection || collectionFor(file) };
  const controller = new AbortController();
  const { signal } = controller;
  let state: Import = { file, options, running: true, stop: () => controller.abort() };
  const update = (changes: Partial<Import>) => {
    state = { ...state, ...changes };
    lastImport.value = state;
  };
  update({});
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
  try {
    for await (const report of reports(file, options, signal)) update({ report });
    update({ running: false, error: state.report?.error });
  } catch (error) {
    const known = error instanceof ApiError ? error : new ApiError(0, "import_cut_off");
    update({ running: false, ...(signal.aborted ? { stopped: true } : { error: known }) });
  }
  controller.abort();
  noteChange();
}

async function* reports(file: File, query: ImportOptions, signal: AbortSignal) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new ApiError(413, "file_too_large", { limit: MAX_MEGABYTES });
  }
  // Sent on a dead connection and then again, the file's games could count as duplicates.
  await whenReachable();
  const stream = await call(
    patientApi.POST("/api/v1/library/import", {
      params: { query },
      body: "",
      bodySerializer: () => file,
      headers: { "Content-Type": "application/octet-stream" },
      parseAs: "stream",
      signal,
    }),
  );
  let ended = false;
  for await (const report of reportsIn<Report>(stream)) {
    ended = Boolean(report.error) || report.stage === "done" || report.stage === "asking";
    yield report;
  }
  if (!ended) throw new ApiError(0, "import_cut_off");
}
