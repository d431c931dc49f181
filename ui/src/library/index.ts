/** What both My games and the analysis board need of the library. */
import "./errors";

export * from "./changes";
export * from "./importer";
