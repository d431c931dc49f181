import { countEn, countRu, defineErrors } from "../i18n";

defineErrors({
  en: {
    too_few_players: "At least two players are needed.",
    too_many_players: (d) => `A tournament of this kind takes at most ${d.most} players.`,
    too_many_rounds: (d) =>
      `Too many rounds: ${d.players} players can play at most ${countEn(Number(d.most), "round")}.`,
    too_many_tournaments: (d) => `You have ${d.most} tournaments. Delete an old one first.`,
    same_name: (d) => `Two players are called ${d.name}. Add a surname or an initial to one.`,
    empty_name: "A player's name may not be empty.",
    bad_opening: (d) => `Line ${d.line} of the openings cannot be played: “${d.text}”.`,
    bad_moves: (d) =>
      d.move
        ? `The move ${d.move} cannot be played there.`
        : "This is not one game under the tournament's rules.",
    no_named_openings: "This rule set has no named openings. Give a list of your own.",
    no_more_rounds: "The tournament has no rounds left to play.",
    no_pairing: "The players who are left cannot all be given a new opponent. End the tournament.",
    round_skipped: (d) => `Pair round ${d.next} first.`,
    round_unfinished: (d) => `Round ${d.round} still has games without a result.`,
    round_begun: "Only the latest round can be taken back, before any of its games is played.",
    rounds_paired: (d) => `Round ${d.paired} is paired already.`,
    tournament_begun: "Play has begun, so a player can only withdraw.",
    tournament_game: "That is not allowed in a tournament game.",
    not_organiser: "Only the tournament's organiser may do that.",
    already_seated: (d) => `You already play in this tournament, as ${d.name}.`,
    wrong_link: "This link belongs to no player. Ask the organiser for yours.",
  },
  ru: {
    too_few_players: "Нужны хотя бы два участника.",
    too_many_players: (d) => `В таком турнире может быть не больше ${d.most} участников.`,
    too_many_rounds: (d) =>
      `Слишком много туров: при таком числе участников (${d.players}) можно сыграть самое большее ${countRu(Number(d.most), "тур", "тура", "туров")}.`,
    too_many_tournaments: (d) => `У вас уже ${d.most} турниров. Сначала удалите старый.`,
    same_name: (d) => `Двух участников зовут «${d.name}». Добавьте одному фамилию или инициал.`,
    empty_name: "Имя участника не может быть пустым.",
    bad_opening: (d) => `Строку ${d.line} в списке начал нельзя разыграть: «${d.text}».`,
    bad_moves: (d) =>
      d.move
        ? `Ход ${d.move} в этой партии невозможен.`
        : "Нужна запись одной партии по правилам этого турнира.",
    no_named_openings: "Для этих правил нет справочника дебютов. Задайте свой список.",
    no_more_rounds: "В турнире не осталось туров.",
    no_pairing: "Оставшимся участникам уже не подобрать новых соперников. Завершите турнир.",
    round_skipped: (d) => `Сначала проведите жеребьёвку тура ${d.next}.`,
    round_unfinished: (d) => `В туре ${d.round} ещё не все результаты.`,
    round_begun: "Отменить можно только последнюю жеребьёвку, пока не сыграно ни одной партии.",
    rounds_paired: (d) => `Жеребьёвка тура ${d.paired} уже проведена.`,
    tournament_begun: "Турнир уже начался: участника можно только снять.",
    tournament_game: "В турнирной партии так нельзя.",
    not_organiser: "Это может сделать только организатор турнира.",
    already_seated: (d) => `Вы уже играете в этом турнире под именем «${d.name}».`,
    wrong_link: "Такой ссылки нет ни у одного участника. Попросите свою у организатора.",
  },
});
