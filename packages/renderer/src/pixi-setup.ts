// What must be in place before the first renderer is made.
import "pixi.js/events";
// Despite its name, this is what lets Pixi run under a policy that forbids `eval`.
import "pixi.js/unsafe-eval";
import { settings } from "@pixi/tilemap";

// With 16-bit indices a tilemap silently stops at 16,384 tiles.
settings.use32bitIndex = true;
// Each layer has one atlas, and a shader with one sampler is much faster in software.
settings.TEXTURES_PER_TILEMAP = 1;
