"""Somebody using the reader's copy in JupyterLab."""

import time

from playwright.sync_api import expect

from gaolkit.notebook.folder import Folder
from tests.browser.reader import PATIENCE

SETTINGS = [
    "--expose-app-in-browser",
    "--IdentityProvider.token=gaol",
    "--ServerApp.ip=127.0.0.1",
    "--LabApp.news_url=",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
# Opening every chapter would be slow, so this has JupyterLab draw only their links.
WALK = """async () => {
    const { contents } = jupyterapp.serviceManager;
    const { markdownParser } = jupyterapp.shell.currentWidget.content.rendermime;
    const pages = {}, waiting = ["index.ipynb"];
    for (const path of waiting) {
        if (path in pages) continue;
        const { content } = await contents.get(path);
        const cells = content.cells ?? [{ cell_type: "markdown", source: content }];
        const bundles = cells.flatMap((cell) => cell.cell_type === "markdown"
            ? [{ "text/markdown": cell.source }] : (cell.outputs ?? []).map((o) => o.data ?? {}));
        const parts = await Promise.all(bundles.map(
            (data) => data["text/html"] ?? markdownParser.render(data["text/markdown"] ?? "")));
        const { body } = new DOMParser().parseFromString("<body>" + parts.join(""), "text/html");
        const links = [...body.querySelectorAll("a[href]")]
            .map((a) => [a.text, new URL(a.getAttribute("href"), `file:///${path}`)])
            .filter(([, url]) => url.protocol === "file:")
            .map(([words, url]) => [words, url.pathname.slice(1), url.hash]);
        const toTheSite = body.querySelector('a[href*="127.0.0.1"]')?.href;
        for (const each of body.querySelectorAll("style, script")) each.remove();
        pages[path] = { links, toTheSite,
            ids: [...cells, ...body.querySelectorAll("[id]")].map((each) => each.id),
            text: body.textContent,
            isTrusted: cells.every((cell) => !cell.outputs?.length || cell.metadata.trusted) };
        waiting.push(...links.map(([, target]) => target));
    }
    return pages;
}"""

_CURRENT = ".jp-NotebookPanel:not(.lm-mod-hidden)"
_RUNS = """() => [...jupyterapp.shell.currentWidget.model.cells]
    .filter((cell) => cell.type === "code").map((cell) => cell.executionCount)"""


class Lab:
    def __init__(self, reader, folder):
        self.reader, self.page, self.press = reader, reader.page, reader.press
        self.folder, self.saves = folder, Folder(folder / "saves")
        reader.open("?token=gaol")
        expect(self.shown(".gaol-chapter")).to_be_visible()

    def shown(self, selector, text=None):
        """What matches in the notebook that is in front."""
        return self.page.locator(_CURRENT).locator(selector, has_text=text).locator("visible=true")

    def until(self, is_so):
        deadline = time.monotonic() + PATIENCE / 1000
        while not is_so():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(100)

    def command(self, name, **arguments):
        script = "([name, args]) => jupyterapp.commands.execute(name, args).then(() => {})"
        self.page.evaluate(script, [name, arguments])

    def session(self, call):
        self.page.evaluate(f"jupyterapp.shell.currentWidget.sessionContext.{call}")

    def kernels(self):
        return len(self.page.request.get(f"{self.reader.address}api/kernels?token=gaol").json())

    def cells(self):
        return self.page.evaluate(
            "[...jupyterapp.shell.currentWidget.model.cells]"
            ".map((cell) => [cell.type, cell.sharedModel.source])"
        )

    def open(self, name):
        self.command("docmanager:open", path=f"{name}.ipynb")
        self.page.wait_for_url(f"**/{name}.ipynb")

    def run(self, name=None, panels=True):
        """Press "Run this chapter" the moment that it is there. Gives the first panel."""
        if name:
            self.open(name)
        self.rerun(self.shown("button", "Run this chapter").click)
        panel = self.shown(".gaol-live .gaol-panel").first
        if panels:
            expect(panel).to_be_visible()
        return panel

    def rerun(self, press):
        before = self.page.evaluate(_RUNS)
        press()
        self.until(lambda: all(runs := self.page.evaluate(_RUNS)) and runs != before)
        self.page.keyboard.press("Shift")  # the page holds its place until a reader acts

    def run_cell(self, code):
        index = next(n for n, (_, source) in enumerate(self.cells()) if code in source)
        self.page.evaluate(f"jupyterapp.shell.currentWidget.content.activeCellIndex = {index}")
        self.command("notebook:run-cell")

    def upload(self, button, file):
        with self.page.expect_file_chooser() as chooser:
            button.click()
        chooser.value.set_files(file)

    def save_and_reopen(self, name):
        self.command("docmanager:save")
        self.close_all()
        self.open(name)

    def close_all(self):
        """No chapter asks to be saved, and none leaves its kernel."""
        self.command("application:close-all")
        expect(self.page.locator(".jp-NotebookPanel")).to_have_count(0)
        self.until(lambda: not self.kernels())
