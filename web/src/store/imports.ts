/** Files coming in, whichever way they were given. */
import { ask, kindOf, textOf } from "../engine/client.svelte";
import type { MonthView, Problem } from "../engine/generated/answers";
import type { Origin } from "../engine/generated/questions";
import { problemsOf } from "../engine/refusal";
import type { RawFile } from "../engine/worker";
import { address } from "../shell/address.svelte";
import { sentence } from "../ui/format";
import { toast } from "../ui/toast.svelte";
import { atlas } from "./atlas.svelte";
import { restore } from "./backup/restore";
import { checkSize, unzipped } from "./backup/zip";
import { campaigns } from "./campaigns.svelte";
import { addFiles, type LibraryFile } from "./library";
import { inTurn } from "./locked.svelte";
import { chosenFile, settings, use } from "./settings.svelte";

/** More than any map that the engine reads, and refused before it is in memory. */
const MOST_BYTES = 256 * 2 ** 20;

export function openFiles(files: File[]): Promise<void> {
  return opening(async () => {
    // Workbooks and some maps are zips too, under endings of their own.
    const zips = files.filter(({ name }) => /\.zip$/i.test(name));
    const problems = [];
    for (const zip of zips) problems.push(...(await restore(await unzipped(zip))));
    await openLoose(files.filter((file) => !zips.includes(file)));
    return problems;
  });
}

/** Restores a backup that is not a zip: Safari unpacks each one as it downloads it. */
export function openFolder(files: File[]): Promise<void> {
  return opening(() => {
    checkSize(files.map(({ size }) => size));
    return restore(new Map(files.map((file) => [file.webkitRelativePath, file])));
  });
}

/** What goes wrong is shown under Maps. */
async function opening(work: () => Promise<Problem[]>) {
  atlas.problems = [];
  const problems = await inTurn("opening files", work).catch(problemsOf);
  if (problems.length === 0) return;
  atlas.problems = problems;
  address.go("maps");
}

async function openLoose(files: File[]) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) {
    throw new Error(`these files come to more than the limit of ${MOST_BYTES / 2 ** 20} MB`);
  }
  const [maps, others] = [[] as File[], [] as LibraryFile[]];
  for (const file of files) {
    const raw = await contents(file);
    const kind = await kindOf(raw);
    if (kind === "map") maps.push(file);
    else if (kind === "campaign") await campaigns.add(await textOf(raw));
    else others.push({ kind, ...(await textOf(raw)) });
  }
  if (others.length) await putToUse(others);
  if (maps.length) await openMap(maps);
}

async function contents(file: File): Promise<RawFile> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

async function putToUse(files: LibraryFile[]) {
  const namings = await addFiles(files);
  for (const { kind, name } of namings) use(kind, name);
  const party = files.some(({ kind }) => kind === "party") && chosenFile("party");
  // A mistake in the file shows wherever the party is used.
  const rules = party && (await ask("party_rules", party).catch(() => null));
  if (rules) settings.value.rules = rules;
  const news: string[] = [];
  const calendar = files.some(({ kind }) => kind === "calendar") && chosenFile("calendar");
  if (calendar) {
    const read = ({ calendar, notes }: MonthView) => [`Dates are now in ${calendar}.`, ...notes];
    const refused = (error: unknown) => problemsOf(error).map(({ message }) => sentence(message));
    news.push(...(await ask("month", { calendar, date: "" }).then(read, refused)));
  }
  const renamed = namings.filter(({ old, name }) => old !== name);
  news.push(...renamed.map(({ old, name }) => `The name ${old} was taken, so this one is ${name}.`));
  if (renamed.length) news.push("Files can rename or remove either.");
  if (news.length) toast.show(news.join(" "));
}

async function openMap(files: File[]) {
  const origin = await originOf(files);
  const sources = await Promise.all(files.map((file) => contents(file)));
  if (!(await atlas.add(origin, sources))) return address.go("maps");
  const { scale_assumed, palette, notes, doubts } = atlas.map;
  const needsWord =
    scale_assumed ||
    notes.length + doubts.length > 0 ||
    palette.some(({ words, uses }) => uses && !words.length);
  address.go(origin.kind === "picture" ? "maps/edit" : needsWord ? "maps" : "route");
}

async function originOf(files: File[]): Promise<Origin> {
  const pictures = files.filter((file) => file.type.startsWith("image/"));
  const [picture] = pictures;
  if (!picture || files.length > 1) return { kind: "files", pictures: pictures.map((file) => file.name) };
  const image = await createImageBitmap(picture).catch(() => {
    throw new Error(`\`${picture.name}\` cannot be read as a picture; save it as a PNG or JPEG`);
  });
  const { width, height } = image;
  image.close();
  return { kind: "picture", name: picture.name.replace(/\.[^.]*$/, ""), width, height };
}
