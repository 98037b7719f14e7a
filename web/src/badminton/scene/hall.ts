// The hall: floor, stands, windows and trimmings. It is alike at both ends, for the split screen.
import {
  CanvasTexture,
  CircleGeometry,
  Group,
  type Mesh,
  PlaneGeometry,
  RepeatWrapping,
  Vector3,
} from "three";
import type { Spot } from "../events";
import { LAYER, scenery, shaded } from "./materials";
import { Shapes, seeded } from "./shapes";

/** Each side of the hall, as seen from the court: its turn, and how far off its parts are. */
const SIDES = [0, 1, 2, 3].map((quarter) => ({
  turn: (quarter * Math.PI) / 2,
  ...(quarter % 2
    ? { boardsM: 6.6, wallM: 12, halfM: 15, seatsHalfM: 8.6 }
    : { boardsM: 9.6, wallM: 15, halfM: 12, seatsHalfM: 6.2 }),
}));
type HallSide = (typeof SIDES)[number];

const ROWS = 4;
const ROW_DEPTH_M = 1.05;
const ROW_RISE_M = 0.56;
const BOARD_HEIGHT_M = 0.8;
const WALL_HEIGHT_M = 17;
const BAY_M = 4;
const TIMBER = 0xe9b36d;
const FESTIVE = [0xffd23f, 0xff6f61, 0xffffff, 0x4cc9ff, 0x5fe0a0];
const UPRIGHT: Spot = [Math.PI / 2, 0, 0];

const rowDistance = (side: HallSide, row: number) => side.boardsM + 1.3 + row * ROW_DEPTH_M;
const rowHeight = (row: number) => 0.45 + row * ROW_RISE_M;
const aisle = (side: HallSide) => side.seatsHalfM * 0.45;

/** Where spectators may sit. */
export function seats(): Vector3[] {
  const places: Vector3[] = [];
  for (const side of SIDES) {
    for (let row = 0; row < ROWS; row++) {
      for (let x = -side.seatsHalfM + 0.4 + (row % 2) * 0.3; x < side.seatsHalfM - 0.2; x += 0.72) {
        if (Math.abs(Math.abs(x) - aisle(side)) < 0.55) continue;
        const seat = new Vector3(x, rowDistance(side, row) - 0.2, rowHeight(row));
        places.push(seat.applyAxisAngle(new Vector3(0, 0, 1), side.turn));
      }
    }
  }
  return places;
}

function floor(): Mesh {
  const shapes = new Shapes(8);
  const random = seeded(11);
  const woods = [0xf2c283, 0xeebb79, 0xf5c88c, 0xebb672, 0xf0bf7f];
  for (let x = -12; x < 12; x += 0.4) {
    for (let y = -15 - 3 * random(); y < 15; y += 3) {
      const wood = woods[Math.floor(random() * woods.length)];
      shapes.add(new PlaneGeometry(0.4, 3), wood, { at: [x + 0.2, y + 1.5, 0] });
    }
  }
  return scenery(shapes.build(), LAYER.floor);
}

function addStand(shapes: Shapes, side: HallSide): void {
  const width = 2 * side.seatsHalfM;
  for (let row = 0; row < ROWS; row++) {
    const y = rowDistance(side, row);
    const height = rowHeight(row);
    shapes.box(0x24489a, [0, y, height / 2], [width, ROW_DEPTH_M, height], { top: 0x3f7fe0 });
    for (const x of [-aisle(side), aisle(side)]) {
      shapes.box(0xd9a030, [x, y - 0.03, height / 2], [0.7, ROW_DEPTH_M, height + 0.04], {
        top: 0xffd23f,
      });
    }
  }
  shapes.box(0xffffff, [0, side.boardsM + 0.09, 0.42], [width + 0.12, 0.16, 0.86]);
}

