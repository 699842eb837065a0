import * as vscode from "vscode";

import { fixAll, showReport } from "./commands.ts";
import { Display } from "./display.ts";
import { Server } from "./server.ts";
import { Settings } from "./settings.ts";

let active: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const settings = new Settings(context.workspaceState);
  const display = new Display(settings);
  const server = (active = new Server(settings, display));

  const onDocument = (command: typeof fixAll) => async () => {
    const document = vscode.window.activeTextEditor?.document;
    if (!document) return;
    // Starting again tells the user why there is no server.
    if (!(await server.running())) await server.restart();
    const client = await server.running();
    if (client) await command(client, document);
  };

  context.subscriptions.push(
    display,
    vscode.commands.registerCommand("formalist.fixAll", onDocument(fixAll)),
    vscode.commands.registerCommand("formalist.showReport", onDocument(showReport)),
    vscode.commands.registerCommand(
      "formalist.toggleFile",
      onDocument(async (_, { uri }) => {
        await settings.toggle(uri.toString());
        await server.announceSettings();
      }),
    ),
    vscode.commands.registerCommand("formalist.restart", () => server.restart()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("formalist.path")) await server.restart();
      else if (change.affectsConfiguration("formalist")) await server.announceSettings();
    }),
    vscode.workspace.onDidCloseTextDocument(async ({ uri, isUntitled }) => {
      // The next new document would take this one's name, and so be off as well.
      if (isUntitled && settings.isOff(uri.toString())) await settings.toggle(uri.toString());
    }),
  );
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await active?.stop();
}
