import type { MapSummary, ReachAnswer } from "../engine/generated/answers";
import { address } from "../shell/address.svelte";
import { atlas } from "../store/atlas.svelte";

interface Lens {
  /** The engine's last answer to `reach`, by which the cells are washed. */
  bands?: ReachAnswer;
  cellsOverPicture?: boolean;
  /** The index of a region to wash. */
  region?: number;
  /** The map of the campaign in play, to show in place of the open one. */
  campaign?: MapSummary;
}

let current = $state.raw<Lens>({});

/** How the map is being looked at. */
export const lens = {
  /** On the players' screen no view can ask for any map but theirs. */
  get players() {
    return !!address.players;
  },
  get campaign() {
    return current.campaign;
  },
  /** The map that is on the screen. */
  get map() {
    return current.campaign ?? atlas.map;
  },
  get bands() {
    return current.bands;
  },
  get region() {
    return current.region;
  },
  get cellsOverPicture() {
    return current.cellsOverPicture ?? false;
  },
};

/** Looks at the map through `wanted` for as long as the calling component lives. */
export function useLens(wanted: () => Lens): void {
  $effect(() => {
    current = wanted();
    return () => (current = {});
  });
}
