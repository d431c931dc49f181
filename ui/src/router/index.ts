export { href, navigate, reloadScreen, usePath, useQuery, useTitle } from "./location";
export type { Route, ScreenProps, Slot } from "./types";
