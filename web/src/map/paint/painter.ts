/** Paints one view of the map, in the worker, so that the page only ever moves a finished picture. */
import type { Scene } from "../../engine/generated/engine";
import type { View } from "../../engine/generated/questions";
import { all, byTag, pathOf } from "./shapes";
import { stamp } from "./stamp";
import { bandColour, borderLook, CROSS, lineStroke, lineSymbol, terrainLook, type Style } from "./style";

/** The widths of a cell, in pixels, from which its symbols and its border show. */
const SYMBOLS_FROM = 11;
const BORDERS_FROM = 18;

export class Painter {
  readonly #canvas: OffscreenCanvas;
  readonly #pen: OffscreenCanvasRenderingContext2D;
  readonly #width: number;
  readonly #height: number;
  readonly #cellWidth: number;

  constructor(
    private readonly scene: Scene,
    private readonly view: View,
    private readonly style: Style,
  ) {
    const { rect, scale } = view;
    this.#width = (rect.max.x - rect.min.x) * scale;
    this.#height = (rect.max.y - rect.min.y) * scale;
    this.#cellWidth = style.map.cell_units * scale;
    const pixels = (length: number) => Math.max(1, Math.round(length * style.density));
    this.#canvas = new OffscreenCanvas(pixels(this.#width), pixels(this.#height));
    this.#pen = penOf(this.#canvas);
    this.#pen.scale(style.density, style.density);
    this.#pen.lineCap = this.#pen.lineJoin = "round";
  }

  paint(picture: ImageBitmap | undefined): ImageBitmap {
    if (picture) this.#picture(picture);
    if (!picture || this.style.cellsOverPicture) this.#ground(picture ? 0.55 : 1);
    this.#bands();
    this.#regions();
    this.#lines();
    this.#closures();
    if (this.view.players) this.#fog();
    return this.#canvas.transferToImageBitmap();
  }

