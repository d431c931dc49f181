import { defineTexts } from "../i18n";

export const tournamentTexts = defineTexts({
  en: {
    round: (number: number) => `Round ${number}`,
    roundOf: (number: number, all: number) => `Round ${number} of ${all}`,
    game: (number: number) => `game ${number}`,
    notBegun: "Not begun yet",
    gameIsOn: "Your tournament game has started",
    toTheBoard: "To the board",
    toNextGame: "To the next game",
    toTournament: "To the tournament",
    nextRoundIn: "The next round starts in",
    yourFirstMove: "Make your first move, or lose the game in",
    theirFirstMove: "Time left for the first move:",
    bothLose: "Both lose",
  },
  ru: {
    round: (number) => `Тур ${number}`,
    roundOf: (number, all) => `Тур ${number} из ${all}`,
    game: (number) => `партия ${number}`,
    notBegun: "Ещё не начался",
    gameIsOn: "Ваша турнирная партия началась",
    toTheBoard: "К доске",
    toNextGame: "К следующей партии",
    toTournament: "К турниру",
    nextRoundIn: "Следующий тур начнётся через",
    yourFirstMove: "Сделайте первый ход, иначе поражение через",
    theirFirstMove: "На первый ход осталось",
    bothLose: "Поражение обоим",
  },
});
