type Taken = readonly { name: string }[];

const EXTENSION = /(\.[^./]*)?$/;
/** What Windows refuses in a file's name, and dots that would hide the file or lead out of its folder. */
const UNSAFE = /[\\/:*?"<>|\p{C}]|^\.+|[. ]+$/gu;

/**
 * `name`, or if that is taken, the first of `name-2`, `name-3` and so on that is not. It keeps its extension. Letter
 * case does not tell names apart, as on most disks.
 */
export function freeName(name: string, taken: Taken): string {
  let free = name;
  for (let copy = 2; taken.some((other) => other.name.toLowerCase() === free.toLowerCase()); copy++) {
    free = name.replace(EXTENSION, `-${copy}$1`);
  }
  return free;
}

/** `name` as every disk takes it. */
export function safeName(name: string): string {
  return name.replace(UNSAFE, "-");
}

/** The name that the user typed for the file `old`, with its extension. It throws if that cannot be its name. */
export function renamedFile(old: string, typed: string, all: Taken): string {
  const extension = EXTENSION.exec(old)?.[0] ?? "";
  const given = typed.trim();
  const name = given.toLowerCase().endsWith(extension.toLowerCase()) ? given : given + extension;
  if (name === extension) throw new Error("a file needs a name");
  if (safeName(name) !== name)
    throw new Error('a file’s name cannot hold \\ / : * ? " < > | or start with a dot');
  const others = all.filter((file) => file.name !== old);
  if (freeName(name, others) !== name) throw new Error(`\`${name}\` is taken; choose another name`);
  return name;
}