  #picture(picture: ImageBitmap) {
    const { rect, scale } = this.view;
    if (!this.style.map.picture) return;
    const { min, max } = this.style.map.picture;
    const [x, y] = [(min.x - rect.min.x) * scale, (min.y - rect.min.y) * scale];
    this.#pen.imageSmoothingQuality = "medium";
    this.#pen.drawImage(picture, x, y, (max.x - min.x) * scale, (max.y - min.y) * scale);
  }

  #ground(opacity: number) {
    const pen = this.#pen;
    const { look, map, theme } = this.style;
    const colourOf = (tag: number) => {
      const swatch = map.palette[tag];
      return swatch && terrainLook(look, swatch.cover).colour[theme];
    };
    const areas = [...byTag(this.scene.ground)].map(([tag, cells]) => {
      return { colour: colourOf(tag) ?? "transparent", path: pathOf(cells, { closed: true }) };
    });
    pen.globalAlpha = opacity;
    for (const [tag, shapes] of byTag(this.scene.backdrop)) {
      pen.fillStyle = colourOf(tag) ?? "transparent";
      pen.fill(pathOf(shapes, { closed: true }));
    }
    this.#samples(this.scene.ground_samples, colourOf);
    for (const { colour, path } of areas) {
      // Filled twice, which closes the hairline seams between unlike cells.
      pen.fillStyle = colour;
      pen.fill(path);
      if (opacity === 1) pen.fill(path);
    }
    if (this.#cellWidth >= BORDERS_FROM || opacity < 1) {
      pen.globalAlpha = opacity < 1 ? 0.25 : 0.09;
      this.#ink(look.ink[opacity < 1 ? "light" : theme], 1 / this.style.density);
      if (map.grid) for (const { path } of areas) pen.stroke(path);
    }
    pen.globalAlpha = Math.sqrt(opacity);
    this.#ink(look.coast[theme], Math.min(1.5, this.#cellWidth / 12));
    pen.stroke(pathOf(all(this.scene.coasts), { closed: false }));
    if (this.#cellWidth >= SYMBOLS_FROM) this.#symbols();
    pen.globalAlpha = 1;
  }

  #symbols() {
    const { look, map, theme, density } = this.style;
    this.#pen.save();
    this.#pen.resetTransform();
    for (const [tag, centres] of byTag(this.scene.centres)) {
      const terrain = map.palette[tag];
      if (!terrain) continue;
      const image = stamp(look, terrain, theme, this.#cellWidth * density).transferToImageBitmap();
      const corner = (centre: number) => Math.round(centre * density - image.width / 2);
      for (const [x = 0, y = 0] of centres) this.#pen.drawImage(image, corner(x), corner(y));
      image.close();
    }
    this.#pen.restore();
  }

  #bands() {
    const { look, theme } = this.style;
    const colourOf = (band: number) => bandColour(look, theme, band);
    this.#pen.globalAlpha = 0.42;
    this.#samples(this.scene.band_samples, colourOf);
    for (const [band, cells] of byTag(this.scene.bands)) {
      this.#pen.fillStyle = colourOf(band) ?? "transparent";
      this.#pen.fill(pathOf(cells, { closed: true }));
    }
    this.#pen.globalAlpha = 1;
  }

  #regions() {
    const pen = this.#pen;
    const { look, theme } = this.style;
    const weight = Math.min(1.2, Math.max(0.7, this.#cellWidth / 34));
    pen.globalAlpha = 0.45;
    pen.fillStyle = look.route.alternative.colour[theme];
    pen.fill(pathOf(all(this.scene.region), { closed: true }));
    for (const [tag, borders] of byTag(this.scene.borders)) {
      const border = borderLook(look, tag);
      if (!border) continue;
      const { colour, width, dashes } = border.line;
      const path = pathOf(borders, { closed: false });
      pen.globalAlpha = 0.22;
      this.#ink(colour[theme], Math.max(border.band, width) * weight);
      pen.stroke(path);
      pen.globalAlpha = 1;
      this.#ink(
        colour[theme],
        width * weight,
        dashes.map((length) => length * weight),
      );
      pen.stroke(path);
    }
    pen.globalAlpha = 1;
  }

  /** Stretches rows of tags over the view, a pixel for each. */
  #samples(tags: Uint16Array, colourOf: (tag: number) => string | undefined) {
    if (tags.length === 0) return;
    const columns = this.scene.sample_columns;
    const known: number[] = [];
    const pixels = new Uint32Array(tags.length);
    tags.forEach((tag, index) => (pixels[index] = known[tag] ??= pixelOf(colourOf(tag))));
    const small = new OffscreenCanvas(columns, tags.length / columns);
    penOf(small).putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), columns), 0, 0);
    this.#pen.drawImage(small, 0, 0, this.#width, this.#height);
  }

  #lines() {
    const { look, map, theme } = this.style;
    const weight = map.has_cells && !map.picture ? Math.min(1.4, Math.max(0.35, this.#cellWidth / 34)) : 1.2;
    for (const [tag, lines] of [...byTag(this.scene.lines)].sort(([a], [b]) => a - b)) {
      const stroke = lineStroke(look, tag);
      if (!stroke) continue;
      const path = pathOf(lines, { closed: false });
      const width = stroke.width * weight;
      if (map.picture) {
        this.#ink(look.paper[theme], width + 2.5);
        this.#pen.stroke(path);
      }
      const dashes = stroke.dashes.map((length) => length * Math.max(weight, 0.7));
      this.#ink(stroke.colour[theme], width, dashes);
      this.#pen.stroke(path);
      this.#lineSymbols(lines, tag, 1.3 * weight);
    }
  }

  /** A crossing in a single cell has no length to draw, so without its symbol it could not be seen or tapped. */
  #lineSymbols(lines: Float32Array[], tag: number, size: number) {
    const { look, theme } = this.style;
    const [symbol, stroke] = [lineSymbol(look, tag), lineStroke(look, tag)];
    if (!symbol || !stroke) return;
    const [shape, path] = [new Path2D(symbol.body + symbol.lines), new Path2D()];
    for (const line of lines) {
      const middle = (line.length >> 2) * 2;
      path.addPath(shape, { a: size, d: size, e: line[middle], f: line[middle + 1] });
    }
    this.#pen.fillStyle = look.paper[theme];
    this.#pen.fill(path);
    this.#ink(stroke.colour[theme], size);
    this.#pen.stroke(path);
  }

  #closures() {
    const { look, map, theme } = this.style;
    for (const [tag, points] of byTag(this.scene.closures)) {
      const { colour, width } = map.crosses[tag]?.stroke ?? look.closed.always;
      const path = new Path2D(points.map(([x, y]) => `M${x} ${y}${CROSS}`).join(""));
      this.#ink(look.paper[theme], width + 3);
      this.#pen.stroke(path);
      this.#ink(colour[theme], width);
      this.#pen.stroke(path);
    }
  }

  /** Wipes away all but the cells that were seen; where cells are only points, a patch around each. */
  #fog() {
    const { bounds } = this.style.map;
    const patch = ((bounds.max.x - bounds.min.x) * this.view.scale) / 30;
    const gaps = all(this.scene.clear);
    const path = pathOf(gaps, { closed: true });
    for (const [x = 0, y = 0] of gaps.filter((gap) => gap.length === 2)) {
      path.moveTo(x, y);
      path.arc(x, y, patch, 0, 2 * Math.PI);
    }
    this.#pen.globalCompositeOperation = "destination-in";
    this.#pen.fillStyle = "black";
    // An empty path would paint nothing, and so wipe nothing.
    if (gaps.length) this.#pen.fill(path);
    else this.#pen.reset();
  }

  #ink(colour: string, width: number, dashes: number[] = []) {
    this.#pen.strokeStyle = colour;
    this.#pen.lineWidth = width;
    this.#pen.setLineDash(dashes);
  }
}

function penOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw the map");
  return pen;
}

/** A colour written as `#rrggbb`, as the bytes of one pixel. */
function pixelOf(colour: string | undefined): number {
  if (!colour) return 0;
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return new DataView(Uint8Array.of(red ?? 0, green ?? 0, blue ?? 0, 255).buffer).getUint32(0, true);
}
