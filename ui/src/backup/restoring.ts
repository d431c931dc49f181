import { signal } from "@preact/signals";
import { ApiError, call, patientApi, reportsIn, type Schemas, whenReachable } from "../api";
import { reloadScreen } from "../router";

const MOST_MEGABYTES = 200;

export type Report = Schemas["RestoreReport"];

export interface Restore {
  profileId: number;
  running: boolean;
  /** Missing while the file is being sent. */
  report?: Report;
  error?: unknown;
}

/** This tab's last restore. It lives outside the screen, and goes on when that is left. */
export const lastRestore = signal<Restore | null>(null);

export async function restore(file: File, profileId: number): Promise<void> {
  let state: Restore = { profileId, running: true };
  const update = (changes: Partial<Restore>) => {
    state = { ...state, ...changes };
    lastRestore.value = state;
  };
  update({});
  const ended = new AbortController();
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal: ended.signal });
  try {
    for await (const report of reportsIn<Report>(await send(file))) update({ report });
    const isCut = state.report?.stage !== "done";
    update({ running: false, error: state.report?.error ?? (isCut ? cutOff() : undefined) });
  } catch (error) {
    update({ running: false, error: inOwnWords(error) });
  }
  ended.abort();
  if (state.report?.name) reloadScreen();
}

async function send(file: File) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new ApiError(413, "too_large", { limit: MOST_MEGABYTES * 2 ** 20 });
  }
  await whenReachable();
  return call(
    patientApi.POST("/api/v1/account/restore", {
      body: "",
      bodySerializer: () => file,
      headers: { "Content-Type": "application/octet-stream" },
      parseAs: "stream",
    }),
  );
}

const cutOff = () => new ApiError(0, "restore_cut_off");

/** An import is refused with the same codes, whose sentences speak of games. */
function inOwnWords(error: unknown): ApiError {
  if (!(error instanceof ApiError) || error.code === "import_cut_off") return cutOff();
  const own: Record<string, string> = {
    too_large: "backup_too_large",
    import_running: "restore_must_wait",
  };
  const code = own[error.code];
  return code ? new ApiError(error.status, code, error.details) : error;
}
