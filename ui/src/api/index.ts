export { api, askRules, patientApi, type Schemas, sessionApi } from "./client";
export {
  isOnThisComputer,
  noteSilence,
  pause,
  reachable,
  SILENCE_MS,
  whenReachable,
} from "./connection";
export { fetchFile, followDownload, saveFile } from "./downloads";
export { edition, inBrowser, type Transport, worksOffline } from "./edition";
export { listen } from "./live";
export { reportsIn } from "./reports";
export { ApiError, call, refusedAsRepeat } from "./sending";
export { type Load, useLoad } from "./useLoad";
export { useServerStatus } from "./useServerStatus";
export {
  CLAIM_HEADER,
  changeovers,
  changeSession,
  signedOut,
  visitor,
  WRONG_CLAIM,
} from "./visitor";
