import {
  ApiError,
  api,
  call,
  changeSession,
  refusedAsRepeat,
  type Schemas,
  sessionApi,
  useLoad,
} from "../../api";
import { forgetDrafts } from "../../storage";

/** One without a name is a guest. */
export type Account = Schemas["ProfileView"];

export const LONGEST_NAME = 40;
export const SHORTEST_PASSWORD = 8;
export const LONGEST_PASSWORD = 200;

/** The visitor; null on a local server, which has profiles instead. */
export function useAccount() {
  return useLoad(async (signal) => {
    const status = await call(api.GET("/api/v1/status", { signal }));
    return status.public ? call(api.GET("/api/v1/profile", { signal })) : null;
  }, []);
}

export function signUp(name: string, password: string): Promise<void> {
  return changeSession(() =>
    call(sessionApi.POST("/api/v1/account", { body: { name, password } })).catch(async (error) => {
      if (!refusedAsRepeat(error, "has_account")) await recoverSession(error, name, password);
    }),
  );
}

export function signIn(name: string, password: string): Promise<void> {
  return changeSession(() => openSession(name, password)).catch((error) => {
    const wrong = error instanceof ApiError && error.code === "wrong_password";
    throw wrong ? new ApiError(error.status, "wrong_name_or_password") : error;
  });
}

export function signOut(): Promise<void> {
  return changeSession(() => call(sessionApi.DELETE("/api/v1/session")));
}

export function changePassword(name: string, password: string, next: string): Promise<void> {
  const body = { password, new_password: next };
  return changeSession(() =>
    call(sessionApi.PUT("/api/v1/account/password", { body })).catch((error) =>
      recoverSession(error, name, next),
    ),
  );
}

export function remove({ id }: Account, password: string): Promise<void> {
  const ask = () => call(sessionApi.POST("/api/v1/account/deletion", { body: { password } }));
  return changeSession(async () => {
    // The lost try may have finished while its repeat was under way. A third one is told so.
    await ask().catch((error) =>
      refusedAsRepeat(error, "wrong_password", "signed_out") ? ask() : Promise.reject(error),
    );
    forgetDrafts(id);
  });
}

/** Whether the visitor plays in the game at this address of the page. */
export async function playsAt(address: string): Promise<boolean> {
  const game_id = /^\/game\/(\w+)$/.exec(address)?.[1];
  if (!game_id) return false;
  const { data } = await api.GET("/api/v1/games/{game_id}", { params: { path: { game_id } } });
  return Boolean(data?.you.length);
}

function openSession(name: string, password: string) {
  return call(sessionApi.POST("/api/v1/session", { body: { name, password } }));
}

/**
 * A sign-up or a new password ends the old session, and a lost answer takes the new one with it.
 * So where the repeat is refused and the session is gone, the password shows whether it was done.
 */
async function recoverSession(error: unknown, name: string, password: string): Promise<void> {
  if (!(error instanceof ApiError && error.repeated)) throw error;
  if ((await sessionApi.GET("/api/v1/profile")).response.ok) throw error;
  await openSession(name, password).catch(() => Promise.reject(error));
}
