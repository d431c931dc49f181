import type { Route } from "../router";

/** Every screen of the page. Each is loaded when it is first visited. */
export const ROUTES: Route[] = [
  { path: "/", load: () => import("../screens/home/HomeScreen") },
  { path: "/play", load: () => import("../screens/play/StartScreen") },
  { path: "/game/:id", load: () => import("../screens/play/GameScreen") },
  { path: "/learn", load: () => import("../screens/learn/CourseScreen") },
  { path: "/learn/:variant/:step", load: () => import("../screens/learn/StepScreen") },
  { path: "/learn/:variant/quiz/:quiz", load: () => import("../screens/learn/QuizScreen") },
  { path: "/openings", load: () => import("../screens/openings/OpeningsScreen") },
  { path: "/openings/:opening", load: () => import("../screens/openings/OpeningScreen") },
  { path: "/openings/drill/:id/:color", load: () => import("../screens/openings/DrillScreen") },
  { path: "/puzzles", load: () => import("../screens/puzzles/PuzzlesScreen") },
  { path: "/puzzles/run", load: () => import("../screens/puzzles/RunScreen") },
  { path: "/progress", load: () => import("../screens/progress/ProgressScreen") },
  { path: "/teach", load: () => import("../screens/teach/TeachScreen") },
  { path: "/worksheet", load: () => import("../screens/worksheet/WorksheetScreen") },
  { path: "/analysis", load: () => import("../screens/analysis/AnalysisScreen") },
  { path: "/analysis/review/:id", load: () => import("../screens/review/ReviewScreen") },
  { path: "/editor", load: () => import("../screens/editor/EditorScreen") },
  { path: "/games", load: () => import("../screens/games/GamesScreen") },
  { path: "/rules", load: () => import("../screens/rules/RulesScreen") },
  { path: "/profiles", load: () => import("../screens/profiles/ProfilesScreen") },
  { path: "/account", load: () => import("../screens/account/AccountScreen") },
];
