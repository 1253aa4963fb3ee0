// Every use of a part of Phaser that is private, or that its types leave out. Check these against each new Phaser.
// Besides, `BakedLayerGroup`, `SeamCopy` and `LevelSprite` override `renderWebGL` and `renderCanvas`, as any custom
// game object must.
import type * as Phaser from 'phaser';
import type { Point } from '../geometry/shapes.js';

type Camera = Phaser.Cameras.Scene2D.Camera;
type Matrix = Phaser.GameObjects.Components.TransformMatrix;
type Sprite = Phaser.GameObjects.Sprite;

interface CameraInternals {
  _follow: Point | null;
  preRender(): void;
  readonly matrix: Matrix;
  readonly matrixCombined?: Matrix;
}

function internalsOf(camera: Camera): CameraInternals {
  return camera as unknown as CameraInternals;
}

/** What a camera follows. Phaser has `startFollow`, but no way to read the target. */
export function followTargetOf(camera: Camera): Point | null {
  return internalsOf(camera)._follow;
}

/** Changes a camera's target and nothing else. `startFollow` would also jump to the target, and reset the lerp. */
export function setFollowTarget(camera: Camera, target: Point | null): void {
  internalsOf(camera)._follow = target;
}

/** Moves a camera and updates its matrix now. Phaser does so only while it renders, too late to choose what to draw. */
export function updateCamera(camera: Camera): void {
  internalsOf(camera).preRender();
}

/** A Phaser 3 camera's matrix, which leaves out the scroll. No public member has its shake and its rounding. */
export function phaser3MatrixOf(camera: Camera): Matrix {
  return internalsOf(camera).matrix;
}

/** A Phaser 4 camera's matrix from the world to the canvas; undefined on Phaser 3. */
export function phaser4MatrixOf(camera: Camera): Matrix | undefined {
  return internalsOf(camera).matrixCombined;
}

/** Makes the listener that was added last for an event the first to hear it. The emitter has no call for that. */
export function moveLastListenerFirst(emitter: Phaser.Events.EventEmitter, event: string): void {
  const listeners = (emitter as unknown as { _events: Record<string, unknown> })._events[event];
  if (Array.isArray(listeners)) listeners.unshift(listeners.pop());
}

/** Drops objects from a scene's update list in one pass. Its own `remove` searches the list once for each. */
export function filterUpdateList(updateList: Phaser.GameObjects.UpdateList, stays: (object: object) => boolean): void {
  Object.assign(updateList, { _active: (updateList.getActive() as object[]).filter(stays) });
}

/** Keeps a sprite that is being destroyed from searching the scene's lists for itself. The caller takes it out. */
export function skipListRemoval(sprite: Sprite): void {
  sprite.removeFromDisplayList = sprite.removeFromUpdateList = (): Sprite => sprite;
}

/**
 * Takes away the listener that each sprite adds to the animation manager, whose listeners are searched whenever a sprite
 * is destroyed. The caller must then call `sprite.anims.globalRemove` on that event itself.
 */
export function removeAnimationListener(sprite: Sprite, event: string): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It names the sprite's own listener.
  sprite.scene.sys.anims.off(event, sprite.anims.globalRemove, sprite.anims);
}

/** Replaces how a Phaser 3 shader sets its uniforms. Its own way sets `time` by the game's clock, not the level's. */
export function replaceUniformSync(shader: Phaser.GameObjects.Shader, syncUniforms: () => void): void {
  Object.assign(shader, { syncUniforms });
}

type Render = (renderer: unknown, gameObject: object, target: unknown, parentMatrix?: unknown) => void;

/** How a class of game objects is drawn, for a subclass that draws more. Neither function uses `this`. */
export function renderersOf({ prototype }: { prototype: object }): Record<'renderWebGL' | 'renderCanvas', Render> {
  return prototype as ReturnType<typeof renderersOf>;
}

/** Draws a game object now, as the WebGL renderer would. `target` is Phaser 3's camera, or Phaser 4's drawing context. */
export function drawWithWebGL(gameObject: object, renderer: unknown, target: unknown): void {
  const { renderWebGLStep, renderWebGL } = gameObject as { renderWebGLStep?: Render; renderWebGL: Render };
  (renderWebGLStep ?? renderWebGL).call(gameObject, renderer, gameObject, target);
}

/** Draws a game object now, as the Canvas renderer would. */
export function drawOnCanvas(gameObject: object, renderer: unknown, camera: unknown): void {
  (gameObject as { renderCanvas: Render }).renderCanvas(renderer, gameObject, camera);
}

/** The render node of Phaser 4 that batches a quad. */
interface Submitter {
  run(...args: unknown[]): void;
}

/** A Phaser 4 image's submitter. Only through it can a quad be drawn by its corners, so that chunks meet exactly. */
export function submitterOf(image: Phaser.GameObjects.Image): Submitter | undefined {
  const nodes = image as unknown as Record<'customRenderNodes' | 'defaultRenderNodes', { Submitter?: Submitter }>;
  return nodes.customRenderNodes.Submitter ?? nodes.defaultRenderNodes.Submitter;
}

type WebGLRenderer = Phaser.Renderer.WebGL.WebGLRenderer;

/** Phaser 4's render nodes; undefined on Phaser 3. */
function renderNodesOf(renderer: WebGLRenderer): { getNode(name: string): { run(): void } } | undefined {
  return (renderer as { renderNodes?: ReturnType<typeof renderNodesOf> }).renderNodes;
}

/** Whether the first row of a texture in the GPU is its bottom one, as on Phaser 4. */
export function isTextureBottomUp(renderer: WebGLRenderer): boolean {
  return renderNodesOf(renderer) !== undefined;
}

/**
 * Lets `draw` use WebGL itself, between two cameras' turns, with texture unit 0 active and no scissor. This does what
 * Phaser's `Extern` does, which can only draw within a camera's turn, and puts back what that leaves out.
 */
export function borrowWebGL(renderer: WebGLRenderer, draw: () => void): void {
  const { gl } = renderer;
  const nodes = renderNodesOf(renderer);
  if (nodes) nodes.getNode('YieldContext').run();
  else renderer.pipelines.clear();
  const unit = gl.getParameter(gl.ACTIVE_TEXTURE) as number;
  gl.activeTexture(gl.TEXTURE0);
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
  const framebuffer = gl.getParameter(gl.FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
  const hasScissor = gl.isEnabled(gl.SCISSOR_TEST);
  gl.disable(gl.SCISSOR_TEST);
  draw();
  if (hasScissor) gl.enable(gl.SCISSOR_TEST);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.activeTexture(unit);
  if (nodes) nodes.getNode('RebindContext').run();
  else renderer.pipelines.rebind();
}

/** The files in one of a loader's sets, which are of Phaser's own class on 3 and native on 4, and null once destroyed. */
export function loaderFilesIn(set: Phaser.Loader.LoaderPlugin['list'] | null): Phaser.Loader.File[] {
  const files = set as unknown as { entries: Phaser.Loader.File[] } | Set<Phaser.Loader.File> | null;
  return files instanceof Set ? [...files] : (files?.entries ?? []);
}
