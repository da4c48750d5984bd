import {
  autoDetectRenderer,
  Container,
  type Renderer,
  RendererType,
  Ticker,
  type WebGLRenderer,
} from "pixi.js";
import { Animator } from "./animator.ts";
import { Atlas, type Frame } from "./atlas.ts";
import { Camera } from "./camera.ts";
import { countDrawCalls, sharpenMipmaps } from "./gl-hooks.ts";
import { GLYPH_FONT, paintKit } from "./kit.ts";
import { Signal, type Unsubscribe } from "./signal.ts";
import "./pixi-setup.ts";

export interface StageOptions {
  /** The colour behind the board. Without one the page shows through. */
  readonly background?: number | string;
  /** Asked whenever a tween starts. The default is the system's setting. */
  readonly reducedMotion?: () => boolean;
}

export interface FrameStats {
  /** How many frames have been drawn. It stands still while the board is idle. */
  readonly frames: number;
  /** The last frame's script time: tweens, `onFrame` listeners and rendering. */
  readonly scriptMs: number;
  /** The last frame's WebGL draw calls; 0 without WebGL. */
  readonly drawCalls: number;
}

/** Denser screens gain nothing that the eye can see, and cost more than twice the pixels. */
const MAX_PIXEL_RATIO = 2;

/** A canvas that fills its host, and draws only when something has changed. */
export class Stage {
  readonly canvas: HTMLCanvasElement;
  readonly camera: Camera;
  readonly animator: Animator;
  /** The pictures behind labels, bars and effects. */
  readonly kit: Atlas = paintKit();
  readonly #renderer: Renderer;
  readonly #host: HTMLElement;
  readonly #root = new Container();
  readonly #lifetime = new AbortController();
  readonly #beforeFrame = new Signal();
  readonly #restored = new Signal();
  readonly #atlases = new Set<Atlas>([this.kit]);
  #stats: FrameStats = { frames: 0, scriptMs: 0, drawCalls: 0 };
  #drawCalls = 0;
  #request = 0;
  #isDrawing = false;

  /** The host needs a size of its own, and a `position` other than `static`. */
  static async create(host: HTMLElement, options: StageOptions = {}): Promise<Stage> {
    // Pixi's housekeeping would otherwise wake the page sixty times a second for good.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    const [renderer] = await Promise.all([
      autoDetectRenderer({
        preference: ["webgl", "canvas"],
        backgroundColor: options.background ?? 0,
        backgroundAlpha: options.background === undefined ? 0 : 1,
        skipExtensionImports: true,
      }),
      // Without the font, labels fall back on the system's.
      document.fonts.load(GLYPH_FONT).catch(() => []),
    ]);
    return new Stage(host, renderer, options);
  }

  private constructor(host: HTMLElement, renderer: Renderer, options: StageOptions) {
    const stillness = matchMedia("(prefers-reduced-motion: reduce)");
    this.#host = host;
    this.#renderer = renderer;
    this.canvas = renderer.canvas;
    this.canvas.style.cssText =
      "position:absolute;inset:0;width:100%;height:100%;touch-action:none";
    this.animator = new Animator({
      now: () => performance.now(),
      requestFrame: () => this.invalidate(),
      prefersReducedMotion: options.reducedMotion ?? (() => stillness.matches),
    });
    this.camera = new Camera(this.canvas, renderer.events, this.lifetime);
    this.camera.onChange(() => this.invalidate());
    this.#root.addChild(this.world);
    // The game chooses the pointer's shape, and Pixi would reset it on every move.
    renderer.events.setCursor = (): void => {};
    if (isWebGL(renderer)) this.#prepareContext(renderer.gl);
    host.prepend(this.canvas);
    this.#resize();
    this.#watchSize();
    this.#watchPixelRatio();
  }

  /** What the camera looks at: add layers to it, lowest first. */
  get world(): Container {
    return this.camera.viewport;
  }

  get hasWebGL(): boolean {
    return isWebGL(this.#renderer);
  }

  get pixelRatio(): number {
    return this.#renderer.resolution;
  }

  get stats(): FrameStats {
    return this.#stats;
  }

  /** Aborts when the stage is destroyed. Hand it to `addEventListener`. */
  get lifetime(): AbortSignal {
    return this.#lifetime.signal;
  }

  /** Paints an atlas, at `resolution` pixels a world unit, that is freed with the stage. */
  createAtlas<Name extends string>(frames: Record<Name, Frame>, resolution = 2): Atlas<Name> {
    const atlas = new Atlas(frames, resolution);
    this.#atlases.add(atlas);
    atlas.source.once("destroy", () => this.#atlases.delete(atlas));
    return atlas;
  }

  /** Asks for a frame. Call it after changing anything in `world`. */
  invalidate(): void {
    if (this.#request || this.#isDrawing || this.lifetime.aborted) return;
    this.#request = requestAnimationFrame(() => this.draw());
  }

  /** Runs before each frame that is drawn, after the tweens. */
  onFrame(listener: () => void): Unsubscribe {
    return this.#beforeFrame.listen(listener);
  }

  /** Runs when a lost graphics context is back. Atlases and tile layers restore themselves. */
  onRebuild(listener: () => void): Unsubscribe {
    return this.#restored.listen(listener);
  }

  /** Draws a frame now. The canvas can be read until control returns to the browser. */
  draw(): void {
    if (this.lifetime.aborted) return;
    const start = performance.now();
    cancelAnimationFrame(this.#request);
    this.#request = this.#drawCalls = 0;
    this.#isDrawing = true;
    try {
      this.animator.advance();
      this.#beforeFrame.emit();
      const renderer = this.#renderer;
      if (!(isWebGL(renderer) && renderer.gl.isContextLost())) renderer.render(this.#root);
    } finally {
      this.#isDrawing = false;
    }
    const scriptMs = performance.now() - start;
    this.#stats = { frames: this.#stats.frames + 1, scriptMs, drawCalls: this.#drawCalls };
    Ticker.system.update();
    if (this.animator.isBusy) this.invalidate();
  }

  /** Frees the canvas, its context, the atlases, the listeners and all that is in `world`. */
  destroy(): void {
    if (this.lifetime.aborted) return;
    this.#lifetime.abort();
    cancelAnimationFrame(this.#request);
    this.animator.stop();
    this.#root.destroy({ children: true, context: true });
    for (const atlas of [...this.#atlases]) atlas.destroy();
    this.#renderer.destroy({ removeView: true });
  }

  #resize(): void {
    const width = Math.max(1, this.#host.clientWidth);
    const height = Math.max(1, this.#host.clientHeight);
    this.#renderer.resize(width, height, Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    this.camera.resize({ width, height });
  }

  #watchSize(): void {
    const observer = new ResizeObserver(() => {
      this.#resize();
      // Resizing clears the canvas, and waiting for the next frame would show it blank.
      this.draw();
    });
    observer.observe(this.#host);
    this.lifetime.addEventListener("abort", () => observer.disconnect());
  }

  #watchPixelRatio(): void {
    const follow = (): void => {
      this.#resize();
      this.#watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", follow, { once: true, signal: this.lifetime });
  }

  #prepareContext(gl: WebGLRenderingContext): void {
    const rebuild = (): void => {
      this.#restored.emit();
      this.invalidate();
    };
    this.canvas.addEventListener("webglcontextrestored", rebuild, { signal: this.lifetime });
    countDrawCalls(gl, () => this.#drawCalls++);
    sharpenMipmaps(gl);
  }
}

function isWebGL(renderer: Renderer): renderer is WebGLRenderer {
  return renderer.type === RendererType.WEBGL;
}
