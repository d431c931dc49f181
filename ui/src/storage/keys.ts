/** Reading the browser's storage. A browser that forbids it throws, which counts as empty here. */

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export function readStored<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** The key of a part of a profile's analysis drafts. The 1 is the version of what is stored. */
export const draftKey = (profileId: number, part = "") => `damka.drafts.1.${profileId}.${part}`;

/** Takes a deleted profile's drafts out of this browser. */
export function forgetDrafts(profileId: number): void {
  const own = storedKeys().filter((key) => key.startsWith(draftKey(profileId)));
  for (const key of own) localStorage.removeItem(key);
}
