import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { after, test } from "node:test";

import { locate, type Surroundings } from "../src/locate.ts";

const root = mkdtempSync(path.join(tmpdir(), "formalist-"));
after(() => {
  rmSync(root, { recursive: true });
});

function program(folder: string): string {
  const file = path.join(root, folder, "formalist");
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, "", { mode: 0o755 });
  return file;
}

const inProject = program(`project/.venv/${process.platform === "win32" ? "Scripts" : "bin"}`);
const inTools = program("project/tools");
const onPath = program("bin");
const inHome = program("home/.local/bin");

function found(changes: Partial<Surroundings>): string | undefined {
  return locate({
    setting: "",
    folders: [path.join(root, "project")],
    trusted: true,
    home: path.join(root, "home"),
    env: { PATH: path.dirname(onPath) },
    ...changes,
  });
}

test("the project's environment comes first, then PATH, then the user's own programs", () => {
  assert.equal(found({}), inProject);
  assert.equal(found({ folders: [] }), onPath);
  assert.equal(found({ folders: [], env: {} }), inHome);
  assert.equal(found({ folders: [], env: {}, home: root }), undefined);
});

test("the setting may be absolute, relative, under the home folder or a bare name", () => {
  assert.equal(found({ setting: inTools }), inTools);
  assert.equal(found({ setting: "tools/formalist" }), inTools);
  assert.equal(found({ setting: "${workspaceFolder}/tools/formalist" }), inTools);
  assert.equal(found({ setting: "~/.local/bin/formalist" }), inHome);
  assert.equal(found({ setting: "formalist" }), onPath);
});

test("a wrong setting finds nothing, rather than another program", () => {
  assert.equal(found({ setting: path.join(root, "missing") }), undefined);
  assert.equal(found({ setting: root }), undefined);
});

test("nothing is taken from an untrusted workspace", () => {
  assert.equal(found({ trusted: false }), onPath);
  assert.equal(found({ trusted: false, setting: "tools/formalist" }), undefined);
});

test("relative entries in PATH are passed over", () => {
  const PATH = path.relative(process.cwd(), path.dirname(inTools));
  assert.equal(found({ trusted: false, env: { PATH } }), inHome);
});
