/** Real VS Code, served by code-server on the loopback address and shown in Chromium. */

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium, type Locator, type Page } from "playwright-core";

const PATIENCE = 180_000;
const ATTEMPT = 10_000;
const VSIX = path.join(import.meta.dirname, "..", "formalist.vsix");

const QUIET = {
  "chat.disableAIFeatures": true,
  "editor.fontSize": 15,
  "editor.hover.above": false,
  "editor.minimap.enabled": false,
  "editor.quickSuggestions": { other: "off" },
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
  "workbench.colorTheme": "Default Light Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

/** Repeat an attempt until it holds: a slow editor drops keys and closes menus. */
export async function eventually(attempt: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      await attempt();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(250);
    }
  }
}

export class Workbench {
  readonly root = mkdtempSync(path.join(tmpdir(), "formalist-"));
  readonly project = path.join(this.root, "project");
  page!: Page;
  private server: ChildProcess | undefined;

  write(name: string, text: string, mode = 0o644): string {
    const file = path.resolve(this.project, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text, { mode });
    return file;
  }

  async start(file: string, { trusted }: { trusted: boolean }): Promise<void> {
    const data = path.join(this.root, "data");
    this.write(path.join(data, "User", "settings.json"), JSON.stringify(QUIET));
    const folders = ["--user-data-dir", data, "--extensions-dir", path.join(data, "extensions")];
    const env = {
      ...process.env,
      EXTENSIONS_GALLERY: "{}",
      // Keep our PATH, where the editor would ask a login shell for its own.
      VSCODE_CLI: "1",
      ...Object.fromEntries(["CONFIG", "DATA", "STATE"].map((x) => [`XDG_${x}_HOME`, this.root])),
    };
    execFileSync("code-server", [...folders, "--install-extension", VSIX], { env });
    const options = [
      ...["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-proxy"],
      ...["--disable-telemetry", "--disable-update-check"],
      ...(trusted ? ["--disable-workspace-trust"] : []),
    ];
    this.server = spawn("code-server", [...folders, ...options], { env, detached: true });
    const address = await listening(this.server);

    const browser = await chromium.launch({
      executablePath: execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
      timeout: PATIENCE,
    });
    this.page = await browser.newPage({ viewport: { width: 1000, height: 500 } });
    this.page.setDefaultTimeout(ATTEMPT);
    const opened = `vscode-remote://${new URL(address).host}${path.join(this.project, file)}`;
    const query = new URLSearchParams({
      folder: this.project,
      payload: JSON.stringify([["openFile", opened]]),
    });
    await this.page.goto(`${address}?${query.toString()}`, { timeout: PATIENCE });
    await this.page.locator(".view-line").first().waitFor({ timeout: PATIENCE });
  }

  async stop(): Promise<void> {
    await (this.page as Page | undefined)?.context().browser()?.close();
    if (this.server?.pid && this.server.exitCode === null) {
      // The whole group, which holds the extension host and the language server.
      process.kill(-this.server.pid, "SIGKILL");
      await once(this.server, "exit");
    }
    rmSync(this.root, { recursive: true, maxRetries: 10 });
  }

  async screenshot(name: string): Promise<void> {
    const folder = process.env.SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: path.join(folder, `${name}.png`) });
  }

  async command(title: string): Promise<void> {
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-box input").fill(`>${title}`);
      await this.page.locator(".quick-input-list .focused", { hasText: title }).waitFor();
      await this.page.keyboard.press("Enter");
    });
  }

  /** The middle of some words in the editor. */
  async pointAt(words: string): Promise<[number, number]> {
    const line = this.page.locator(".view-line", { hasText: words }).first();
    return line.evaluate((element, words): [number, number] => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      let at = element.textContent.replaceAll("\u00a0", " ").indexOf(words) + (words.length >> 1);
      while (walker.nextNode() && at >= (walker.currentNode as Text).length) {
        at -= (walker.currentNode as Text).length;
      }
      const range = document.createRange();
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + 1);
      const { x, y, height } = range.getBoundingClientRect();
      return [x + 1, y + height / 2];
    }, words);
  }

  async hover(words: string, expected: string): Promise<Locator> {
    const hover = this.page.locator(".monaco-hover:visible", { hasText: expected });
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.mouse.move(0, 0);
      await this.page.mouse.move(...(await this.pointAt(words)), { steps: 3 });
      await hover.waitFor();
    });
    return hover;
  }

  async quickFix(words: string, title: string): Promise<void> {
    const row = this.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.mouse.click(...(await this.pointAt(words)));
      await this.page.keyboard.press("Control+.");
      await row.waitFor();
      await this.screenshot("quick-fix");
      // The menu ignores the mouse until it has moved.
      await row.hover({ force: true });
      await row.click();
      await row.waitFor({ state: "hidden" });
    });
  }

  async text(): Promise<string> {
    const lines = await this.page.locator(".view-line").allTextContents();
    return lines.join("\n").replaceAll("\u00a0", " ");
  }

  async status(): Promise<string> {
    return this.page.locator('[id="formalist.formalist.formalist.formality"]').innerText();
  }

  /** The number of warnings, as the status bar counts them. */
  async warnings(): Promise<number> {
    const counts = await this.page.locator('[id="status.problems"]').innerText();
    return Number(counts.match(/\d+/g)?.[1]);
  }
}

async function listening(server: ChildProcess): Promise<string> {
  let output = "";
  for (const stream of [server.stdout, server.stderr]) {
    stream?.on("data", (chunk: Buffer) => (output += chunk.toString()));
  }
  const address = () => /HTTP server listening on (\S+)\s/.exec(output)?.[1];
  await eventually(() => {
    if (!address()) throw new Error(`code-server has not started:\n${output}`);
  });
  return address() ?? "";
}
