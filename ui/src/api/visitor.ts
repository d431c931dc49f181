/**
 * Whom this page acts for. Cookies can change under an open page, so each request claims a profile,
 * and the server refuses it rather than act for another.
 */
import { signal } from "@preact/signals";
import { reloadScreen, reloads } from "../router";
import type { components } from "./schema";
import { ApiError, outgoing, sendPatiently } from "./sending";

const UNKNOWN = "unknown";
export const CLAIM_HEADER = "Damka-Profile";
/** The codes with which the server refuses a claim. */
export const WRONG_CLAIM = ["signed_out", "other_profile"];

/** Null until the server has said. It stays when the session ends. */
export const visitor = signal<components["schemas"]["ProfileView"] | null>(null);
export const signedOut = signal(false);
/** Counts the times that the page found another profile in the browser, and changed over to it. */
export const changeovers = signal(0);

let introduction: Promise<void> = Promise.resolve();
let sessionChange: Promise<unknown> = Promise.resolve();

async function askWho(claimed: string): Promise<Response> {
  const headers = { [CLAIM_HEADER]: claimed };
  return sendPatiently(await outgoing(new Request("/api/v1/profile", { headers })));
}

/**
 * A public server makes a new guest for each request that has no session. So that a visitor
 * becomes one guest and not several, this request goes first, and again after a sign-out.
 */
function introduce(): void {
  introduction = introduction.then(async () => {
    const answer = await askWho(UNKNOWN);
    visitor.value = answer.ok ? await answer.json() : null;
    signedOut.value = answer.status === 401;
  });
}

// A subscriber is called at once, and then at each change.
reloads.subscribe(() => {
  signedOut.value = false;
  introduce();
});

/** The id of the profile to act for, once that is known. */
export async function claim(): Promise<string> {
  const awaited = introduction;
  await awaited;
  // The server was in trouble, and may be well by now.
  if (awaited === introduction && !visitor.value && !signedOut.value) introduce();
  await introduction;
  return String(visitor.value?.id ?? UNKNOWN);
}

/**
 * Whether the browser still is whom a request claimed, as after a change of its own password.
 * If not, the page now says that it is signed out, or shows the profile that the browser has.
 */
export async function stillIs(claimed: string): Promise<boolean> {
  await sessionChange;
  const round = reloads.value;
  if ((await claim()) !== claimed || signedOut.value) return false;
  const { status } = await askWho(claimed);
  if (status !== 401 && status !== 409) return true;
  if (round !== reloads.value) return false;
  if (status === 401) {
    signedOut.value = true;
  } else {
    changeovers.value++;
    reloads.value++;
  }
  return false;
}

/**
 * Runs requests that begin or end a session, through `sessionApi`, and then shows every tab afresh.
 * Other requests that are refused meanwhile wait to see how it ends.
 */
export async function changeSession(requests: () => Promise<unknown>): Promise<void> {
  const change = requests().then(reloadScreen);
  sessionChange = change.catch(() => null);
  try {
    await change;
  } catch (error) {
    if (error instanceof ApiError && WRONG_CLAIM.includes(error.code)) await stillIs(await claim());
    throw error;
  }
}

// A page that is come back to finds out before the next tap does.
document.addEventListener("visibilitychange", () => document.hidden || claim().then(stillIs));
