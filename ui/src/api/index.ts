export { ApiError, api, askRules, call, patientApi, type Schemas } from "./client";
export { pause, reachable, whenReachable } from "./connection";
export { listen } from "./live";
export { type Load, useLoad } from "./useLoad";
export { useServerStatus } from "./useServerStatus";
