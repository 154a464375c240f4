"""The stepper, driven as a reader would drive it."""

import re

import pytest
from playwright.sync_api import expect

import tutor
from tests.browser.accessibility import serious_violations
from tests.drawing.samples import VIEWS

BOARD = tutor.TicTacToe("OXX.O..X.")
RUN = tutor.trace(tutor.negamax, BOARD)
CELLS = [
    "import tutor\nboard = tutor.TicTacToe('OXX.O..X.')\nbug = tutor.BUGS['non-zero-sum']",
    "tutor.trace(tutor.negamax, board)",
    "tutor.compare(bug.broken, bug.fixed, board)",
    "tutor.trace(tutor.alphabeta, tutor.Tree({'$x$ <i>y</i>': [3, 5], 'b': [2, 9]}))",
]


def click(stepper, name):
    stepper.get_by_role("button", name=name, exact=True).click()


def at(stepper, step):
    """The stepper shows exactly what Python says of that step."""
    expect(stepper.locator(".count")).to_have_text(f"{step + 1} / 108")
    expect(stepper.locator(".says")).to_have_text(RUN.steps[step].sentence.replace("-", "−"))
    expect(stepper.locator(".now")).to_have_text(RUN.steps[step].source)
    expect(stepper.locator(".stack")).to_have_text("calls: " + " > ".join(RUN.steps[step].stack))


def main_path(stepper, page):
    at(stepper, 0)
    expect(stepper.locator(".value:visible")).to_have_count(0)
    click(stepper, "Forward")
    at(stepper, 1)
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    at(stepper, 5)
    expect(stepper.locator(".value:visible")).to_have_text(["−7"])
    expect(stepper.locator(".variables")).to_contain_text("best = 7")
    click(stepper, "Back")
    at(stepper, 4)
    click(stepper, "Last step")
    at(stepper, 107)
    expect(stepper.locator(".value:visible")).to_have_count(36)
    click(stepper, "First step")
    at(stepper, 0)


def drive_stepping(stepper, page):
    first = RUN.root.children[0]
    click(stepper, "Over")
    at(stepper, RUN.root.returned_at)
    for key, step in [
        ("Home", 0),
        ("PageDown", 1),
        ("ArrowDown", first.returned_at),
        ("ArrowUp", RUN.root.returned_at),
        ("ArrowLeft", 105),
        ("End", 107),
    ]:
        page.keyboard.press(key)
        at(stepper, step)
    stepper.get_by_role("slider").fill("2")
    at(stepper, 2)
    click(stepper, "Out")
    at(stepper, first.children[0].returned_at)
    for step in (first.called_at, first.returned_at):
        stepper.locator(".hit").nth(1).click()
        at(stepper, step)

    stepper.get_by_role("slider").fill("100")
    stepper.get_by_label("Speed").select_option(label="16×")
    click(stepper, "Play")
    at(stepper, 107)
    stepper.get_by_label("Speed").select_option(label="½×")
    click(stepper, "Play")
    click(stepper, "Pause")
    at(stepper, 0)


def drive_camera(stepper, page):
    view = stepper.locator(".view")

    def overflow():
        return view.evaluate("view => view.scrollWidth - view.clientWidth")

    def scrolled():
        return view.evaluate("view => view.scrollLeft")

    for _ in range(4):
        click(stepper, "Zoom in")
    wide = overflow()
    click(stepper, "Zoom out")
    assert 0 < overflow() < wide
    stepper.get_by_role("slider").fill("103")
    ring, window = stepper.locator(".focus").bounding_box(), view.bounding_box()
    assert window["x"] < ring["x"] < window["x"] + window["width"] and scrolled() > 0

    before = scrolled()
    page.mouse.move(window["x"] + 100, window["y"] + 20)
    page.mouse.down()
    page.mouse.move(window["x"] + 200, window["y"] + 20, steps=5)
    page.mouse.up()
    assert scrolled() == pytest.approx(before - 100, abs=2)
    follow = stepper.get_by_role("button", name="Follow")
    expect(follow).to_have_attribute("aria-pressed", "false")
    before = scrolled()
    stepper.get_by_role("slider").fill("3")
    assert scrolled() == before
    follow.click()
    assert scrolled() < before
    click(stepper, "Fit")
    assert overflow() == 0

    click(stepper, "Full screen")
    expect(stepper.locator(".stepper:fullscreen")).to_be_visible()
    assert stepper.locator(".says").evaluate("p => parseFloat(getComputedStyle(p).fontSize)") >= 19
    click(stepper, "Leave")
    expect(stepper.locator(".stepper:fullscreen")).to_have_count(0)


