export { draftKey, forgetDrafts, readStored, storedKeys } from "./keys";
export { stored } from "./stored";
