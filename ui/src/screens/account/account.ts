import { ApiError, api, call, type Schemas, useLoad } from "../../api";
import { reloadScreen } from "../../router";
import { forgetDrafts } from "../../storage";

/** One without a name is a guest. */
export type Account = Schemas["ProfileView"];

export const LONGEST_NAME = 40;
export const SHORTEST_PASSWORD = 8;
export const LONGEST_PASSWORD = 200;
export const EXPORT = "/api/v1/account/export";

/** The visitor; null on a local server, which has profiles instead. */
export function useAccount() {
  return useLoad(async (signal) => {
    const status = await call(api.GET("/api/v1/status", { signal }));
    return status.public ? call(api.GET("/api/v1/profile", { signal })) : null;
  }, []);
}

export async function signUp(name: string, password: string): Promise<void> {
  await call(api.POST("/api/v1/account", { body: { name, password } }));
  reloadScreen();
}

export async function signIn(name: string, password: string): Promise<void> {
  await call(api.POST("/api/v1/session", { body: { name, password } })).catch((error) => {
    const wrong = error instanceof ApiError && error.code === "wrong_password";
    throw wrong ? new ApiError(error.status, "wrong_name_or_password") : error;
  });
  reloadScreen();
}

export async function signOut(): Promise<void> {
  await call(api.DELETE("/api/v1/session"));
  reloadScreen();
}

export async function changePassword(password: string, next: string): Promise<void> {
  await call(api.PUT("/api/v1/account/password", { body: { password, new_password: next } }));
}

export async function remove({ id }: Account, password: string): Promise<void> {
  await call(api.POST("/api/v1/account/deletion", { body: { password } }));
  forgetDrafts(id);
  reloadScreen();
}
