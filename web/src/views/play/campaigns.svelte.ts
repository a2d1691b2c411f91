/** The user's campaigns, and the one in play. Each is kept as the very file that the terminal uses. */
import { ask } from "../../engine/client.svelte";
import type { Outcome, Source } from "../../engine/generated/answers";
import type { Command, Move } from "../../engine/generated/questions";
import { address } from "../../shell/address.svelte";
import { Desk } from "../../store/desk.svelte";
import { exportable } from "../../store/exports";
import { importable } from "../../store/imports";
import { freeName } from "../../store/names";
import { Saved } from "../../store/saved.svelte";
import { askToLast, erase, onSavedElsewhere, read, write } from "../../store/storage.svelte";
import { download } from "../../ui/download";

interface Listed {
  id: string;
  name: string;
}

const shelf = new Saved("campaigns", { current: "", all: [] as Listed[] });
const KEY = "campaign file ";

class Campaigns extends Desk {
  /** Rises whenever the engine's campaign changes. It is 0 while the engine has none. */
  revision = $state(0);
  /** What came of this tab's last move, and the move itself while it wants a roll. */
  outcome = $state.raw<Outcome>();
  #asked: Required<Move> | undefined;
  /** The text that the engine holds. */
  #held: string | undefined;

  get all(): Listed[] {
    return shelf.value.all;
  }

  get current(): Listed | undefined {
    const wanted = address.players?.campaign ?? shelf.value.current;
    return this.all.find(({ id }) => id === wanted);
  }

  /** Has the engine hold the current campaign as it was last saved. */
  catchUp(): Promise<boolean> {
    return this.attempt(() => this.#restore(), { quietly: true });
  }

  /** Shelves a campaign beside the others, which it never replaces. */
  async add(file: Source): Promise<void> {
    const text = await ask("finished_steps", file);
    const id = crypto.randomUUID();
    await write(KEY + id, text);
    await shelf.update(({ all }) => ({ current: id, all: [...all, { id, name: freeName(file.name, all) }] }));
    void askToLast();
    address.go("play");
  }

  choose(id: string): Promise<void> {
    return shelf.update(({ all }) => ({ current: id, all }));
  }

  async remove(id: string): Promise<void> {
    await shelf.update(({ current, all }) => {
      const rest = all.filter((campaign) => campaign.id !== id);
      return { current: current === id ? (rest[0]?.id ?? "") : current, all: rest };
    });
    await erase(KEY + id);
  }

  async file({ id, name }: Listed): Promise<Source> {
    return { name, text: (await read<string>(KEY + id)) ?? "" };
  }

  async download(campaign: Listed): Promise<void> {
    download(campaign.name, (await this.file(campaign)).text);
  }

  /** Says whether the engine took the command. It may yet want a roll. */
  play(command: Command): Promise<boolean> {
    return this.#attempt(() => this.#make({ command, rolls: [] }));
  }

  /** Makes the waiting move again with other rolls, where null leaves one to the seed. */
  roll(change: (rolls: (number | null)[]) => (number | null)[]): Promise<boolean> {
    return this.#attempt(async () => {
      if (this.#asked) await this.#make({ ...this.#asked, rolls: change(this.#asked.rolls) });
    });
  }

  abandon(): void {
    [this.outcome, this.#asked, this.problems] = [undefined, undefined, []];
  }

  async #make(asked: Required<Move>) {
    const id = shelf.value.current;
    const { outcome, addition } = await ask("play", asked);
    [this.outcome, this.#asked] = [outcome, addition === null ? asked : undefined];
    if (addition === null) return;
    this.#held += addition;
    this.revision++;
    await write(KEY + id, this.#held);
  }

  /** Works on the campaign as it was last saved. */
  #attempt(work: () => Promise<void>): Promise<boolean> {
    return this.attempt(() => this.#restore().then(work));
  }

  async #restore() {
    const file = this.current && (await this.file(this.current));
    if (file?.text === this.#held) return;
    // Rolls that were typed for the campaign as it stood would now answer other questions.
    this.abandon();
    try {
      if (file) await ask("open_campaign", file);
      [this.#held, this.revision] = [file?.text, file ? this.revision + 1 : 0];
    } catch (error) {
      [this.#held, this.revision] = [undefined, 0];
      throw error;
    }
  }
}

export const campaigns = new Campaigns("campaign in play");

onSavedElsewhere(KEY, () => void (address.view === "play" && campaigns.catchUp()));
importable("campaign", (file) => campaigns.add(file));
exportable(() => Promise.all(campaigns.all.map((campaign) => campaigns.file(campaign))));
