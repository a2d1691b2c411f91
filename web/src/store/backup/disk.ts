/** A folder that the user has let the app use, by paths such as `maps/vale.toml`. */
import { baseName } from "./contents";

export class Disk {
  constructor(private readonly root: FileSystemDirectoryHandle) {}

  read(path: string): Promise<File | undefined> {
    return ifThere(async () => (await (await this.#folderOf(path)).getFileHandle(baseName(path))).getFile());
  }

  /** The browser writes to a copy, and puts that in the file's place once it is whole. */
  async write(path: string, contents: Blob): Promise<File> {
    const folder = await this.#folderOf(path, { create: true });
    const handle = await folder.getFileHandle(baseName(path), { create: true });
    await contents.stream().pipeTo(await handle.createWritable());
    return await handle.getFile();
  }

  async remove(path: string): Promise<void> {
    await ifThere(async () => (await this.#folderOf(path)).removeEntry(baseName(path)));
  }

  /** What is in a folder, whose path is empty or ends in `/`. */
  async list(path: string): Promise<FileSystemHandle[]> {
    const handles = [];
    for await (const handle of (await ifThere(() => this.#folderOf(path)))?.values() ?? [])
      handles.push(handle);
    return handles;
  }

  /** Every file in a folder and in those within it. */
  async *files(path = ""): AsyncGenerator<[path: string, file: File]> {
    for (const { kind, name } of await this.list(path)) {
      if (name.startsWith(".")) continue;
      const file = kind === "file" ? await this.read(path + name) : undefined;
      if (file) yield [path + name, file];
      else yield* this.files(`${path}${name}/`);
    }
  }

  async #folderOf(path: string, options?: FileSystemGetDirectoryOptions) {
    let folder = this.root;
    for (const name of path.split("/").slice(0, -1)) folder = await folder.getDirectoryHandle(name, options);
    return folder;
  }
}

async function ifThere<T>(find: () => Promise<T>): Promise<T | undefined> {
  try {
    return await find();
  } catch (error) {
    if (error instanceof DOMException && error.name === "NotFoundError") return undefined;
    throw error;
  }
}
