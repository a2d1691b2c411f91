import { untrack } from "svelte";
import type { Problem } from "../engine/generated/answers";
import { problemsOf } from "../engine/refusal";
import { exclusively } from "./saved.svelte";

let waiting = $state(0);

/** Where one kind of saved work is changed: one thing at a time, across all tabs. */
export class Desk {
  /** Why the last thing done here failed. */
  problems = $state.raw<Problem[]>([]);

  constructor(private readonly name: string) {}

  /** Whether any desk has work in hand. */
  static get busy(): boolean {
    return waiting > 0;
  }

  /** Says whether `work` succeeded. Done `quietly`, it leaves the last problems on view. */
  protected attempt(work: () => Promise<void>, { quietly = false } = {}): Promise<boolean> {
    untrack(() => waiting++);
    return exclusively(this.name, async () => {
      try {
        await work();
        if (!quietly) this.problems = [];
        return true;
      } catch (error) {
        this.problems = problemsOf(error);
        return false;
      } finally {
        waiting--;
      }
    });
  }
}
