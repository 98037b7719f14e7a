// The scene has no lights and no shadow maps: each look is a few lines of shader.
import {
  BackSide,
  type BufferGeometry,
  Group,
  Matrix4,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from "three";

/** In the order that they are drawn. The floor writes no depth, so marks never fight with it. */
export const LAYER = { floor: -2, court: -1, solid: 0, mark: 1, net: 2, trail: 3, cue: 4 };

/** Shaders move these meshes about, so they are never culled by their bounds. */
export function shaded(
  geometry: BufferGeometry,
  layer: number,
  parameters: ShaderMaterialParameters,
): Mesh<BufferGeometry, ShaderMaterial> {
  const solid = layer === LAYER.solid;
  const material = new ShaderMaterial({
    transparent: layer > LAYER.solid,
    depthWrite: solid,
    depthTest: layer >= LAYER.solid && layer < LAYER.cue,
    ...parameters,
  });
  const mesh = new Mesh(geometry, material);
  mesh.renderOrder = layer;
  mesh.frustumCulled = false;
  return mesh;
}

/** The light of the hall: bright on the court, and falling off into blue towards the walls. */
export const HALL_LIGHT = /* glsl */ `
  vec3 hallLight(vec3 colour, vec3 place) {
    float away = smoothstep(0.45, 1.5, length(place.xy / vec2(11.0, 15.0)));
    return mix(colour, colour * vec3(0.62, 0.68, 0.86) + vec3(0.03, 0.06, 0.13), away);
  }`;

/** Things that never move, lit at their corners. */
export function scenery(geometry: BufferGeometry, layer = LAYER.solid): Mesh {
  return shaded(geometry, layer, {
    vertexShader: /* glsl */ `
      attribute vec4 tint;
      varying vec3 colour;
      ${HALL_LIGHT}
      void main() {
        float light = 0.5 + 0.5 * normal.z + 0.14 * abs(normal.y);
        vec3 lit = tint.rgb * mix(vec3(0.6, 0.63, 0.78), vec3(1.03), light);
        colour = mix(tint.rgb, hallLight(lit, position), tint.a);
        gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: "varying vec3 colour; void main() { gl_FragColor = vec4(colour, 1.0); }",
  });
}

const TOY_VERTEX = /* glsl */ `
  attribute vec4 tint;
  attribute float bone;
  uniform mat4 bones[BONES];
  varying vec4 paint;
  varying vec3 facing;
  void main() {
    mat4 placing = modelViewMatrix * bones[int(bone)];
    vec4 place = placing * vec4(position, 1.0);
    facing = normalize(mat3(placing) * normal);
    paint = tint;
    #ifdef OUTLINE
      place.xyz += facing * tint.a * 0.0042 * sqrt(max(0.0, -place.z));
    #endif
    gl_Position = projectionMatrix * place;
  }`;

const TOY_FRAGMENT = /* glsl */ `
  varying vec4 paint;
  varying vec3 facing;
  void main() {
    #ifdef OUTLINE
      gl_FragColor = vec4(paint.rgb * 0.22 + vec3(0.03, 0.05, 0.14), 1.0);
    #else
      vec3 n = normalize(facing);
      float key = dot(n, vec3(-0.38, 0.66, 0.65));
      vec3 lit = paint.rgb * mix(vec3(0.72, 0.68, 0.8), vec3(1.0), smoothstep(-0.05, 0.5, key));
      float rim = (1.0 - smoothstep(0.1, 0.55, n.z)) * max(0.0, n.y);
      lit += 0.07 * smoothstep(0.8, 0.98, key) + 0.16 * rim;
      gl_FragColor = vec4(mix(paint.rgb, lit, paint.a), 1.0);
    #endif
  }`;

/** A softly shaded, outlined thing whose rigid parts each follow a bone. Two draw calls. */
export class Toy extends Group {
  readonly bones: Matrix4[];

  constructor(geometry: BufferGeometry, boneCount = 1) {
    super();
    this.bones = Array.from({ length: boneCount }, () => new Matrix4());
    const shared = {
      uniforms: { bones: { value: this.bones } },
      vertexShader: TOY_VERTEX,
      fragmentShader: TOY_FRAGMENT,
    };
    const defines = { BONES: boneCount };
    this.add(
      shaded(geometry, LAYER.solid, { ...shared, defines }),
      shaded(geometry, LAYER.solid, {
        ...shared,
        defines: { ...defines, OUTLINE: 1 },
        side: BackSide,
      }),
    );
  }
}
