"""Run lessons from the top and save their outputs. A file is rewritten only if it changes."""

import argparse
import hashlib
import sys
from collections import Counter
from pathlib import Path

import nbformat
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from tutor.drawing.files import write_whole

LESSONS = Path(__file__).resolve().parents[1] / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


class Runner(NotebookClient):
    """Keeps all that a cell shows, even inside an Output widget, since nbval compares all of it."""

    def handle_comm_msg(self, outs, msg, cell_index):
        pass

    def clear_output(self, outs, msg, cell_index):
        pass


def refuse_semicolons(notebook):
    """nbval runs cells without history, and IPython then shows a value despite a closing `;`."""
    for cell in notebook.cells:
        if cell.cell_type == "code" and cell.source.rstrip().endswith(";"):
            line = cell.source.rstrip().splitlines()[-1]
            raise ValueError(f"nbval ignores the semicolon in `{line}`: end on plt.show() instead.")


def execute(notebook, folder):
    # With no folders to search, "python3" can only mean the Python that runs this script.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    runner = Runner(
        notebook, km=kernel, record_timing=False, coalesce_streams=True, store_widget_state=False
    )
    runner.execute(cwd=str(folder), cleanup_kc=True)


def tidy(notebook):
    """Remove what differs from run to run, and what cannot be shown without a kernel."""
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(METADATA)
    notebook.nbformat_minor = 5  # The first version whose cells have ids.
    seen = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata.pop("execution", None)
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def refresh(path):
    """Return whether the file changed. If a cell raises, the file is left as it was."""
    notebook = nbformat.read(path, as_version=4)
    refuse_semicolons(notebook)
    execute(notebook, path.parent)
    tidy(notebook)
    contents = (nbformat.writes(notebook) + "\n").encode()
    if contents == path.read_bytes():
        return False
    write_whole(path, contents)
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", metavar="NOTEBOOK", nargs="*", type=Path, help="default: all")
    status = 0
    for path in parser.parse_args().notebooks or sorted(LESSONS.glob("*.ipynb")):
        try:
            outcome = "rewritten" if refresh(path) else "unchanged"
        except (CellExecutionError, OSError, ValueError) as error:
            print(f"{path.name}: not saved. {error}", file=sys.stderr)
            status = 1
        else:
            print(f"{path.name}: {outcome}, {path.stat().st_size // 1000} KB", flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
