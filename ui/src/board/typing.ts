/** Finding the legal move that a typed text means. */

import { endOf, type Move, startOf } from "../position";
import { NO_ENTRY, pickAmong, routesAlong, type Situation, type Step } from "./entry";

const LOOK_ALIKES: Record<string, string> = { а: "a", с: "c", е: "e" };

/** A key that can begin a move. */
export const MOVE_KEY = /^[0-9a-hасе]$/i;

export function enterText(situation: Situation, text: string): Step {
  const stops = stopsIn(text, situation.geometry.numbered);
  const routes = stops.length > 1 ? routesAlong(situation.moves, []) : [];
  const exact = routes.filter((route) => String(route.path) === String(stops));
  const fitting = exact.length ? exact : routes.filter((route) => fits(route, stops));
  const [first] = fitting;
  if (!first) return { entry: NO_ENTRY, refused: stops.length > 1 ? stops : [] };
  const oneStart = fitting.every((route) => startOf(route) === startOf(first));
  return pickAmong(fitting, oneStart ? [startOf(first)] : []);
}

/** The squares that a text names. On 8x8 one may be a bare file, as in "cd4". */
export function stopsIn(text: string, numbered: boolean): string[] {
  if (numbered) return (text.match(/\d\d?/g) ?? []).map((digits) => String(Number(digits)));
  const latin = text.toLowerCase().replace(/[асе]/g, (letter) => LOOK_ALIKES[letter] as string);
  return latin.match(/[a-h]\d?/g) ?? [];
}

const names = (stop: string | undefined, square: string) => stop === square || stop === square[0];

/** Whether the stops are the route's ends, with some of its landings between them in order. */
function fits(route: Move, stops: string[]): boolean {
  const means = /\d/.test(startOf(route)[0] as string) ? Object.is : names;
  const middle = stops.slice(1, -1);
  for (const landing of route.path.slice(1, -1)) if (means(middle[0], landing)) middle.shift();
  return means(stops[0], startOf(route)) && means(stops.at(-1), endOf(route)) && !middle.length;
}
