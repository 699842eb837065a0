/** The settings that the server is given for each document. */

import * as vscode from "vscode";

const FOR_SERVER = ["enable", "profile", "select", "ignore", "allow", "hover", "sentenceMark"];
const FILES_OFF = "filesOff";

export class Settings {
  constructor(private readonly memory: vscode.Memento) {}

  forServer(uri: string): Record<string, unknown> {
    // The document, rather than its address, so that settings for one language apply.
    const scope = vscode.workspace.textDocuments.find((open) => open.uri.toString() === uri);
    const configuration = vscode.workspace.getConfiguration(
      "formalist",
      scope ?? vscode.Uri.parse(uri),
    );
    const chosen = FOR_SERVER.map((key) => [key, configuration.get(key)] as const).filter(
      // An empty list is the editor's way of leaving a setting to the settings files.
      ([, value]) => !(Array.isArray(value) && value.length === 0),
    );
    return { ...Object.fromEntries(chosen), ...(this.isOff(uri) && { enable: false }) };
  }

  isOff(uri: string): boolean {
    return this.filesOff.includes(uri);
  }

  async toggle(uri: string): Promise<void> {
    const others = this.filesOff.filter((other) => other !== uri);
    await this.memory.update(FILES_OFF, this.isOff(uri) ? others : [...others, uri]);
  }

  private get filesOff(): string[] {
    return this.memory.get<string[]>(FILES_OFF, []);
  }
}
