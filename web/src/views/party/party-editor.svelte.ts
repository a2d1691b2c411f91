/** Changes to the chosen party. The first makes a file of a typed list. */
import { ask } from "../../engine/client.svelte";
import type { Source } from "../../engine/generated/answers";
import type { PartyEdit } from "../../engine/generated/questions";
import { LockedStore } from "../../store/locked.svelte";
import { travel, chosenFile, keep, newName } from "../../store/settings.svelte";

class PartyEditor extends LockedStore {
  #past = $state.raw<{ before: Source; after: string }[]>([]);

  /** Undoing must never wipe out a change that was made some other way. */
  get canUndo(): boolean {
    const [last, file] = [this.#past.at(-1), chosenFile("party")];
    return last !== undefined && last.before.name === file?.name && last.after === file.text;
  }

  readonly change = (edit: PartyEdit): Promise<boolean> =>
    this.attempt(async () => {
      const before = $state.snapshot(chosenFile("party"));
      const text = await ask("edit_party", { travel: travel(), edit });
      await keep("party", { name: before?.name ?? newName("party", "party"), text });
      if (before) this.#past = [...this.#past, { before, after: text }];
    });

  async undo(): Promise<void> {
    const last = this.#past.at(-1);
    this.#past = this.#past.slice(0, -1);
    if (last) await keep("party", last.before);
  }
}

export const partyEditor = new PartyEditor("party");
