import * as Phaser from 'phaser';
import { replaceUniformSync } from '../internals.js';
import type { Uniform } from './inspect-shader.js';

type Shader = Phaser.GameObjects.Shader;
type SetUniform = (name: string, value: number | number[]) => void;
type Phaser4Shader = new (scene: Phaser.Scene, config: object) => Shader;

/** Makes Phaser's shader object, whose constructor differs between Phaser 3 and 4. `values` is read at every draw. */
export function addShaderQuad(scene: Phaser.Scene, source: string, values: ReadonlyMap<Uniform, number[]>): Shader {
  if (!Phaser.VERSION.startsWith('3')) {
    const setupUniforms = (set: SetUniform): void => {
      for (const [{ name, length }, value] of values) set(name, length === 1 ? value[0] : value);
    };
    const config = { name: 'levelkit', fragmentSource: source, setupUniforms };
    return scene.add.existing(new (Phaser.GameObjects.Shader as unknown as Phaser4Shader)(scene, config));
  }
  const quad = scene.add.shader(new Phaser.Display.BaseShader('levelkit', source));
  replaceUniformSync(quad, () => {
    const { gl, program } = quad;
    for (const [{ name, width, isFloat }, value] of values) {
      const location = program.webGLProgram && gl.getUniformLocation(program.webGLProgram, name);
      gl[`uniform${width as 1 | 2 | 3 | 4}${isFloat ? 'f' : 'i'}v`](location, value);
    }
  });
  return quad;
}
