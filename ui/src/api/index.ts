export { api, askRules, patientApi, type Schemas, sessionApi } from "./client";
export {
  isOnThisComputer,
  noteSilence,
  pause,
  reachable,
  SILENCE_MS,
  whenReachable,
} from "./connection";
export { followDownload } from "./downloads";
export { inBrowser } from "./edition";
export { listen } from "./live";
export { reportsIn } from "./reports";
export { ApiError, call, refusedAsRepeat } from "./sending";
export { type Load, useLoad } from "./useLoad";
export { useServerStatus } from "./useServerStatus";
export { changeovers, changeSession, signedOut, visitor, WRONG_CLAIM } from "./visitor";
