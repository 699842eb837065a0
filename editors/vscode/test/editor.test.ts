/** The packaged extension in the real editor. It needs code-server, chromium and formalist. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import * as path from "node:path";
import { test, type TestContext } from "node:test";

import { eventually, Workbench } from "./workbench.ts";

const REPORT = `# Reading in the early years

The study followed two classes for a year. The kids were tested twice, and the
second result didn't differ from the first. The appendix gives more info on the
method. I can't see why you would even want to test them again!

The board put off its decision until the spring.
`;

/** Each step builds on the last, so the first to fail ends the test. */
async function inSteps(
  context: TestContext,
  editor: Workbench,
  steps: Record<string, () => Promise<void>>,
): Promise<void> {
  context.after(() => editor.stop());
  for (const [name, step] of Object.entries(steps)) {
    try {
      await step();
      context.diagnostic(name);
    } catch (cause) {
      await editor.screenshot("failure").catch(() => undefined);
      throw new Error(`Failed at: ${name}`, { cause });
    }
  }
}

const warnings = (editor: Workbench, expected: number) =>
  eventually(async () => {
    assert.equal(await editor.warnings(), expected);
  });

const matches = (read: () => string | Promise<string>, expected: RegExp) =>
  eventually(async () => {
    assert.match(await read(), expected);
  });

/** Put a program in the project that notes each start, and then runs the real one. */
function addProgram(editor: Workbench, name: string): string {
  const real = execFileSync("sh", ["-c", "command -v formalist"]).toString().trim();
  const starts = path.join(editor.root, "starts");
  editor.write(name, `#!/bin/sh\necho start >>"${starts}"\nexec "${real}" "$@"\n`, 0o755);
  return starts;
}

test("writing in a trusted workspace", async (context) => {
  const editor = new Workbench();
  editor.write("report.md", REPORT);
  const settings = editor.write(".formalist.toml", "# House style\n");
  const starts = addProgram(editor, ".venv/bin/formalist");

  await inSteps(context, editor, {
    "a file shows its diagnostics and its formality": async () => {
      await editor.start("report.md", { trusted: true });
      await warnings(editor, 5);
      await matches(() => editor.status(), /Formality \d+/);
    },
    "the server came from the project's environment": () =>
      matches(() => readFileSync(starts, "utf8"), /^start\n$/),
    "hovering shows styles and alternatives": async () => {
      await editor.command("View: Toggle Primary Side Bar Visibility");
      const hover = await editor.hover("put off", "Formal alternatives");
      await matches(() => hover.innerText(), /colloquial.*█[^]*objective[^]*postpone/);
      await editor.screenshot("hover");
    },
    "hovering in an informal sentence gives its reasons": async () => {
      await editor.hover("why", "reads as informal");
      await editor.screenshot("sentence");
    },
    "a fix is applied": async () => {
      await editor.quickFix("kids", "Replace 'kids' with 'children'");
      await matches(() => editor.text(), /The children were tested twice/);
      await warnings(editor, 4);
    },
    "a word is allowed": async () => {
      await editor.quickFix("info", "Allow 'info' in this project");
      await warnings(editor, 3);
      assert.equal(readFileSync(settings, "utf8"), '# House style\nallow = ["info"]\n');
    },
    "the safe fixes are applied together": async () => {
      await editor.command("Formalist: Fix All Safe Findings");
      await warnings(editor, 1);
      await matches(() => editor.text(), /did not differ[^]*I cannot see[^]*The board put off/);
    },
    "it is turned off for the file, and on again": async () => {
      await editor.command("Formalist: Turn Off or On for This File");
      await warnings(editor, 0);
      await matches(() => editor.status(), /Formalist off/);
      await editor.command("Formalist: Turn Off or On for This File");
      await warnings(editor, 1);
    },
    "the server is restarted": async () => {
      await editor.command("Formalist: Restart Server");
      await matches(() => readFileSync(starts, "utf8"), /^start\nstart\n$/);
      await matches(() => editor.status(), /Formality \d+/);
      await warnings(editor, 1);
    },
    "a setting for one language takes effect": async () => {
      editor.write(
        ".vscode/settings.json",
        '{"[markdown]": {"formalist.ignore": ["phrasal-verb"]}}',
      );
      await warnings(editor, 0);
    },
    "the report is shown": async () => {
      await editor.command("Formalist: Show Report");
      const page = editor.page.frameLocator("iframe.webview").frameLocator("#active-frame");
      await matches(() => page.locator("body").innerText(), /The children were tested twice/);
      await editor.screenshot("report");
    },
    "a missing program is explained": async () => {
      editor.write(".vscode/settings.json", '{"formalist.path": "missing/formalist"}');
      const notices = editor.page.locator(".notifications-toasts");
      await matches(() => notices.innerText(), /formalist.path does not name a program/);
    },
  });
});

test("an untrusted workspace does not choose the program", async (context) => {
  const editor = new Workbench();
  editor.write("report.md", REPORT);
  const starts = addProgram(editor, ".venv/bin/formalist");
  const program = path.join(editor.project, ".venv/bin/formalist");
  editor.write(".vscode/settings.json", JSON.stringify({ "formalist.path": program }));

  await inSteps(context, editor, {
    "the program on PATH runs instead": async () => {
      await editor.start("report.md", { trusted: false });
      await warnings(editor, 5);
      await matches(() => editor.page.locator(".statusbar").innerText(), /Restricted Mode/);
      assert.equal(existsSync(starts), false);
    },
    "text typed into an untitled buffer is checked": async () => {
      await eventually(async () => {
        await editor.page.keyboard.press("Control+Alt+n");
        await editor.page.locator(".tab.active", { hasText: "Untitled" }).waitFor();
      });
      await eventually(async () => {
        await editor.page.locator(".view-lines").click();
        await editor.page.keyboard.press("Control+a");
        await editor.page.keyboard.type("The pump doesn't start.");
        assert.equal(await editor.text(), "The pump doesn't start.");
      });
      await editor.hover("doesn't", "formalist(contraction)");
    },
  });
});
