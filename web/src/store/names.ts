/** `name`, or if that is taken, the first of `name-2`, `name-3` and so on that is not. It keeps its extension. */
export function freeName(name: string, taken: readonly { name: string }[]): string {
  let free = name;
  for (let copy = 2; taken.some((other) => other.name === free); copy++) {
    free = name.replace(/(\.[^./]*)?$/, `-${copy}$1`);
  }
  return free;
}
