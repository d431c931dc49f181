export const TOPICS = [
  "board",
  "move",
  "capture",
  "choice",
  "crowning",
  "king",
  "turkish",
] as const;
export type Topic = (typeof TOPICS)[number];

export const GAMES = ["international", "russian"] as const;
export type RulesGame = (typeof GAMES)[number];

export interface Example {
  /** By default, the starting position. */
  fen?: string;
  /** What "Show me" plays. */
  moves: string[];
}

/** The position that goes with each topic. The server supplies the legal moves, as in a game. */
export const EXAMPLES: Record<RulesGame, Record<Topic, Example>> = {
  international: {
    board: { moves: ["32-28", "19-23", "28x19", "14x23"] },
    move: { fen: "W:W37,38,39:B12,13,14", moves: ["38-32", "13-19", "32-28"] },
    capture: { fen: "W:W37,45:B5,23,24,32", moves: ["37x28x19x30"] },
    choice: { fen: "W:W32,34:B18,27,29", moves: ["34x23x12"] },
    crowning: { fen: "W:W10,13:B7,8,25", moves: ["13x2x11", "25-30", "10-4"] },
    king: { fen: "W:WK46:B1,20,28", moves: ["46x14x25"] },
    turkish: { fen: "B:W22,23,31,32,34,40:BK35", moves: ["35x49x27x18x29", "34x23"] },
  },
  russian: {
    board: { moves: ["c3-d4", "f6-e5", "d4:f6", "g7:e5"] },
    move: { fen: "W:Wb2,d2,f2:Bc7,e7,g7", moves: ["d2-c3", "e7-f6", "c3-d4"] },
    capture: { fen: "W:Wa1,c3:Bb8,d4,f4", moves: ["c3:e5:g3"] },
    choice: { fen: "W:Wa3,h4:Bb8,d6,g5,b4", moves: ["h4:f6"] },
    crowning: { fen: "W:Wb6:Bh8,c7,f6", moves: ["b6:d8:h4"] },
    king: { fen: "W:WKa1:Bb8,f4,c3", moves: ["a1:e5:h2"] },
    turkish: { fen: "B:Wb6,d6,b4,f4,g3:BKh4", moves: ["h4:e1:a5:c7:e5", "f4:d6"] },
  },
};
