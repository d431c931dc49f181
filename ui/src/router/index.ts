export { base, linkFor } from "./base";
export {
  currentPath,
  currentQuery,
  href,
  navigate,
  reloadScreen,
  reloads,
  useTitle,
} from "./location";
export { findRoute, type Route, type ScreenProps } from "./routes";
export { SECTIONS, sectionAt } from "./sections";
