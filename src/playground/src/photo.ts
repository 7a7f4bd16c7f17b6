// Shows the part of a photo that has the grid, upright and flat, so that it can be compared cell by cell.

import { type Cell, locate } from "./position";

type Point = [number, number];

/** How much of the photo round the grid is shown, in cells. */
const MARGIN = 0.4;
/** A canvas can only shear, so the photo is drawn in pieces, each of which is near enough to flat. */
const PIECES = 14;

/** Gives the place in the photo of any point of the grid, whose top left is (0, 0) and whose bottom right is (1, 1). */
function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: [Point, Point, Point, Point]): (across: number, down: number) => Point {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const tiltAcross = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const tiltDown = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return (across, down) => {
    const [right, bottom, depth] = [across * (1 + tiltAcross), down * (1 + tiltDown), 1 + across * tiltAcross + down * tiltDown];
    const corner = 1 - across - down;
    return [(corner * x0 + right * x1 + bottom * x3) / depth, (corner * y0 + right * y1 + bottom * y3) / depth];
  };
}

/** The grid alone, on a square of this side. `corners` are the reader's. */
export function flattened(photo: ImageBitmap, corners: number[][], side: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = canvas.getContext("2d")!;
  const inPhoto = perspective(corners.map(([x = 0, y = 0]) => [x * photo.width, y * photo.height]) as [Point, Point, Point, Point]);
  const onGrid = (pixel: number): number => ((pixel / side) * (9 + 2 * MARGIN) - MARGIN) / 9;
  const piece = Math.ceil(side / PIECES);
  for (let top = 0; top < side; top += piece) {
    for (let left = 0; left < side; left += piece) {
      const [x, y] = inPhoto(onGrid(left), onGrid(top));
      const [rightX, rightY] = inPhoto(onGrid(left + piece), onGrid(top));
      const [belowX, belowY] = inPhoto(onGrid(left), onGrid(top + piece));
      const toPhoto = new DOMMatrix([rightX - x, rightY - y, belowX - x, belowY - y, x, y]).scale(1 / piece).translate(-left, -top);
      pen.save();
      pen.beginPath();
      pen.rect(left, top, piece, piece);
      pen.clip();
      pen.setTransform(toPhoto.inverse());
      pen.drawImage(photo, 0, 0);
      pen.restore();
    }
  }
  return canvas;
}

/** Draws a flattened grid, with a frame round the cell that is selected. */
export function showFlattened(canvas: HTMLCanvasElement, flat: HTMLCanvasElement, selected: Cell | undefined): void {
  const pen = canvas.getContext("2d")!;
  pen.reset();
  pen.drawImage(flat, 0, 0);
  if (!selected) return;
  const [row, column] = locate(selected);
  const cell = canvas.width / (9 + 2 * MARGIN);
  Object.assign(pen, { strokeStyle: "#2f8fff", lineWidth: cell / 10 });
  pen.strokeRect((MARGIN + column - 1) * cell, (MARGIN + row - 1) * cell, cell, cell);
}
