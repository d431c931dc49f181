export { type Frame, Lesson, Paragraphs } from "./Lesson";
export { MoveLesson } from "./MoveLesson";
export { SolverActions, SolverStatus } from "./Panel";
export { type Solver, useSolver } from "./useSolver";
