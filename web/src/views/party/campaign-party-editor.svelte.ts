import { ask } from "../../engine/client.svelte";
import type { Command, PartyEdit, Provision } from "../../engine/generated/questions";
import { Refusal } from "../../engine/refusal";
import { withUnits } from "../../journey/units";
import { campaigns } from "../../store/campaigns.svelte";
import { LockedStore } from "../../store/locked.svelte";
import { settings } from "../../store/settings.svelte";

/** Changes to the campaign's party, one at a time, each made to the party as the one before left it. */
class CampaignPartyEditor extends LockedStore {
  change(edit: PartyEdit): Promise<boolean> {
    return this.#play(async () => ({
      party: await ask("edit_campaign_party", [edit, settings.value.units]),
    }));
  }

  /** `typed` is what is left, or with a sign, a change. */
  supply(kind: Provision, typed: string): Promise<boolean> {
    return this.#play(async () => ({ supply: { kind, amount: await withUnits({ weight: typed || "0" }) } }));
  }

  #play(command: () => Promise<Command>): Promise<boolean> {
    return this.attempt(async () => {
      await campaigns.catchUp();
      if (!(await campaigns.play(await command())))
        throw new Refusal({ kind: "bad-input", problems: campaigns.problems });
    });
  }
}

export const campaignPartyEditor = new CampaignPartyEditor("campaign party");
