// Predict mode: asks a frame's question before the frame is shown.
class Quiz {
  constructor(box) {
    this.box = box;
    this.right = this.asked = 0;
  }

  clear() {
    this.pending = null;
    if (this.box.firstChild) this.box.replaceChildren();
  }

  ask(question, reveal) {
    const options = question.options.map((option) => {
      const button = element("button", option);
      button.onclick = () => {
        reveal();
        this.mark(question, option);
      };
      return button;
    });
    this.box.replaceChildren(element("span", question.ask), ...options);
    this.pending = question;
    options[0].focus({ preventScroll: true });
  }

  mark({ answer, notes }, option) {
    const right = option === answer;
    this.asked += 1;
    this.right += right;
    this.box.replaceChildren(
      element("b", right ? `✓ Right: ${answer}.` : `✗ Not ${option}, but ${answer}.`),
      element("span", `${Object.hasOwn(notes, option) ? notes[option] : ""} (${this.right} of ${this.asked} right)`),
    );
  }
}
