import "./errors";

export { Countdown } from "./Countdown";
export { PlayingCards } from "./PlayingCards";
export { tournamentTexts } from "./texts";
export { type LiveTournament, ownBoard, type Tournament, useTournament } from "./useTournament";
