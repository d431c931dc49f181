import {
  api,
  call,
  changeSession,
  patientApi,
  refusedAsRepeat,
  type Schemas,
  sessionApi,
  useLoad,
} from "../../api";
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

export function switchTo({ id }: Profile): Promise<void> {
  return changeSession(() => call(sessionApi.PUT("/api/v1/profile", { body: { id } })));
}

export async function create(name: string): Promise<void> {
  const list = () => call(api.GET("/api/v1/profiles"));
  const before = (await list()).map(({ id }) => id);
  const created = await call(patientApi.POST("/api/v1/profiles", { body: { name } })).catch(
    async (error) => {
      // A try whose answer was lost may be what has taken the name.
      const now = refusedAsRepeat(error, "name_taken") ? await list() : [];
      const added = now.find((each) => each.name === name && !before.includes(each.id));
      return added ?? Promise.reject(error);
    },
  );
  await switchTo(created);
}

export async function rename(profile: Profile, name: string): Promise<void> {
  await call(api.PATCH("/api/v1/profiles/{profile_id}", { ...at(profile), body: { name } }));
  reloadScreen();
}

export function remove(profile: Profile): Promise<void> {
  return changeSession(async () => {
    await call(sessionApi.DELETE("/api/v1/profiles/{profile_id}", at(profile))).catch((error) => {
      if (!refusedAsRepeat(error, "not_found")) throw error;
    });
    forgetDrafts(profile.id);
  });
}

const at = ({ id }: Profile) => ({ params: { path: { profile_id: id } } });
