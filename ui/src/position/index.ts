/** Squares, pieces, moves and FENs as plain data. Nothing here needs a browser or knows a rule. */
export * from "./geometry";
export * from "./notation";
export * from "./pieces";
export * from "./types";
export * from "./variants";
