// Two things that Pixi has no setting for, done on the stage's own WebGL context.

const DRAW_METHODS = ["drawElements", "drawArrays", "drawElementsInstanced", "drawArraysInstanced"];

export function countDrawCalls(gl: WebGLRenderingContext, count: () => void): void {
  for (const name of DRAW_METHODS) {
    const draw: unknown = Reflect.get(gl, name);
    if (typeof draw !== "function") continue;
    Reflect.set(gl, name, (...args: number[]): void => {
      count();
      draw.apply(gl, args);
    });
  }
}

/** How the shaders of sprites, particles and tilemaps read a texture, up to the closing bracket. */
const TEXTURE_READ = /(texture(?:2D)?\((?:uTextures?|u_textures)(?:\[\d+\])?, [^()]+)\)/g;
const MIPMAP_BIAS = -0.75;

/** Left alone, WebGL blends in a mipmap that is too small, which blurs outlines and small figures. */
export function sharpenMipmaps(gl: WebGLRenderingContext): void {
  const setSource = gl.shaderSource.bind(gl);
  gl.shaderSource = (shader: WebGLShader, source: string): void =>
    setSource(shader, source.replace(TEXTURE_READ, `$1, ${MIPMAP_BIAS})`));
}
