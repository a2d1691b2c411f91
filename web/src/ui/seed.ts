/** Few enough digits to write down. */
const SEEDS = 1_000_000;

export function newSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}
