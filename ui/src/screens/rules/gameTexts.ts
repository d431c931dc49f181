import type { Topic } from "./examples";

/** What is said of one game alone. */
export interface GameTexts {
  /** Where the shared title does not fit. */
  titles: Partial<Record<Topic, string>>;
  /** Paragraphs that follow the shared ones. */
  topics: Record<Topic, string[]>;
  draws: string[];
  whatFollows: string;
  drawsNote: string;
  /** How a move is written, and what that means. */
  notation: [string, string][];
}
