// openapi-typescript prints its types through the compiler's JavaScript API, which the workspace's
// TypeScript 7 does not have. So it gets an older one of its own, in place of a peer.
function readPackage(manifest) {
  if (manifest.name !== "openapi-typescript") return manifest;
  const { typescript, ...peerDependencies } = manifest.peerDependencies;
  return { ...manifest, peerDependencies, dependencies: { ...manifest.dependencies, typescript } };
}

module.exports = { hooks: { readPackage } };
