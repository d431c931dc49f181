export { SolverActions, SolverStatus } from "./Panel";
export { type Solver, useSolver } from "./useSolver";
