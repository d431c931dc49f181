import createClient from "openapi-fetch";
import type { Outgoing } from "./exchange";
import type { components, paths } from "./schema";
import { call, outgoing, sendOnce, sendPatiently } from "./sending";
import { CLAIM_HEADER, claim, stillIs, WRONG_CLAIM } from "./visitor";

export type Schemas = components["schemas"];

async function claiming(request: Request): Promise<Outgoing> {
  request.headers.set(CLAIM_HEADER, await claim());
  return outgoing(request);
}

async function sendAsVisitor(request: Request, send: typeof sendOnce): Promise<Response> {
  const sent = await claiming(request);
  const response = await send(sent);
  if (![401, 409].includes(response.status)) return response;
  const { code } = await response
    .clone()
    .json()
    .catch(() => ({}));
  const claimed = request.headers.get(CLAIM_HEADER) as string;
  return WRONG_CLAIM.includes(code) && (await stillIs(claimed)) ? send(sent) : response;
}

/** The server's routes. A POST fails in an outage, and any other request is repeated through it. */
export const api = createClient<paths>({
  fetch: (request) => sendAsVisitor(request, request.method === "POST" ? sendOnce : sendPatiently),
});

/** Like `api`, but repeats a POST too: for requests that do no harm when they arrive twice. */
export const patientApi = createClient<paths>({
  fetch: (request) => sendAsVisitor(request, sendPatiently),
});

/** Like `patientApi`, for use inside `changeSession`: a refused claim is left to the caller. */
export const sessionApi = createClient<paths>({
  fetch: async (request) => sendPatiently(await claiming(request)),
});

/** What the rules say of a position, or of moves from it: the page has no rules of its own. */
export function askRules(body: Schemas["PositionRequest"], signal?: AbortSignal) {
  return call(patientApi.POST("/api/v1/position", { body, signal }));
}
