"""The answer sheet, in JupyterLab."""

from playwright.sync_api import expect

import tutor
from tests.browser.accessibility import serious_violations

CELLS = [
    "import tutor",
    "sheet = tutor.exercise('alpha-beta', tree=[3, [[2, 1], [4, [7, -2]]], 0])\nsheet",
    "tutor.exercise('negamax', seed=7)",
    "tutor.mark_answer(12, 3, tempting={12: 'It costs $1 or $2.'})",
]


def test_answering_by_mouse_and_keyboard(lab):
    notebook = lab(CELLS)
    page, sheet, other = notebook.page, notebook.output(1), notebook.output(2)

    def button(name, within=sheet):
        return within.get_by_role("button", name=name, exact=True)

    def box(name, within=sheet):
        return within.get_by_role("textbox", name=f"Value of {name},")

    status = sheet.locator(".result")
    button("Check").click()
    expect(status).to_contain_text("Not answered yet")
    expect(button("Next problem")).to_be_hidden()

    for name, value in {"A": "+3", "B": "<=2", "C": "2.0", "D": "4", "E": "7"}.items():
        box(name).fill(value)
    box("A").press("Enter")
    expect(status).to_contain_text("Not quite")
    expect(box("D")).to_have_attribute("aria-invalid", "true")
    expect(box("A")).to_have_attribute("aria-invalid", "false")

    branch = button("Prune the branch to D")
    branch.click()
    expect(box("E")).to_be_disabled()
    for key in ["Space", "d", "d", "a", "ArrowDown", "x"]:
        page.keyboard.press(key)
    expect(box("E")).to_have_value("7")
    expect(box("E")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(branch).to_have_attribute("aria-pressed", "true")
    assert notebook.sources() == CELLS and notebook.active_cell() == 1
    button("Check").click()
    expect(status).to_contain_text("Right.")

    button("Show the key").click()
    expect(sheet.locator(".key")).to_contain_text("≤ +2")
    box("A").fill("4")
    button("Check").click()
    expect(status).to_contain_text("Look again at A.")
    for theme in ("light", "dark"):
        notebook.set_theme(theme)
        assert serious_violations(page, ".jp-OutputArea") == []
    button("Step through").click()
    expect(button("Play")).to_be_visible()
    button("Step through").click()
    expect(button("Play")).to_be_hidden()
    button("Clear").click()
    expect(box("A")).to_have_value("")
    expect(branch).to_have_attribute("aria-pressed", "false")

    box("A", other).fill("1")
    button("Next problem", other).click()
    expect(other).to_contain_text("Negamax, seed 8")
    expect(box("A", other)).to_have_value("")
    for name, value in tutor.problem("minimax", seed=8).key.values.items():
        box(name, other).fill(str(value))
    button("Check", other).click()
    expect(other.locator(".result")).to_contain_text("The sign is not flipped")
    expect(notebook.output(3)).to_contain_text("It costs $1 or $2.")

    box("A").press("Shift+Enter")
    assert notebook.active_cell() == 2
