"""One notebook, open in JupyterLab or Notebook 7. `harness.py` shows how to get one."""

from tests.browser.servers import THEMES

PANEL = "window.jupyterapp?.shell.currentWidget"


class NotebookPage:
    """`page` is the Playwright page, and `folder` is where the kernel runs."""

    def __init__(self, page, folder):
        self.page = page
        self.folder = folder

    def cell(self, index):
        """A locator for a cell, counting cells of every kind from 0."""
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index)

    def output(self, index):
        """A locator for a cell's output."""
        return self.cell(index).locator(".jp-Cell-outputArea")

    def sources(self):
        """The text of each cell, as it now stands."""
        return self.page.evaluate(
            f"{PANEL}.content.widgets.map(cell => cell.model.sharedModel.getSource())"
        )

    def active_cell(self):
        return self.page.evaluate(f"{PANEL}.content.activeCellIndex")

    def command(self, name, **arguments):
        """Run one of Jupyter's own commands, and wait for it."""
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }",
            [name, arguments],
        )

    def run_all(self):
        """Run every cell, and fail if one raises."""
        self.command("notebook:run-all-cells")
        self.wait_until_idle()
        errors = self.page.evaluate(
            f"""{PANEL}.content.model.toJSON().cells
                .flatMap(cell => cell.outputs ?? [])
                .filter(output => output.output_type === "error")
                .map(output => output.traceback.join("\\n"))"""
        )
        assert not errors, "A cell raised an exception:\n" + "\n".join(errors)

    def wait_until_idle(self):
        """Wait until the kernel has dealt with all that was sent to it, a widget's clicks too."""
        kernel = f"{PANEL}?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.connectionStatus === 'connected'", timeout=180_000)
        self.page.evaluate(
            f"async () => {{ await {kernel}.requestExecute({{code: '', silent: true}}).done; }}"
        )
        self.page.wait_for_function(f"{kernel}.status === 'idle'", timeout=180_000)

    def wait_until_shown(self):
        self.page.locator(".jp-Notebook .jp-Cell").first.wait_for(timeout=180_000)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def set_theme(self, theme):
        """Switch to "light" or "dark"."""
        self.command("apputils:change-theme", theme=THEMES[theme])
        self.page.locator(f"body[data-jp-theme-name='{THEMES[theme]}']").wait_for(state="attached")
        self.wait_until_shown()

    def set_viewport(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def screenshot(self, path, cell=None):
        """Save a picture of the window, with that cell's output scrolled to the top."""
        if cell is not None:
            self.output(cell).evaluate("output => output.scrollIntoView({block: 'start'})")
        self.page.screenshot(path=path)
