import { api, call, patientApi, type Schemas } from "../../api";

const PATH = "/api/v1/tournaments/{tournament_id}";
const BOARD = `${PATH}/rounds/{number}/boards/{place}` as const;

/** A game by its round, its board, and its number there. All count from 1. */
export interface Where {
  number: number;
  place: number;
  game: number;
}

/** What can be asked of the server about one tournament. */
export function requestsFor(tournament_id: string) {
  const at = <T>(more: T) => ({ path: { tournament_id, ...more } });
  const params = at({});
  return {
    change: (body: Schemas["TournamentChange"]) => call(api.PATCH(PATH, { params, body })),
    remove: () => call(api.DELETE(PATH, { params })),
    pair: (number: number) => call(patientApi.POST(`${PATH}/rounds`, { params, body: { number } })),
    unpair: (number: number) =>
      call(api.DELETE(`${PATH}/rounds/{number}`, { params: at({ number }) })),
    setResult: ({ game, ...board }: Where, result: Schemas["BoardResult"]["result"]) =>
      call(api.PUT(BOARD, { params: at(board), body: { game, result } })),
    setMoves: ({ game, ...board }: Where, text: string) =>
      call(api.PUT(`${BOARD}/moves`, { params: at(board), body: { game, text } })),
    enter: (body: Schemas["Entries"]) => call(api.POST(`${PATH}/players`, { params, body })),
    changePlayer: (player_id: number, body: Schemas["PlayerChange"]) =>
      call(api.PATCH(`${PATH}/players/{player_id}`, { params: at({ player_id }), body })),
    removePlayer: (player_id: number) =>
      call(api.DELETE(`${PATH}/players/{player_id}`, { params: at({ player_id }) })),
    links: (signal: AbortSignal) => call(api.GET(`${PATH}/links`, { params, signal })),
    seatOf: (key: string, signal: AbortSignal) =>
      call(api.GET(`${PATH}/seat`, { params: { ...params, query: { key } }, signal })),
    takeSeat: (key: string) => call(patientApi.POST(`${PATH}/seat`, { params, body: { key } })),
  };
}