function addWindow(shapes: Shapes, x: number, y: number, random: () => number): void {
  const sill = 3.7;
  const spring = 7.4;
  const pane = (radius: number, depth: number, low: number, high: number, crown: number) => {
    const placing = { turn: UPRIGHT, flat: true };
    const height = spring - sill + radius - 1.3;
    const at: Spot = [x, y - depth, spring - height / 2];
    shapes.add(new PlaneGeometry(2 * radius, height), low, { ...placing, at, top: high });
    const arch = new CircleGeometry(radius, 14, 0, Math.PI);
    shapes.add(arch, high, { ...placing, at: [x, y - depth, spring], top: crown });
  };
  pane(1.45, 0.04, 0xdfe9fb, 0xdfe9fb, 0xc9d8f5);
  pane(1.3, 0.08, 0xe2f6ff, 0x74c4fb, 0x58b0f5);
  const dome = (colour: number, top: number, at: Spot, width: number, height: number) =>
    shapes.add(new CircleGeometry(1, 10, 0, Math.PI), colour, {
      at,
      size: [width, height, 1],
      turn: UPRIGHT,
      top,
      flat: true,
    });
  const cloudX = x + random() * 0.9 - 0.45;
  const cloudZ = 5.6 + random() * 1.6;
  dome(0xeef8ff, 0xffffff, [cloudX - 0.25, y - 0.11, cloudZ], 0.5, 0.45);
  dome(0xeef8ff, 0xffffff, [cloudX + 0.35, y - 0.12, cloudZ], 0.42, 0.28);
  dome(0x7fcf9a, 0xa9e6a6, [x - 0.5, y - 0.11, sill], 0.8, 0.7 + random() * 0.8);
  dome(0x55b884, 0x8ddb8e, [x + 0.5, y - 0.14, sill], 0.8, 0.5 + random() * 0.8);
  const bar = { flat: true };
  shapes.box(0xdfe9fb, [x, y - 0.18, (sill + spring + 1.3) / 2], [0.08, 0.04, 5], bar);
  for (const z of [5.5, spring]) shapes.box(0xdfe9fb, [x, y - 0.18, z], [2.6, 0.04, 0.08], bar);
}

function addWall(shapes: Shapes, side: HallSide, random: () => number): void {
  const { wallM, halfM } = side;
  shapes.add(new PlaneGeometry(2 * halfM, WALL_HEIGHT_M), 0x4f93e8, {
    at: [0, wallM, WALL_HEIGHT_M / 2],
    turn: UPRIGHT,
    top: 0x14254b,
    flat: true,
  });
  shapes.box(0xc98c4a, [0, wallM - 0.1, 1.6], [2 * halfM, 0.2, 3.2], { top: 0xffd9a0 });
  shapes.box(0xffffff, [0, wallM - 0.15, 3.25], [2 * halfM, 0.3, 0.14]);
  shapes.box(TIMBER, [0, wallM - 0.2, 9.8], [2 * halfM, 0.4, 0.35]);
  const bays = Math.floor((2 * halfM) / BAY_M);
  for (let bay = 0; bay <= bays; bay++) {
    const x = (bay - bays / 2) * BAY_M;
    shapes.box(0xffd9a0, [x, wallM - 0.25, 8], [0.4, 0.5, 16], { top: 0x8a6a58 });
    shapes.ball(0xfff6d0, [x, wallM - 0.75, 4.6], 0.2, { flat: true });
    if (bay === bays) break;
    addWindow(shapes, x + BAY_M / 2, wallM, random);
    addBunting(shapes, x, wallM - 0.6, bay);
  }
}

function addBunting(shapes: Shapes, left: number, y: number, bay: number): void {
  const flags = 7;
  for (let flag = 0; flag < flags; flag++) {
    const along = (flag + 0.5) / flags;
    const at: Spot = [left + along * BAY_M, y, 6.9 - 2.6 * along * (1 - along)];
    const pennant = new CircleGeometry(0.3, 3, -Math.PI / 2).scale(1, 1.3, 1);
    pennant.rotateZ((along - 0.5) * 1.1);
    const colour = FESTIVE[(bay * flags + flag) % FESTIVE.length];
    shapes.add(pennant, colour, { at, turn: UPRIGHT, flat: true });
  }
}

