/** What the server adds to the Language Server Protocol. */

import { NotificationType, type Range, RequestType } from "vscode-languageclient/node";

export interface Status {
  uri: string;
  version: number;
  /** From 0 to 100; null where the document holds no prose or is not checked. */
  formality: number | null;
  label: "formal" | "informal" | null;
  words: number;
  findings: number;
  /** The informal sentences. */
  sentences: Range[];
}

export const STATUS = new NotificationType<Status>("formalist/status");
export const REPORT = new RequestType<{ uri: string }, { html: string } | null, void>(
  "formalist/report",
);
export const FIX_ALL = "source.fixAll.formalist";
