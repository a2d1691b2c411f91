import type {
  BorderLook,
  Colour,
  Look,
  MapSummary,
  Stroke,
  TerrainLook,
} from "../../engine/generated/answers";

export type Theme = keyof Colour;

/** All that painting needs to know, besides the scene. */
export interface Style {
  look: Look;
  map: MapSummary;
  theme: Theme;
  /** The screen's pixels to each of the page's. */
  density: number;
  /** Shows the cells plainly over a picture, as the editor needs. */
  cellsOverPicture: boolean;
}

export function terrainLook(look: Look, word: string): TerrainLook {
  return look.terrain[word] ?? look.unknown;
}

/** The stroke for a tag of a scene's lines. */
export function lineStroke(look: Look, tag: number): Stroke | undefined {
  const stroke = Object.values(look.lines)[tag >> 3];
  const [secret, closed, deep] = [tag & 1, tag & 2, tag & 4];
  return (
    stroke && {
      colour: secret || closed ? look.secret : stroke.colour,
      width: stroke.width * (deep ? 1.8 : 1),
      dashes: closed ? [1, 7] : stroke.dashes,
    }
  );
}

/** How to draw a tag of a scene's borders. */
export function borderLook(look: Look, tag: number): BorderLook | undefined {
  const border = Object.values(look.borders)[tag >> 1];
  return border && (tag & 1 ? { ...border, line: { ...border.line, colour: look.secret } } : border);
}

/** The symbol for a tag of a scene's lines, if it is a bridge, ford, ferry or portal. */
export function lineSymbol(look: Look, tag: number): Look["symbols"][string] | undefined {
  return look.symbols[Object.keys(look.lines)[tag >> 3] ?? ""];
}

/** The sign of a closed way, as a path that starts from its centre. */
export const CROSS = "m-4.5-4.5l9 9m0-9l-9 9";

export function bandColour(look: Look, theme: Theme, band: number): string | undefined {
  return look.day_bands[band]?.[theme];
}
