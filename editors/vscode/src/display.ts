/** The status bar item, and the tint behind informal sentences. */

import * as vscode from "vscode";

import type { Status } from "./protocol.ts";
import { DOCUMENTS } from "./server.ts";
import type { Settings } from "./settings.ts";

export class Display implements vscode.Disposable {
  private readonly statuses = new Map<string, Status>();
  private readonly item = vscode.window.createStatusBarItem(
    "formalist.formality",
    vscode.StatusBarAlignment.Right,
    101,
  );
  private readonly tint = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("formalist.informalSentenceBackground"),
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  private readonly listeners = [
    vscode.window.onDidChangeActiveTextEditor(this.draw.bind(this)),
    vscode.window.onDidChangeVisibleTextEditors(this.draw.bind(this)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      this.statuses.delete(uri.toString());
      this.draw();
    }),
  ];

  constructor(private readonly settings: Settings) {
    this.item.name = "Formalist";
  }

  onStatus(status: Status): void {
    this.statuses.set(status.uri, status);
    this.draw();
  }

  onStop(): void {
    this.statuses.clear();
    this.draw();
  }

  dispose(): void {
    vscode.Disposable.from(this.item, this.tint, ...this.listeners).dispose();
  }

  private draw(): void {
    this.drawItem(vscode.window.activeTextEditor?.document);
    for (const editor of vscode.window.visibleTextEditors) {
      const status = this.statuses.get(editor.document.uri.toString());
      // The editor moves the old tint with the text until the new status arrives.
      if (status && status.version !== editor.document.version) continue;
      const ranges = (status?.sentences ?? []).map(
        ({ start, end }) => new vscode.Range(start.line, start.character, end.line, end.character),
      );
      editor.setDecorations(this.tint, ranges);
    }
  }

  private drawItem(document: vscode.TextDocument | undefined): void {
    const uri = document && vscode.languages.match(DOCUMENTS, document) ? document.uri : "";
    const status = this.statuses.get(uri.toString());
    if (this.settings.isOff(uri.toString())) {
      this.item.text = "$(circle-slash) Formalist off";
      this.item.tooltip = "Formalist is off for this file. Click to turn it on.";
      this.item.command = "formalist.toggleFile";
    } else if (status?.formality != null) {
      const formality = status.formality.toFixed(0);
      this.item.text = `$(book) Formality ${formality}`;
      this.item.tooltip =
        `This document reads as ${String(status.label)}: ${formality} out of 100, with ` +
        `${count(status.findings, "finding")} in ${count(status.words, "word")}. ` +
        "Click for the report.";
      this.item.command = "formalist.showReport";
    } else {
      this.item.hide();
      return;
    }
    this.item.show();
  }
}

function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
