/** The computer's levels as characters, and a player's place on their ladder. */
export { Face } from "./Face";
export { LadderGrid, type Standing, useStanding } from "./Ladder";
export { ALL_LEVELS, isLevel, LADDER, type Level, levelsFor, onLadder, rungOf } from "./levels";
export { texts as opponentTexts } from "./texts";
