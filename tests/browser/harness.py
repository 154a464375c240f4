"""Real JupyterLab, Notebook 7 and saved pages in headless Chromium.

A test under tests/browser/ asks for the fixture `lab`, `notebook7` or `saved_page`, and calls it:

    from playwright.sync_api import expect
    from tests.browser.accessibility import serious_violations

    def test_in_lab(lab):
        notebook = lab(["import tutor", "tutor.trace(tutor.minimax, tutor.Tree([1, 2]))"])
        notebook.output(1).get_by_role("button", name="Play").click()
        expect(notebook.output(1)).to_contain_text("MAX")
        notebook.set_theme("dark")
        assert serious_violations(notebook.page, ".jp-OutputArea") == []

    def test_as_shipped(lab):
        notebook = lab(Path("notebooks/lesson.ipynb"), run=False, trusted=False)

    def test_offline(saved_page, tmp_path):
        page = saved_page(tmp_path / "run.html", theme="dark", reduced_motion="reduce")

`lab` and `notebook7` give a `NotebookPage` (see notebook_page.py); `saved_page` gives a Playwright
page. The fixtures are the methods of `Harness` below, which list the options. A test fails if any
of its pages logs an error, throws one or reaches for the network.

A script, run with the repository's root on PYTHONPATH, uses the same methods:

    from tests.browser.harness import Harness

    with Harness() as harness:
        notebook = harness.lab(["1 + 1"], theme="dark", viewport=(1920, 1080))
        notebook.screenshot("window.png", cell=0)
        notebook.output(0).screenshot(path="output.png")

Opening a notebook takes seconds, so check several things in one. Chromium is looked for on PATH,
or at $CHROMIUM.
"""

import os
import re
import shutil
from contextlib import ExitStack
from pathlib import Path

import nbformat
from playwright.sync_api import expect, sync_playwright

from tests.browser.notebook_page import NotebookPage
from tests.browser.servers import JupyterServer

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
ANY_HOST = re.compile(r"^https?://")
OTHER_HOSTS = re.compile(r"^https?://(?!127\.0\.0\.1[:/])")
# Notebook 7.7 throws this while loading its keyboard settings, whatever the notebook holds.
NOTEBOOK_7_FAULT = re.compile(r"\(reading 'schema'\)\s+at \S+/static/notebook/")
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def find_chromium():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


class Harness:
    """One Chromium, and each Jupyter server from the first time that it is needed."""

    def __enter__(self):
        with ExitStack() as stack:
            playwright = stack.enter_context(sync_playwright())
            self._browser = playwright.chromium.launch(
                executable_path=find_chromium(), args=CHROMIUM_FLAGS
            )
            stack.callback(self._browser.close)
            self._stack = stack.pop_all()
        expect.set_options(timeout=20_000)
        self._servers = {}
        self.errors = []
        return self

    def __exit__(self, kind, error, traceback):
        with self._stack:
            if error is None:
                self.close_pages()

    def lab(self, source, **options):
        """Open a list of code cells, or a copy of the notebook at a path, in JupyterLab.

        run=True       run every cell first, and fail if one raises
        trusted=True   whether saved outputs may run their scripts
        and the options of `saved_page`.
        """
        return self._open_notebook("lab", source, **options)

    def notebook7(self, source, **options):
        """As `lab`, in Notebook 7."""
        return self._open_notebook("notebook7", source, **options)

    def saved_page(self, path, **options):
        """Open an HTML file with the network blocked.

        theme="light"         or "dark"
        viewport=(1280, 720)
        ignore=None           a regular expression for errors that the test expects
        Other keywords go to Playwright's `new_context`: device_scale_factor=2, say.
        """
        page = self._new_page(ANY_HOST, **options)
        page.goto(Path(path).resolve().as_uri())
        return page

    def close_pages(self):
        """Close every page and kernel, and fail if a page has reported an error."""
        for context in self._browser.contexts:
            for page in context.pages:
                page.evaluate("0")  # Playwright delivers waiting events only during a call.
        errors = list(self.errors)
        for context in self._browser.contexts:
            context.close()
        for server in self._servers.values():
            server.stop_kernels()
        self.errors.clear()
        assert not errors, "The browser reported errors:\n" + "\n".join(errors)

    def _open_notebook(self, app, source, *, run=True, trusted=True, theme="light", **options):
        if app not in self._servers:
            self._servers[app] = JupyterServer(app)
            self._stack.callback(self._servers[app].close)
        server = self._servers[app]
        server.set_theme(theme)
        path, url = server.add(*_read(source), trusted=trusted)
        page = self._new_page(OTHER_HOSTS, theme=theme, **options)
        page.goto(url, timeout=180_000)
        notebook = NotebookPage(page, path.parent)
        notebook.wait_until_shown()
        notebook.wait_until_idle()
        if run:
            notebook.run_all()
        return notebook

    def _new_page(self, blocked, *, theme="light", viewport=(1280, 720), ignore=None, **options):
        def report(text):
            if not (NOTEBOOK_7_FAULT.search(text) or (ignore and re.search(ignore, text))):
                self.errors.append(text)

        def on_console(message):
            if message.type == "error":
                report(f"{message.text} ({message.location['url']})")

        width, height = viewport
        context = self._browser.new_context(
            viewport={"width": width, "height": height}, color_scheme=theme, **options
        )
        context.route(blocked, lambda route: route.abort())  # Chromium logs each as an error.
        page = context.new_page()
        page.on("console", on_console)
        page.on("pageerror", lambda error: report(error.stack or error.message))
        return page


def _read(source):
    """The notebook that a path or a list of code cells stands for, and its file name."""
    if isinstance(source, str | Path):
        return nbformat.read(source, as_version=4), Path(source).name
    cells = [nbformat.v4.new_code_cell(code) for code in source]
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL}), "test.ipynb"
