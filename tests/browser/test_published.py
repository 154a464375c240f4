"""The lessons as readers get them: opened in JupyterLab, and published as pages by nbconvert."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.test_docs import BLOCK
from tests.test_notebooks import LESSONS, ROOT, bundles, each_lesson, read
from tutor.widgets.still import INVITATION

MANUAL = (ROOT / "docs/instructors.md").read_text(encoding="utf-8")
NUMBERED = [lesson for lesson in LESSONS if lesson.name[0].isdigit()]
WIDGET_TROUBLE = re.compile("model not found|Error displaying widget|Loading widget|Failed to load")
STEPPER = "[aria-label^='Stepper for']:visible"


def saved_outputs(lesson):
    """Each cell with something to see: its number, its saved HTML and its count of figures."""
    for index, cell in enumerate(read(lesson).cells):
        data = [output.data for output in cell.get("outputs", []) if "data" in output]
        html = "".join(bundle.get("text/html", "") for bundle in data)
        if data:
            yield index, html, sum("image/png" in bundle for bundle in data)


def count_steppers(html):
    return html.count('<div class="tutor-stepper ')


def assert_steps(stepper):
    counter = stepper.locator(".count")
    stepper.press("End")
    expect(counter).to_have_text(re.compile(r"^([\d,]+) / \1$"))
    last = counter.inner_text()
    stepper.get_by_role("button", name="Back", exact=True).click()
    expect(counter).not_to_have_text(last)
    stepper.press("Home")
    expect(counter).to_have_text(re.compile("^1 / "))


def assert_pictures_show(area, count):
    pictures = area.locator("img:visible")
    expect(pictures).to_have_count(count)
    for picture in pictures.all():
        expect(picture).not_to_have_js_property("naturalWidth", 0)


def assert_shows_as_saved(notebook, lesson, *, trusted):
    """A trusted notebook's steppers come alive. All else is a picture."""
    for index, html, figures in saved_outputs(lesson):
        output = notebook.output(index)
        live = count_steppers(html) if trusted else 0
        expect(output.locator(STEPPER)).to_have_count(live)
        assert_pictures_show(output, figures + html.count("<img ") - live)
    expect(notebook.page.locator(".jp-Notebook")).not_to_contain_text(WIDGET_TROUBLE)


@each_lesson
def test_an_untrusted_lesson_shows_its_pictures(lab, lesson):
    assert_shows_as_saved(lab(lesson, run=False, trusted=False), lesson, trusted=False)


@each_lesson
def test_a_trusted_lesson_works_before_and_after_run_all(lab, lesson):
    notebook = lab(lesson, run=False, trusted=True)
    assert_shows_as_saved(notebook, lesson, trusted=True)

    notebook.run_all()
    for index, html, _ in saved_outputs(lesson):
        output = notebook.output(index)
        if INVITATION in html:
            expect(output.get_by_role("button").first).to_be_visible()
            expect(output).not_to_contain_text(INVITATION)
        else:
            expect(output.locator(STEPPER)).to_have_count(count_steppers(html))
        for stepper in output.locator(STEPPER).all():
            assert_steps(stepper)
    expect(notebook.page.locator(".jp-Notebook")).not_to_contain_text(WIDGET_TROUBLE)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The pages that the manual's own command and script make."""
    folder = tmp_path_factory.mktemp("published")
    for lesson in LESSONS:
        shutil.copy(lesson, folder)
    [command] = re.findall(r"^jupyter nbconvert .*", MANUAL, re.MULTILINE)
    subprocess.run([sys.executable, "-m", *shlex.split(command)], cwd=folder, check=True)
    [script] = [block for block in BLOCK.findall(MANUAL) if '"site"' in block]
    subprocess.run([sys.executable, "-c", script], cwd=folder, check=True)
    return folder / "site"


@pytest.mark.parametrize("lesson", NUMBERED, ids=lambda path: path.stem)
def test_a_published_lesson_steps_offline(saved_page, site, lesson):
    page = saved_page(site / f"{lesson.stem}.html")
    saved = sum(count_steppers(bundle.get("text/html", "")) for bundle in bundles(read(lesson)))
    assert saved > 0
    steppers = page.locator(STEPPER)
    expect(steppers).to_have_count(saved)
    for stepper in steppers.all():
        assert_steps(stepper)

    links = page.locator("a[href^='0']").evaluate_all("links => links.map(a => a.pathname)")
    assert links
    assert all((site / link.rpartition("/")[2]).exists() for link in links)
