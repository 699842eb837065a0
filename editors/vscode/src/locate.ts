/** Finding the `formalist` program. */

import { accessSync, constants, statSync } from "node:fs";
import * as path from "node:path";

export interface Surroundings {
  /** The `formalist.path` setting. */
  setting: string;
  /** The workspace's folders. */
  folders: readonly string[];
  /** Nothing is taken from the folders of a workspace that is not trusted. */
  trusted: boolean;
  home: string;
  env: NodeJS.ProcessEnv;
}

const WINDOWS = process.platform === "win32";
const SCRIPTS = WINDOWS ? "Scripts" : "bin";

/** The program's absolute path, if there is one. */
export function locate(surroundings: Surroundings): string | undefined {
  return (
    candidates(surroundings)
      // A relative entry in PATH would mean the working folder, which may be the workspace.
      .filter((file) => path.isAbsolute(file))
      .flatMap((file) => (WINDOWS ? [file, `${file}.exe`] : [file]))
      .find(isProgram)
  );
}

function candidates({ setting, folders, trusted, home, env }: Surroundings): string[] {
  const projects = trusted ? folders : [];
  const onPath = (name: string) =>
    (env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name));

  if (setting) {
    const wanted = setting.replace(/^~(?=[\\/])/, () => home);
    if (path.isAbsolute(wanted)) return [wanted];
    if (path.basename(wanted) === wanted) return onPath(wanted);
    const relative = wanted.replace(/^\$\{workspaceFolder\}/, ".");
    return projects.map((folder) => path.join(folder, relative));
  }
  const environments = [
    ...projects.flatMap((folder) => [path.join(folder, ".venv"), path.join(folder, "venv")]),
    ...[env.VIRTUAL_ENV, env.CONDA_PREFIX].filter((folder) => folder !== undefined),
  ];
  return [
    ...environments.map((folder) => path.join(folder, SCRIPTS, "formalist")),
    ...onPath("formalist"),
    // uv and pipx install here, and an editor started from the desktop may not have it on PATH.
    path.join(home, ".local", "bin", "formalist"),
  ];
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
