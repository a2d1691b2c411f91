import { untrack } from "svelte";
import type { Problem } from "../engine/generated/answers";
import { problemsOf } from "../engine/refusal";
import { exclusively } from "./saved.svelte";

let waiting = $state(0);

/** Runs `work` while no other work of that name runs in any tab. The app counts as busy until it is done. */
export async function inTurn<T>(name: string, work: () => Promise<T>): Promise<T> {
  untrack(() => waiting++);
  try {
    return await exclusively(name, work);
  } finally {
    waiting--;
  }
}

/** Where one kind of saved work is changed: one thing at a time, across all tabs. */
export class LockedStore {
  /** Why the last thing done here failed. */
  problems = $state.raw<Problem[]>([]);

  constructor(private readonly name: string) {}

  /** Whether any saved work is being changed. */
  static get busy(): boolean {
    return waiting > 0;
  }

  /** For a caller that shows failures itself. */
  protected locked<T>(work: () => Promise<T>): Promise<T> {
    return inTurn(this.name, work);
  }

  /** Says whether `work` succeeded. Done `quietly`, it leaves the last problems on view. */
  protected attempt(work: () => Promise<void>, { quietly = false } = {}): Promise<boolean> {
    return this.locked(async () => {
      try {
        await work();
        if (!quietly) this.problems = [];
        return true;
      } catch (error) {
        this.problems = problemsOf(error);
        return false;
      }
    });
  }
}
