// Vite fails on an unsupported Node with an error that does not say so. Any Node can run this.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Building Pistas needs Node 20.19 or a later 20, or 22.12 or newer. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}
