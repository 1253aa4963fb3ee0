import type * as Phaser from 'phaser';
import { STATE } from '../../actors/actor-state.js';
import type { ShaderActor, UniformValue } from '../../systems/drawing/shader-actor.js';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { foldName, suggestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';
import type { Point } from '../../geometry/shapes.js';
import { inspectShader, type Uniform } from './inspect-shader.js';
import { addShaderQuad } from './shader-quad.js';

/** A point in the world with the depth that a quad has there. */
export interface Spot extends Point {
  readonly depth: number;
}

const plainName = ({ name }: Uniform): string => name.replace(/\[0]$/, '');

/** Draws one `ShaderActor`. A shader that cannot be drawn warns, and the game goes on. */
export class ShaderSprite {
  private readonly values: Map<Uniform, number[]> = new Map();
  private quads: Phaser.GameObjects.Shader[] = [];
  private shader: string | undefined = undefined;
  /** Undefined while there is nothing to draw. */
  private source: string | undefined = undefined;

  /** `sources` are the shader files that came with the level, by path. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly actor: ShaderActor,
    private readonly sources: ReadonlyMap<string, string>,
    private readonly warn: Warn,
  ) {}

  /** Draws the actor at each spot; there are several where a looping level repeats. */
  draw(spots: readonly Spot[], time: number): void {
    const { actor } = this;
    if (actor.shader !== this.shader) this.compile();
    if (this.source === undefined) return;
    const { width, height, scale } = actor;
    this.fill({ time, resolution: [width, height], ...actor.uniforms });
    for (const quad of this.quads) quad.visible = false;
    for (const [index, { x, y, depth }] of spots.entries()) {
      const quad = (this.quads[index] ??= addShaderQuad(this.scene, this.source, this.values));
      quad.setSize(width, height).setOrigin(actor.originX, actor.originY).setPosition(x, y).setRotation(actor.rotation);
      quad.setScale(scale * actor.scaleX, scale * actor.scaleY).setVisible(true);
      if (quad.depth !== depth) quad.depth = depth;
    }
  }

  destroy(): void {
    for (const quad of this.quads) quad.destroy();
    this.quads = [];
    this.values.clear();
    this.source = undefined;
  }

  private compile(): void {
    const { shader } = this.actor;
    const { object } = this.actor[STATE];
    const { renderer, cache } = this.scene.sys;
    const gl = 'gl' in renderer ? renderer.gl : undefined;
    if (gl?.isContextLost()) return;
    this.destroy();
    this.shader = shader;
    const source = this.sources.get(shader) ?? (cache.text.get(shader) as string | undefined);
    if (!gl) this.warn('A ShaderActor needs WebGL, and draws nothing on the Canvas renderer.', object?.place);
    else if (source === undefined) {
      this.warn(`The shader "${shader}" is not loaded. Name its file in the file property Shader.`, object?.place);
    } else {
      try {
        for (const uniform of inspectShader(gl, source, shader)) this.values.set(uniform, []);
        this.source = source;
      } catch (error) {
        if (!(error instanceof LevelKitError)) throw error;
        this.warn(error.problem, error.place);
      }
    }
  }

  /** Gives every uniform a value of its length. One that nothing sets is 0. */
  private fill(given: Record<string, UniformValue>): void {
    const uniforms = [...this.values.keys()];
    const set = (uniform: Uniform, numbers: readonly (number | boolean)[]): void => {
      const value = Array.from({ length: uniform.length }, (_, index) => Number(numbers.at(index) ?? 0));
      this.values.set(uniform, value);
    };
    for (const uniform of uniforms) set(uniform, []);
    for (const [name, value] of Object.entries(given)) {
      const uniform =
        uniforms.find((candidate) => plainName(candidate) === name) ??
        uniforms.find((candidate) => foldName(plainName(candidate)) === foldName(name));
      if (uniform) set(uniform, [value].flat());
      // The compiler drops a uniform that is declared and not used.
      else if (name in this.actor.uniforms && !foldName(this.source ?? '').includes(foldName(name))) {
        const nearest = suggestName(name, uniforms.map(plainName));
        this.warn(`The shader has no uniform "${name}".${nearest}`, { file: this.shader });
      }
    }
  }
}