function addTree(shapes: Shapes, x: number, y: number, size: number): void {
  const leaves = { top: 0x9bf07a };
  shapes.rod(0xd8dff0, [x, y, 0], [x, y, 0.6 * size], [0.36 * size, 0.5 * size], { top: 0xffffff });
  shapes.rod(0x9a6a44, [x, y, 0.5 * size], [x, y, 1.5 * size], 0.08 * size);
  shapes.ball(0x1f9a5c, [x, y, 2.1 * size], 0.75 * size, leaves);
  shapes.ball(0x1f9a5c, [x + 0.5 * size, y - 0.2, 1.65 * size], 0.5 * size, leaves);
  shapes.ball(0x1f9a5c, [x - 0.5 * size, y - 0.3, 1.7 * size], 0.46 * size, leaves);
}

/** A bench with a kit bag, a towel and a bottle. */
function addBench(shapes: Shapes, x: number, y: number, colour: number): void {
  shapes.box(0xffffff, [x, y, 0.42], [1.9, 0.5, 0.08]);
  for (const leg of [-0.75, 0.75]) shapes.box(0x24489a, [x + leg, y, 0.2], [0.08, 0.42, 0.4]);
  shapes.ball(colour, [x - 0.4, y, 0.62], [0.48, 0.2, 0.19]);
  shapes.box(0xffd23f, [x + 0.35, y, 0.44], [0.3, 0.54, 0.12]);
  shapes.rod(0x4cc9ff, [x + 0.75, y, 0.46], [x + 0.75, y, 0.74], 0.06, { top: 0xffffff });
}

function boardsTexture(): CanvasTexture {
  const canvas = document.createElement("canvas");
  canvas.width = 1024;
  canvas.height = 128;
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.font = `800 76px ${getComputedStyle(document.documentElement).fontFamily}`;
    pen.textAlign = "center";
    const boards = [
      ["#14254b", "#ffd23f", "swingd"],
      ["#ff6f61", "#fff", "play on!"],
    ];
    boards.forEach(([ground, ink, text], index) => {
      pen.fillStyle = ground;
      pen.fillRect(index * 512, 0, 512, 128);
      pen.fillStyle = ink;
      pen.fillText(text, index * 512 + 256, 86, 440);
    });
  }
  const texture = new CanvasTexture(canvas);
  texture.wrapS = RepeatWrapping;
  texture.anisotropy = 4;
  return texture;
}

function boards(side: HallSide, texture: CanvasTexture): Mesh {
  const geometry = new PlaneGeometry(2 * side.seatsHalfM, BOARD_HEIGHT_M)
    .rotateX(Math.PI / 2)
    .translate(0, side.boardsM, BOARD_HEIGHT_M / 2)
    .rotateZ(side.turn);
  const count = side.seatsHalfM > 7 ? 5 : 3;
  return shaded(geometry, LAYER.solid, {
    uniforms: { picture: { value: texture }, repeats: { value: count / 2 } },
    vertexShader: /* glsl */ `
      uniform float repeats;
      varying vec2 place;
      void main() {
        place = vec2((uv.x - 0.5) * repeats + 0.25, uv.y);
        gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D picture;
      varying vec2 place;
      void main() { gl_FragColor = texture2D(picture, place); }`,
  });
}

export function createHall(): Group {
  const shapes = new Shapes(10);
  const random = seeded(5);
  for (const side of SIDES) {
    shapes.frame.makeRotationZ(side.turn);
    addStand(shapes, side);
    addWall(shapes, side, random);
    if (side.wallM < side.halfM) {
      addBench(shapes, -3.4, 5.6, 0x1f7aec);
      addBench(shapes, 3.4, 5.6, 0xe8453c);
      continue;
    }
    for (const hand of [-1, 1]) {
      addTree(shapes, hand * 7.5, 10.2, 0.9);
      addTree(shapes, hand * 9.9, 12.6, 1.45);
    }
  }
  const texture = boardsTexture();
  return new Group().add(
    floor(),
    scenery(shapes.build()),
    ...SIDES.map((side) => boards(side, texture)),
  );
}
