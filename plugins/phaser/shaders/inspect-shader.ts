import { LevelKitError } from '../../errors/levelkit-error.js';

/** A uniform that a shader uses. */
export interface Uniform {
  /** WebGL's name for the uniform, which for an array ends in `[0]`. */
  readonly name: string;
  /** The numbers in one value: 1 to 4. */
  readonly width: number;
  /** The numbers in the whole uniform: `width` times an array's length. */
  readonly length: number;
  readonly isFloat: boolean;
}

/** Has only the varying that Phaser 3 and 4 both supply, so a fragment shader that links with it runs on either. */
const VERTEX_SHADER =
  'attribute vec2 p; varying vec2 outTexCoord; void main() { gl_Position = vec4(outTexCoord = p, 0., 1.); }';

function describe(gl: WebGLRenderingContext, { name, type, size }: WebGLActiveInfo): Uniform[] {
  const families: number[][] = [
    [gl.FLOAT, gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4],
    [gl.INT, gl.INT_VEC2, gl.INT_VEC3, gl.INT_VEC4],
    [gl.BOOL, gl.BOOL_VEC2, gl.BOOL_VEC3, gl.BOOL_VEC4],
  ];
  const index = families.flat().indexOf(type);
  const width = (index % 4) + 1;
  return index < 0 ? [] : [{ name, width, length: width * size, isFloat: index < 4 }];
}

/** Compiles a fragment shader on trial, and lists its uniforms. Phaser itself would throw in the middle of a frame. */
export function inspectShader(gl: WebGLRenderingContext, source: string, file: string): Uniform[] {
  const program = gl.createProgram();
  try {
    for (const [type, text] of [
      [gl.VERTEX_SHADER, VERTEX_SHADER],
      [gl.FRAGMENT_SHADER, source],
    ] as const) {
      const shader = gl.createShader(type);
      if (!shader) continue;
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? undefined : (gl.getShaderInfoLog(shader) ?? '');
      gl.deleteShader(shader);
      if (log === undefined) continue;
      const found = /ERROR: \d+:(\d+): (.*)/.exec(log);
      const place = { file, line: found ? Number(found[1]) : undefined };
      throw new LevelKitError(`The shader does not compile, and is not drawn: ${found?.[2] ?? log}`, place);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const log = gl.getProgramInfoLog(program) ?? '';
      throw new LevelKitError(`The shader does not link, and is not drawn. Its only varying is outTexCoord. ${log}`, {
        file,
      });
    }
    const length = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number;
    return Array.from({ length }, (_, index) => gl.getActiveUniform(program, index)).flatMap((info) =>
      info ? describe(gl, info) : [],
    );
  } finally {
    gl.deleteProgram(program);
  }
}
