/** What both My games and the analysis board need of the library. */
import "./errors";
import "./warnings";

export * from "./changes";
export * from "./Encoding";
export * from "./importer";