def drive_questions(stepper, page):
    click(stepper, "Why this move?")
    expect(stepper.get_by_role("listitem")).to_have_count(4)
    expect(stepper.get_by_role("listitem").first).to_contain_text("Move 9 is played")
    click(stepper, "Why this move?")

    stepper.get_by_role("slider").fill("3")
    stepper.get_by_role("button", name="Predict").click()
    quiz = stepper.locator(".quiz")
    click(stepper, "Forward")
    expect(quiz).to_contain_text("What will this leaf score, for X?")
    at(stepper, 3)
    click(quiz, "+7")
    expect(quiz).to_contain_text(re.compile(r"Not \+7, but −7.*other player's side"))
    at(stepper, 4)
    page.keyboard.press("ArrowRight")
    click(quiz, "+7")
    expect(quiz).to_contain_text(re.compile("Right.*1 of 2 right"))
    stepper.get_by_role("slider").fill("106")
    click(stepper, "Forward")
    click(quiz, "4")
    expect(quiz).to_contain_text("That move is worth +7 for O")


def test_every_control_in_jupyterlab(lab):
    notebook = lab(CELLS)
    page, stepper, pair = notebook.page, notebook.output(1), notebook.output(2)
    for drive in (main_path, drive_stepping, drive_camera, drive_questions):
        drive(stepper, page)

    expect(pair.locator(".count")).to_have_text("30 / 30")
    click(pair, "First difference")
    expect(pair.locator(".says")).to_contain_text(["−13 for X", "−7 for X"])
    expect(pair.locator(".now")).to_contain_text(["return 10 + depth", "return 10 - depth"])
    at(stepper, 107)  # the two are independent
    expect(notebook.output(3).locator(".move").first).to_have_text("$x$ <i>y</i>")

    # In command mode these keys would delete the cell, add others and change its kind.
    for key in ["d", "d", "a", "b", "x", "m", "ArrowDown", "ArrowUp"]:
        page.keyboard.press(key)
    assert (notebook.sources(), notebook.active_cell()) == (CELLS, 2)
    page.keyboard.press("Shift+Enter")
    notebook.wait_until_idle()
    assert notebook.active_cell() == 3
    expect(pair.locator(".count")).to_have_text("30 / 30")

    papers = set()
    for theme in ("light", "dark"):
        notebook.set_theme(theme)
        assert serious_violations(page, ".tutor-stepper") == []
        papers.add(pair.locator(".stepper").evaluate("e => getComputedStyle(e).backgroundColor"))
    assert len(papers) == 2


def test_the_main_path_in_notebook_7(notebook7):
    notebook = notebook7(CELLS[:2])
    main_path(notebook.output(1), notebook.page)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_saved_file_works_offline(saved_page, tmp_path, theme):
    page = saved_page(RUN.save(tmp_path / "run.html"), theme=theme, reduced_motion="reduce")
    main_path(page.locator(".tutor-stepper"), page)
    drive_questions(page.locator(".tutor-stepper"), page)
    expect(page.locator(".says")).to_have_attribute("aria-live", "polite")
    assert page.evaluate("document.getAnimations().length") == 0
    assert serious_violations(page) == []


def test_a_saved_whole_game_says_what_it_folded(saved_page, tmp_path):
    page = saved_page(tutor.trace(tutor.negamax, tutor.TicTacToe()).save(tmp_path / "all.html"))
    expect(page.locator(".footnote")).to_contain_text("of 549,946 calls are folded away")
    page.locator(".hit").last.click()
    click(page, "Forward")
    expect(page.locator(".says")).to_contain_text("After 59,704 calls folded away")


COLLISIONS = """svg => {
  const frame = svg.getBoundingClientRect(), found = [];
  const ink = (text) => {  // a text's box includes blank leading
    const { left, right, top, bottom, height } = text.getBoundingClientRect();
    const blank = height / 6;
    return { left, right, top: top + blank, bottom: bottom - blank, text: text.textContent };
  };
  const boxes = [...svg.querySelectorAll("text")].map(ink).filter((box) => box.right > box.left);
  boxes.forEach((a, i) => {
    if (a.left < frame.left || a.right > frame.right
        || a.top < frame.top || a.bottom > frame.bottom)
      found.push(`${a.text} is clipped`);
    for (const b of boxes.slice(i + 1))
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        found.push(`${a.text} overlaps ${b.text}`);
  });
  return [boxes.length, found];
}"""


def test_no_label_collides_in_the_browsers_own_fonts(saved_page, tmp_path):
    path = tmp_path / "all.html"
    steppers = "".join(view().show(-1)._repr_html_() for view in VIEWS.values())
    path.write_text(tutor.drawing.page("All", steppers), encoding="utf-8")
    trees = saved_page(path).locator(".view > .tutor").all()
    assert len(trees) >= len(VIEWS)
    for tree in trees:
        labels, collisions = tree.evaluate(COLLISIONS)
        assert labels > 0 and collisions == []
