import { font } from "../engine/client.svelte";

const FACES = [
  { style: "normal", weight: "600" },
  { style: "italic", weight: "500" },
];

/** Gives the page its serif, which comes inside the engine. */
export async function loadTypeface(): Promise<void> {
  const faces = FACES.map(async (face) =>
    new FontFace("Alegreya", await font(face.style === "italic"), face).load(),
  );
  for (const face of await Promise.all(faces)) document.fonts.add(face);
}
