import type * as Phaser from 'phaser';
import { borrowWebGL, isTextureBottomUp } from '../internals.js';
import { BLUR_RAYS, channelOf, CONE_FADE, type Lighting, type LightPainter } from './light-painter.js';
import { RAY_OFFSET, RAYS, RAYS_A_RADIAN } from './shadow-caster.js';

/** How many shadow maps are uploaded at once, as the rows of one texture. */
const ROWS = 64;

const VERTEX_SHADER = `
attribute vec2 corner;
uniform vec4 lamp[3];
varying vec2 fromLamp;
void main() {
  fromLamp = corner;
  gl_Position = vec4(lamp[0].xy + corner * lamp[0].zw, 0., 1.);
}`;

// `lamp` holds: the centre and radii in clip space; the colour and intensity; the direction, the spread, the wall depth
// and the row of the shadow map. Lengths are in radii. Light fades with distance and towards the sides of its cone. It
// fades within a wall and stops at the wall's far side, for which neighbouring rays are averaged into a penumbra.
const FRAGMENT_SHADER = `
precision highp float;
uniform vec4 lamp[3];
uniform sampler2D shadows;
varying vec2 fromLamp;
void main() {
  float away = length(fromLamp);
  if (away >= 1.) discard;
  float angle = atan(fromLamp.y, fromLamp.x + 1e-7);
  float aside = abs(mod(angle - lamp[2].x + ${Math.PI}, ${2 * Math.PI}) - ${Math.PI});
  float cone = 1. - smoothstep(${1 - CONE_FADE}, 1., aside / lamp[2].y);
  float ray = angle * ${RAYS_A_RADIAN} - ${RAY_OFFSET};
  float lit = 0.;
  for (float tap = ${1 - BLUR_RAYS}.; tap <= ${BLUR_RAYS}.; tap++) {
    float nearby = floor(ray) + tap;
    vec4 bytes = texture2D(shadows, vec2((nearby + .5) / ${RAYS}., lamp[2].w));
    vec2 wall = (bytes.xz + 256. * bytes.yw) / 257.;
    float weight = (${BLUR_RAYS}. - abs(nearby - ray)) / ${BLUR_RAYS ** 2}.;
    lit += weight * step(away, wall.y) * (1. - smoothstep(0., lamp[2].z, away - wall.x));
  }
  float fade = 1. - away * away;
  gl_FragColor = vec4(lamp[1].rgb * min(1., lamp[1].a * fade * fade) * cone * lit, 0.);
}`;

interface Resources {
  readonly program: WebGLProgram;
  readonly uniform: WebGLUniformLocation | null;
  readonly corners: WebGLBuffer;
  readonly shadows: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
}

function createResources(gl: WebGLRenderingContext): Resources {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.bindAttribLocation(program, 0, 'corner');
  gl.linkProgram(program);
  const [corners, shadows] = [gl.createBuffer(), gl.createTexture()];
  gl.bindBuffer(gl.ARRAY_BUFFER, corners);
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 1, -1, -1, 1, 1, 1]), gl.STATIC_DRAW);
  gl.bindTexture(gl.TEXTURE_2D, shadows);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, RAYS, ROWS, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
  return {
    program,
    uniform: gl.getUniformLocation(program, 'lamp'),
    corners,
    shadows,
    framebuffer: gl.createFramebuffer(),
  };
}

/** Paints on the GPU, with one quad for each lamp. It uses WebGL itself, which is the same under Phaser 3 and 4. */
export class WebGLPainter implements LightPainter {
  readonly texelSize: number = 2;
  private resources: Resources | undefined = undefined;
  private readonly rows: Uint16Array = new Uint16Array(2 * RAYS * ROWS);
  private readonly values: Float32Array = new Float32Array(12);

  constructor(private readonly renderer: Phaser.Renderer.WebGL.WebGLRenderer) {}

  paint(texture: Phaser.Textures.Texture, lighting: Lighting): void {
    const { gl } = this.renderer;
    if (gl.isContextLost()) return;
    borrowWebGL(this.renderer, () => {
      const { program, corners, shadows, framebuffer } = (this.resources ??= createResources(gl));
      const { width, height, glTexture } = texture.source[0];
      const { ambient } = lighting;
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, glTexture?.webGLTexture ?? null, 0);
      gl.viewport(0, 0, width, height);
      gl.clearColor(channelOf(ambient, 0), channelOf(ambient, 1), channelOf(ambient, 2), 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      // Lamps are screened: they add up, ever more slowly, to daylight.
      gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR);
      gl.useProgram(program);
      gl.bindTexture(gl.TEXTURE_2D, shadows);
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
      gl.bindBuffer(gl.ARRAY_BUFFER, corners);
      gl.enableVertexAttribArray(0);
      gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
      for (let first = 0; first < lighting.spots.length; first += ROWS) this.drawLamps(lighting, first);
      gl.disableVertexAttribArray(0);
    });
  }

  /** Frees what the GPU holds. The next `paint` makes it again, as it must once a lost context is restored. */
  destroy(): void {
    const { resources, renderer } = this;
    this.resources = undefined;
    // A renderer that has been destroyed has no context, and a restored context refuses what the lost one made.
    const gl = renderer.gl as WebGLRenderingContext | null;
    if (!resources || !gl?.isProgram(resources.program)) return;
    gl.deleteProgram(resources.program);
    gl.deleteBuffer(resources.corners);
    gl.deleteTexture(resources.shadows);
    gl.deleteFramebuffer(resources.framebuffer);
  }

  private drawLamps({ area, spots, wallDepth }: Lighting, first: number): void {
    const { rows, values } = this;
    const { gl } = this.renderer;
    const batch = spots.slice(first, first + ROWS);
    batch.forEach(({ lamp }, row) => rows.set(lamp.shadows, 2 * RAYS * row));
    const bytes = new Uint8Array(rows.buffer, 0, 4 * RAYS * batch.length);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, RAYS, batch.length, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    const down = isTextureBottomUp(this.renderer) ? -1 : 1;
    batch.forEach(({ x, y, lamp }, row) => {
      values[0] = (2 * (x - area.x)) / area.width - 1;
      values[1] = down * ((2 * (y - area.y)) / area.height - 1);
      values[2] = (2 * lamp.radius) / area.width;
      values[3] = (down * 2 * lamp.radius) / area.height;
      for (let channel = 0; channel < 3; channel++) values[4 + channel] = channelOf(lamp.color, channel);
      values[7] = lamp.intensity;
      values[8] = lamp.direction;
      values[9] = lamp.spread;
      values[10] = wallDepth / lamp.radius;
      values[11] = (row + 0.5) / ROWS;
      gl.uniform4fv(this.resources?.uniform ?? null, values);
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    });
  }
}
