import type { Error as EngineError, Problem } from "./generated/answers";

/** The engine's reasons for giving no answer. */
export class Refusal extends Error {
  readonly problems: Problem[];

  constructor({ problems }: EngineError) {
    super(problems.map((problem) => problem.message).join("; "));
    this.problems = problems;
  }
}

/** Anything thrown, in the form that `Problems` shows. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof Refusal) return error.problems;
  return [
    { message: error instanceof Error ? error.message : String(error), help: null, hint: null, spot: null },
  ];
}

/** The same, with each message led by what it is about. */
export function problemsAbout(lead: string, error: unknown): Problem[] {
  return problemsOf(error).map((problem) => ({ ...problem, message: `${lead}: ${problem.message}` }));
}
