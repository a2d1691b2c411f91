/** The user's campaigns, and the one in play. Each is kept as the very file that the terminal uses. */
import { ask } from "../engine/client.svelte";
import type { Outcome, Source } from "../engine/generated/answers";
import type { Command, Move } from "../engine/generated/questions";
import { address } from "../shell/address.svelte";
import { LockedStore } from "./locked.svelte";
import { freeName, renamedFile } from "./names";
import { Saved } from "./saved.svelte";
import { settings } from "./settings.svelte";
import { askToLast, erase, onSavedElsewhere, read, write } from "./storage.svelte";
import { TabChoice } from "./tab.svelte";

export interface ListedCampaign {
  id: string;
  name: string;
}

/** `current` is the campaign that was last chosen in any tab, on which a new tab starts. */
const list = new Saved("campaigns", { current: "", all: [] as ListedCampaign[] }, { isList: true });
const chosen = new TabChoice("campaign");
const KEY = "campaign file ";

class Campaigns extends LockedStore {
  /** Rises whenever the engine's campaign changes. It is 0 while the engine has none. */
  revision = $state(0);
  /** What came of this tab's last move, and the move itself while it wants a roll. */
  outcome = $state.raw<Outcome>();
  #asked: Required<Move> | undefined;
  /** The text that the engine holds, and whose it is. */
  #held: string | undefined;
  #heldId = "";

  get all(): ListedCampaign[] {
    return list.value.all;
  }

  get current(): ListedCampaign | undefined {
    const find = (wanted: string | null) => this.all.find(({ id }) => id === wanted);
    const shown = address.players?.campaign;
    return shown ? find(shown) : (find(chosen.id) ?? find(list.value.current));
  }

  /** Has the engine hold the current campaign as it was last saved. */
  catchUp(): Promise<boolean> {
    return this.attempt(() => this.#restore(), { quietly: true });
  }

  /** Lists a campaign beside the others, which it never replaces, and gives its id. */
  async receive(file: Source): Promise<string> {
    const text = await ask("finished_steps", file);
    const id = crypto.randomUUID();
    await write(KEY + id, text);
    await list.update(({ current, all }) => ({
      current: current || id,
      all: [...all, { id, name: freeName(file.name, all) }],
    }));
    void askToLast();
    return id;
  }

  /** The same, and goes to it. */
  async add(file: Source): Promise<void> {
    await this.choose(await this.receive(file));
    address.go("play");
  }

  choose(id: string): Promise<void> {
    chosen.id = id;
    return list.update(({ all }) => ({ current: id, all }));
  }

  rename({ id, name }: ListedCampaign, typed: string): Promise<void> {
    return list.update(({ current, all }) => ({
      current,
      all: all.map((other) => (other.id === id ? { id, name: renamedFile(name, typed, all) } : other)),
    }));
  }

  /** Takes a new text, and says whether it did. It does not if a move has been made since the text that `was`. */
  replace(campaign: ListedCampaign, text: string, was: string): Promise<boolean> {
    return this.locked(async () => {
      if ((await this.file(campaign)).text !== was) return false;
      await write(KEY + campaign.id, await ask("finished_steps", { name: campaign.name, text }));
      if (campaign.id === this.#heldId) await this.#restore();
      return true;
    });
  }

  async remove(id: string): Promise<void> {
    await list.update(({ current, all }) => {
      const rest = all.filter((campaign) => campaign.id !== id);
      return { current: current === id ? (rest[0]?.id ?? "") : current, all: rest };
    });
    await erase(KEY + id);
  }

  async file({ id, name }: ListedCampaign): Promise<Source> {
    return { name, text: (await read<string>(KEY + id)) ?? "" };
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
    const { outcome, addition } = await ask("play", [asked, settings.value.units]);
    [this.outcome, this.#asked] = [outcome, addition === null ? asked : undefined];
    if (addition === null) return;
    this.#held += addition;
    this.revision++;
    await write(KEY + this.#heldId, this.#held);
  }

  /** Works on the campaign as it was last saved. */
  #attempt(work: () => Promise<void>): Promise<boolean> {
    return this.attempt(() => this.#restore().then(work));
  }

  async #restore() {
    const { current } = this;
    if (current) chosen.id = current.id;
    const file = current && (await this.file(current));
    this.#heldId = current?.id ?? "";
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
