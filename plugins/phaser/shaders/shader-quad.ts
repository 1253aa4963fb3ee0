import * as Phaser from 'phaser';
import type { Uniform } from './inspect-shader.js';

type Shader = Phaser.GameObjects.Shader;
type SetUniform = (name: string, value: number | number[]) => void;
type Phaser4Shader = new (scene: Phaser.Scene, config: object) => Shader;

/** Makes Phaser's shader object, which is another class on 3 than on 4. `values` is read each time that it is drawn. */
export function addShaderQuad(scene: Phaser.Scene, source: string, values: ReadonlyMap<Uniform, number[]>): Shader {
  if (!Phaser.VERSION.startsWith('3')) {
    const setupUniforms = (set: SetUniform): void => {
      for (const [{ name, length }, value] of values) set(name, length === 1 ? value[0] : value);
    };
    const config = { name: 'levelkit', fragmentSource: source, setupUniforms };
    return scene.add.existing(new (Phaser.GameObjects.Shader as unknown as Phaser4Shader)(scene, config));
  }
  const quad = scene.add.shader(new Phaser.Display.BaseShader('levelkit', source));
  // In place of Phaser's own, which would set `time` to the game's clock and not the level's.
  const syncUniforms = (): void => {
    const { gl, program } = quad;
    for (const [{ name, width, isFloat }, value] of values) {
      const location = program.webGLProgram && gl.getUniformLocation(program.webGLProgram, name);
      gl[`uniform${width as 1 | 2 | 3 | 4}${isFloat ? 'f' : 'i'}v`](location, value);
    }
  };
  return Object.assign(quad, { syncUniforms });
}
