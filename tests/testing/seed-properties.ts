import fc from "fast-check";

// A property test that names no seed gets this one, so every run tries the same cases.
fc.configureGlobal({ seed: Number(process.env.SALIENT_SEED ?? 1) });
