"""The widgets, with a real kernel behind them."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import serious_violations

WHOLE_GAME = "tutor.explore(tutor.trace(tutor.negamax, tutor.TicTacToe()))"
EDITOR = "editor = tutor.edit([[3, 12, 8], [2, 4, 6], [14, 5, 2]])\neditor"


def button(output, name):
    return output.get_by_role("button", name=re.compile(f"^{name}(,|$)"))


def choose(output, label, option):
    output.get_by_role("combobox", name=label, exact=True).select_option(option)


def assert_accessible(notebook):
    for theme in ("dark", "light"):
        notebook.set_theme(theme)
        assert serious_violations(notebook.page, ".tutor-explorer") == []


def test_the_whole_game_opens_anywhere_until_the_kernel_goes(lab):
    notebook = lab(["import tutor", WHOLE_GAME])
    out, keyboard = notebook.output(1), notebook.page.keyboard
    count, scrub = out.locator(".count"), out.locator(".scrub")
    expect(count).to_have_text("1 / 1,649,838")
    out.locator(".hit").last.click()
    expect(out.locator(".stack")).to_have_text("calls: root > 9")
    for step in (300_000, 700_000, 1_000_000):
        scrub.fill(str(step))
    expect(count).to_have_text("1,000,001 / 1,649,838")
    out.locator(".stepper").focus()
    for key, times, reached in (("ArrowRight", 30, "1,000,031"), ("ArrowLeft", 60, "999,971")):
        for _ in range(times):
            keyboard.press(key)
        expect(count).to_have_text(f"{reached} / 1,649,838")

    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    scrub.fill("50000")
    expect(out).to_contain_text("run this cell again")
    expect(scrub).to_have_value("999970")


def test_the_lab_and_the_mystery(lab):
    notebook = lab(["import tutor", "tutor.lab()", "tutor.mystery(seed=3)"])
    out = notebook.output(1)
    choose(out, "Bug", "non-zero-sum")
    expect(out.locator(".verdict")).to_contain_text("Bug plays 4 and wins in 3 moves")
    nodes = out.locator(".panel").first.locator(".hit")
    expect(nodes).to_have_count(10)
    nodes.nth(7).click()
    expect(out.locator(".stack").first).to_have_text("calls: root > 6")
    choose(out, "Board", "prefers-losing")
    expect(out.locator(".verdict")).to_contain_text("Bug plays 2 and loses")
    choose(out, "To move", "X")
    expect(out.locator(".notice")).to_contain_text("X has just moved")
    expect(out.locator(".stepper")).to_be_hidden()
    button(out, "Clear").click()
    button(out, "Square 5").press("Enter")
    expect(button(out, "Square 5, X")).to_be_focused()
    out.get_by_role("button", name="Search it").click()
    expect(out.locator(".stepper")).to_be_visible()

    out = notebook.output(2)
    expect(out.locator(".listing").first).to_be_hidden()
    button(out, "slow-win").click()
    expect(out).to_contain_text("Not slow-win.")
    button(out, "pruned-tie").click()
    expect(out).to_contain_text("Right: pruned-tie.")
    expect(out.locator(".listing").first).to_be_visible()
    assert_accessible(notebook)
    button(out, "Another").click()
    expect(out).to_contain_text("Mystery 2.")
    button(out, "Reveal").click()
    expect(out).to_contain_text("It is ")


def test_playing_and_editing(lab):
    cells = [
        "import tutor",
        "tutor.play(tutor.alphabeta)",
        "tutor.play(tutor.alphabeta, tutor.Nim(1, 2), limit=4)",
        "def choose(position):\n    return {}['<b>']\ntutor.play(choose, you='O')",
        EDITOR,
    ]
    notebook = lab(cells)
    out = notebook.output(1)
    button(out, "Square 1").press("Space")
    expect(button(out, "Square 5, O, 0 for O")).to_be_visible()
    button(out, "Undo").click()
    expect(button(out, "Square 1, empty")).to_be_visible()
    choose(out, "You play", "O")
    expect(out.locator(".notice")).to_have_text("alphabeta played 5. Your move, as O.")
    button(out, "Square 2").click()
    expect(button(out, "Square 2, O")).to_be_visible()
    button(out, "New game").click()
    expect(button(out, "Square 2, empty")).to_be_visible()

    out = notebook.output(2)
    button(out, "Play 1 of #1").click()
    expect(out.locator(".notice")).to_contain_text("You lose.")
    out = notebook.output(3)
    button(out, "Ask again").click()
    expect(out.locator(".notice")).to_contain_text("raises KeyError: '<b>' (line 2 of its cell)")

    out = notebook.output(4)
    said, leaf = out.locator(".notice"), out.get_by_role("textbox", name="Leaf 4")
    leaf.click()
    notebook.page.keyboard.type("dd")
    expect(said).to_contain_text("is not a number")
    assert_accessible(notebook)
    leaf.fill("3")
    expect(said).to_have_text("Value +3 for MAX, move 1, 11 calls. Leaves pruned: 5, 6.")
    choose(out, "Cut when", "α > β")
    expect(said).to_contain_text("pruned: none")
    button(out, "Swap moves 1 and 2 at the root").press("Enter")
    expect(out.get_by_role("textbox", name="Leaf 2")).to_have_value("4")
    notebook.page.keyboard.type("dd")
    choose(out, "Search", "minimax")
    expect(out.locator(".listing")).to_contain_text("def minimax")
    button(out, "Reset").click()
    expect(leaf).to_have_value("2")
    assert notebook.sources() == cells


def test_the_main_path_in_notebook_7(notebook7):
    cells = ["tutor.lab('non-zero-sum')", "tutor.mystery()", "tutor.play(tutor.alphabeta)", EDITOR]
    notebook = notebook7(["import tutor", *cells, WHOLE_GAME])
    choose(notebook.output(1), "Board", "prefers-losing")
    expect(notebook.output(1)).to_contain_text("Bug plays 2 and loses")
    button(notebook.output(2), "Reveal").click()
    expect(notebook.output(2)).to_contain_text("It is ")
    button(notebook.output(3), "Square 1").click()
    expect(notebook.output(3)).to_contain_text("alphabeta played 5.")
    notebook.output(4).get_by_role("textbox", name="Leaf 1").fill("−1.5")
    expect(notebook.output(4)).to_contain_text("Value +2 for MAX, move 2")
    notebook.output(5).locator(".scrub").fill("1000000")
    expect(notebook.output(5).locator(".count")).to_have_text("1,000,001 / 1,649,838")
