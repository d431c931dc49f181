import { api, call, patientApi, type Schemas } from "../../api";
import type { Game } from "./game";

type View = Schemas["GameView"];

/** What can be asked of the server about one game. Each change gives the game as it now is. */
export function requestsFor(id: string) {
  const params = { path: { game_id: id } };
  const ask = (what: "draw" | "decline" | "rematch" | "resign"): Promise<View> =>
    call(api.POST(`/api/v1/games/{game_id}/${what}`, { params }));
  return {
    load: (signal?: AbortSignal) => call(api.GET("/api/v1/games/{game_id}", { params, signal })),
    takeSeat: () => call(patientApi.POST("/api/v1/games/{game_id}/seat", { params })),
    move: (number: number, move: string) =>
      call(patientApi.POST("/api/v1/games/{game_id}/moves", { params, body: { number, move } })),
    takeBack: ({ moves }: Game) =>
      call(
        api.POST("/api/v1/games/{game_id}/takeback", {
          params,
          body: { half_moves: moves.length },
        }),
      ),
    draw: () => ask("draw"),
    decline: () => ask("decline"),
    rematch: () => ask("rematch"),
    resign: () => ask("resign"),
    choose: (choice: Schemas["PauseChoice"]["choice"]) =>
      call(api.POST("/api/v1/games/{game_id}/pause", { params, body: { choice } })),
    hint: (signal: AbortSignal) =>
      call(api.GET("/api/v1/games/{game_id}/hint", { params, signal })),
    threat: (signal: AbortSignal) =>
      call(api.GET("/api/v1/games/{game_id}/threat", { params, signal })),
  };
}

export type Requests = ReturnType<typeof requestsFor>;
