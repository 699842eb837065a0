/** The commands that act on the document in the active editor. */

import { posix } from "node:path";
import * as vscode from "vscode";
import { CodeAction, CodeActionRequest, type LanguageClient } from "vscode-languageclient/node";

import { FIX_ALL, REPORT } from "./protocol.ts";

export async function fixAll(client: LanguageClient, document: vscode.TextDocument): Promise<void> {
  const { version } = document;
  const start = { line: 0, character: 0 };
  const actions = await client.sendRequest(CodeActionRequest.type, {
    textDocument: { uri: document.uri.toString() },
    range: { start, end: start },
    context: { diagnostics: [], only: [FIX_ALL] },
  });
  const edit = actions?.find((action) => CodeAction.is(action))?.edit;
  if (!edit) {
    vscode.window.setStatusBarMessage("Formalist: nothing here has a safe fix", 4000);
    return;
  }
  const converted = await client.protocol2CodeConverter.asWorkspaceEdit(edit);
  // Edits to a text that has changed meanwhile would land in the wrong places.
  if (document.version === version) await vscode.workspace.applyEdit(converted);
}

export async function showReport(
  client: LanguageClient,
  document: vscode.TextDocument,
): Promise<void> {
  const report = await client.sendRequest(REPORT, { uri: document.uri.toString() });
  if (!report) {
    void vscode.window.showInformationMessage("Formalist is not checking this file.");
    return;
  }
  const panel = vscode.window.createWebviewPanel(
    "formalist.report",
    `Formality of ${posix.basename(document.uri.path)}`,
    vscode.ViewColumn.Beside,
    { enableFindWidget: true, localResourceRoots: [] },
  );
  panel.webview.html = report.html;
}
