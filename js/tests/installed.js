// Packs the package, installs the tarball outside the checkout, and runs the tests of `user` there.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const project = mkdtempSync(join(tmpdir(), "gridleap-user-"));

function run(folder, ...args) {
  const env = { ...process.env, GRIDLEAP_CHECKOUT: join(PACKAGE, "..") };
  execFileSync(process.execPath, args, { cwd: folder, env, stdio: "inherit" });
}

try {
  const npm = process.env.npm_execpath;
  cpSync(join(PACKAGE, "tests", "user"), project, { recursive: true });
  run(PACKAGE, npm, "pack", "--silent", "--pack-destination", project);
  const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));
  run(project, npm, "install", "--no-audit", "--no-fund", "--silent", `./${tarball}`);
  run(project, "--test", "--test-reporter=dot");
} finally {
  rmSync(project, { recursive: true, force: true });
}
