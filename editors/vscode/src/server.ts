/** Starting and stopping the language server. */

import { homedir } from "node:os";
import { dirname } from "node:path";
import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  LanguageClient,
  RevealOutputChannelOn,
} from "vscode-languageclient/node";

import { locate } from "./locate.ts";
import { STATUS, type Status } from "./protocol.ts";
import type { Settings } from "./settings.ts";

const LANGUAGES = [
  ...["plaintext", "markdown", "mdx", "quarto", "rmd"],
  ...["latex", "tex", "restructuredtext", "html", "org"],
];
// Other schemes hold text that nobody is writing, such as the old side of a diff.
export const DOCUMENTS = ["file", "untitled", "vscode-notebook-cell"].flatMap((scheme) =>
  LANGUAGES.map((language) => ({ scheme, language })),
);

export class Server {
  private client: LanguageClient | undefined;
  private changing = Promise.resolve();
  private readonly output = vscode.window.createOutputChannel("Formalist", { log: true });

  constructor(
    private readonly settings: Settings,
    private readonly listener: { onStatus(status: Status): void; onStop(): void },
  ) {}

  /** The client, once any start that is under way has finished. */
  async running(): Promise<LanguageClient | undefined> {
    await this.changing;
    return this.client?.isRunning() ? this.client : undefined;
  }

  restart(): Promise<void> {
    this.changing = this.stop().then(() => this.start());
    return this.changing;
  }

  async stop(): Promise<void> {
    await this.changing;
    const client = this.client;
    this.client = undefined;
    await client?.dispose().catch((error: unknown) => {
      this.output.warn(`The server did not stop cleanly: ${String(error)}`);
    });
    this.listener.onStop();
  }

  async announceSettings(): Promise<void> {
    const client = await this.running();
    await client?.sendNotification(DidChangeConfigurationNotification.type, { settings: null });
  }

  private async start(): Promise<void> {
    const setting = programSetting();
    const command = locate({
      setting,
      folders: vscode.workspace.workspaceFolders?.map((folder) => folder.uri.fsPath) ?? [],
      trusted: vscode.workspace.isTrusted,
      home: homedir(),
      env: process.env,
    });
    if (command === undefined) {
      void explainAbsence(setting);
      return;
    }
    this.output.info(`Starting ${command}`);
    this.client = new LanguageClient(
      "formalist",
      "Formalist",
      { command, args: ["server"], options: { cwd: dirname(command) } },
      {
        documentSelector: DOCUMENTS,
        outputChannel: this.output,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        middleware: {
          workspace: {
            configuration: ({ items }) =>
              items.map(({ scopeUri }) => (scopeUri ? this.settings.forServer(scopeUri) : null)),
          },
        },
      },
    );
    this.client.registerFeature({
      fillClientCapabilities: (capabilities) => {
        capabilities.experimental = { formalistStatus: true };
      },
      initialize: () => undefined,
      getState: () => ({ kind: "static" }),
      clear: () => undefined,
    });
    this.client.onNotification(STATUS, (status) => {
      this.listener.onStatus(status);
    });
    // The client has already shown the user any failure to start.
    await this.client.start().catch(() => undefined);
  }
}

function programSetting(): string {
  const configuration = vscode.workspace.getConfiguration("formalist");
  const setting = vscode.workspace.isTrusted
    ? configuration.get<string>("path")
    : configuration.inspect<string>("path")?.globalValue;
  return setting?.trim() ?? "";
}

async function explainAbsence(setting: string): Promise<void> {
  const message = setting
    ? "The setting formalist.path does not name a program. Correct it, or clear it to search PATH."
    : 'The formalist program was not found. To install it, run "uv tool install ." or ' +
      '"pipx install ." in the Formalist source folder. If it is installed, set formalist.path.';
  const choice = await vscode.window.showErrorMessage(message, "Open Settings", "Try Again");
  if (choice === "Open Settings") {
    await vscode.commands.executeCommand("workbench.action.openSettings", "formalist.path");
  } else if (choice === "Try Again") {
    await vscode.commands.executeCommand("formalist.restart");
  }
}
