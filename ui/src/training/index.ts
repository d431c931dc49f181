/** What the course and the puzzles offer to the screens that lead into them. */
export * from "./course";
export * from "./puzzles";
