packages:
  - packages/*
  - benchmarks
  - tests
  - tooling
  - tooling/api

# The root has no dependencies, because npm crashes on a tree that pnpm laid out.
# The tools live in `tooling` and are hoisted, so that the root's scripts find them.
publicHoistPattern:
  - "@biomejs/biome"
  - "@types/node"
  - fast-check
  - tsx
  - typescript
  - vite
  - vitest

ignoredBuiltDependencies:
  - esbuild

# Without a terminal, the question would abort the install.
confirmModulesPurge: false

updateNotifier: false

# The tests of runtime, shell and server play the built-in games. Their source names none.
ignoreWorkspaceCycles: true

pnpmfile: tooling/pnpmfile.cjs
