import { api, call, type Schemas, useLoad } from "../../api";
import { reloadScreen } from "../../router";
import { forgetDrafts } from "../../storage";

export type Profile = Schemas["ProfileView"];

/** This computer's profiles and the one in use; null on a public server, which has accounts. */
export function useProfiles() {
  return useLoad(async (signal) => {
    if ((await call(api.GET("/api/v1/status", { signal }))).public) return null;
    const [all, current] = await Promise.all([
      call(api.GET("/api/v1/profiles", { signal })),
      call(api.GET("/api/v1/profile", { signal })),
    ]);
    return { all, current };
  }, []);
}

export async function switchTo({ id }: Profile): Promise<void> {
  await call(api.PUT("/api/v1/profile", { body: { id } }));
  reloadScreen();
}

export async function create(name: string): Promise<void> {
  await switchTo(await call(api.POST("/api/v1/profiles", { body: { name } })));
}

export async function rename(profile: Profile, name: string): Promise<void> {
  await call(api.PATCH("/api/v1/profiles/{profile_id}", { ...at(profile), body: { name } }));
  reloadScreen();
}

export async function remove(profile: Profile): Promise<void> {
  await call(api.DELETE("/api/v1/profiles/{profile_id}", at(profile)));
  forgetDrafts(profile.id);
  reloadScreen();
}

const at = ({ id }: Profile) => ({ params: { path: { profile_id: id } } });
