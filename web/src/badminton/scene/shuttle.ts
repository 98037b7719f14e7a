// The shuttle, larger than life so that it reads from a sofa, and its trail.
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  Group,
  PlaneGeometry,
  Vector3,
} from "three";
import type { Shot } from "../../shell/events";
import { samplePath } from "../../shell/path";
import { clamp, ramp } from "../maths";
import type { Leg, Timeline } from "../timeline";
import { LAYER, shaded, Toy } from "./materials";
import { rgb, Shapes } from "./shapes";

/** The same as --clear and its kin in the style sheet. */
export const SHOT_COLOURS: Record<Shot, number> = {
  clear: 0x4cc9ff,
  smash: 0xff5a3c,
  drop: 0xc58bff,
  drive: 0xffd23f,
};
/** Trails differ in shape as well as colour: a drop's is dotted, a smash's broad. */
const TRAILS: Record<Shot, { seconds: number; widthM: number; dots: number }> = {
  clear: { seconds: 0.55, widthM: 0.075, dots: 0 },
  smash: { seconds: 0.3, widthM: 0.14, dots: 0 },
  drop: { seconds: 0.55, widthM: 0.08, dots: 9 },
  drive: { seconds: 0.3, widthM: 0.075, dots: 0 },
};
const TRAIL_POINTS = 28;
const NOSE = new Vector3(0, 0, 1);

function shuttleGeometry(): BufferGeometry {
  const shapes = new Shapes(16);
  shapes.ball(0xfff3dc, [0, 0, -0.02], 0.045);
  shapes.rod(0xe8453c, [0, 0, -0.03], [0, 0, -0.058], 0.046);
  shapes.rod(0xffffff, [0, 0, -0.055], [0, 0, -0.19], [0.04, 0.094]);
  for (let feather = 0; feather < 9; feather++) {
    shapes.frame.makeRotationZ((feather * 2 * Math.PI) / 9);
    shapes.ball(0xffffff, [0.088, 0, -0.185], [0.012, 0.033, 0.05], { turn: [0, -0.38, 0] });
  }
  return shapes.build();
}

export class Shuttle extends Group {
  /** Where it is; with no shuttle in play, over the net. */
  readonly place = new Vector3();
  leg: Leg | undefined;
  private size = 1;
  private readonly body = new Toy(shuttleGeometry());
  private readonly velocity = new Vector3();
  private readonly point = new Vector3();
  private readonly points = ribbonAttribute();
  private readonly tangents = ribbonAttribute();
  private readonly look = {
    colour: { value: new Vector3() },
    width: { value: 0 },
    dots: { value: 0 },
  };
  private readonly trail = this.createTrail();

  constructor() {
    super();
    this.add(this.body, this.trail);
  }

  update(timeline: Timeline, t: number): void {
    const leg = timeline.shuttleAt(t, this.place, this.velocity);
    this.leg = leg;
    this.visible = leg !== undefined;
    if (!leg) {
      this.place.set(0, 0, 1.6);
      return;
    }
    this.body.position.copy(this.place);
    this.body.position.z = Math.max(this.place.z, 0.06);
    this.body.quaternion.setFromUnitVectors(NOSE, this.velocity.normalize());
    if (t < leg.endT && leg.flight) this.body.rotateZ(t * 9);
    this.size = leg.serve ? 0.01 + 1.1 * ramp(t, leg.t, leg.t + 0.25) : 1.2;
    this.layTrail(timeline, leg, t);
  }

  /** It shrinks with distance less than it should, so that the far end can be read too. */
  seenFrom(eye: Vector3): void {
    this.body.scale.setScalar(this.size * clamp(eye.distanceTo(this.place) / 10, 0.8, 1.55));
  }

  private layTrail(timeline: Timeline, leg: Leg, t: number): void {
    this.trail.visible = leg.flight !== undefined;
    if (!leg.flight) return;
    const { seconds, widthM, dots } = TRAILS[leg.flight.shot];
    const pathT = timeline.pathTime(leg, t);
    const headT = Math.min(pathT, leg.endT);
    const tailT = clamp(pathT - seconds, leg.t, headT);
    this.trail.visible = tailT < headT;
    rgb(SHOT_COLOURS[leg.flight.shot], this.look.colour.value);
    this.look.width.value = widthM * (0.7 + 0.5 * leg.flight.quality);
    this.look.dots.value = (dots * (headT - tailT)) / seconds;
    for (let i = 0; i < TRAIL_POINTS; i++) {
      const at = headT + ((tailT - headT) * i) / (TRAIL_POINTS - 1);
      samplePath(leg.flight.path, at, this.point, this.velocity);
      for (let edge = 0; edge < 2; edge++) {
        this.point.toArray(this.points.array, 6 * i + 3 * edge);
        this.velocity.toArray(this.tangents.array, 6 * i + 3 * edge);
      }
    }
    this.points.needsUpdate = true;
    this.tangents.needsUpdate = true;
  }

  private createTrail() {
    const strip = new PlaneGeometry(1, 1, 1, TRAIL_POINTS - 1);
    const geometry = new BufferGeometry()
      .setIndex(strip.index)
      .setAttribute("uv", strip.attributes.uv)
      .setAttribute("position", this.points)
      .setAttribute("heading", this.tangents);
    return shaded(geometry, LAYER.trail, {
      side: DoubleSide,
      forceSinglePass: true,
      uniforms: this.look,
      vertexShader: /* glsl */ `
        attribute vec3 heading;
        uniform float width;
        varying vec2 place;
        void main() {
          place = vec2(uv.x * 2.0 - 1.0, uv.y);
          vec3 sight = position - cameraPosition;
          vec3 across = normalize(cross(heading, sight) + vec3(1e-4, 0.0, 0.0));
          // Set back from the eye, so that it never hides the shuttle.
          vec3 moved = position + normalize(sight) * 0.3 + across * place.x * width * (0.2 + uv.y);
          gl_Position = projectionMatrix * viewMatrix * vec4(moved, 1.0);
        }`,
      fragmentShader: /* glsl */ `
        uniform vec3 colour;
        uniform float dots;
        varying vec2 place;
        void main() {
          float gap = dots > 0.0 ? 2.4 * (fract((1.0 - place.y) * dots) - 0.5) : 0.0;
          float edge = length(vec2(place.x, gap));
          vec3 glow = mix(colour, vec3(1.0), 0.75 * place.y * smoothstep(0.55, 0.0, edge));
          gl_FragColor = vec4(glow, smoothstep(1.0, 0.7, edge) * smoothstep(0.0, 0.55, place.y));
        }`,
    });
  }
}

function ribbonAttribute(): BufferAttribute {
  return new BufferAttribute(new Float32Array(6 * TRAIL_POINTS), 3).setUsage(DynamicDrawUsage);
}
