// Collects an answer on a tree that Python drew, and shows what Python says of it.
const SHELL = `<style></style>
<div class="stepper sheet" role="group" tabindex="-1">
  <p class="heading-line"></p>
  <p class="instructions"></p>
  <div class="scroll"><div class="canvas"></div></div>
  <div class="bar">
    <button data-do="check">Check</button>
    <button data-do="clear">Clear</button>
    <button data-do="key" aria-expanded="false">Show the key</button>
    <button data-do="steps" aria-expanded="false">Step through</button>
    <button data-do="next">Next problem</button>
    <span class="footnote"></span>
  </div>
  <p class="result" role="status"></p>
  <div class="scroll key" role="group" aria-label="Key" tabindex="0" hidden></div>
</div>`;

function make(tag, properties, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// The page's theme colours the picture, in place of its own styles and white paper.
function picture(text) {
  const image = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  for (const own of image.querySelectorAll(":scope > style, :scope > rect")) own.remove();
  image.ariaLabel = image.querySelector("title").textContent;
  image.querySelector("title").remove();
  return image;
}

class AnswerSheet {
  constructor(model, el) {
    this.model = model;
    const host = make("div", { className: "tutor-answer-sheet" }, el);
    this.stepper = make("div", { hidden: true }, el);
    this.shadow = host.attachShadow({ mode: "open" });
    this.shadow.innerHTML = SHELL;
    for (const button of this.shadow.querySelectorAll("[data-do]")) {
      button.onclick = () => this.act(button.dataset.do);
    }
    keepKeys(host, (event) => {
      if (event.key === "Enter" && this.shadow.activeElement?.matches("input")) this.act("check");
    });
    this.draw();
  }

  find(selector) {
    return this.shadow.querySelector(selector);
  }

  draw() {
    const question = this.model.get("question");
    this.find("style").textContent = question.css;
    this.find(".sheet").ariaLabel = this.find(".heading-line").textContent = question.heading;
    this.find(".instructions").textContent = question.instructions;
    this.find(".footnote").textContent = question.prunes ? "Click a branch to cross it out, or Tab to it and press Space." : "";
    this.find('[data-do="next"]').hidden = !question.more;
    this.canvas = this.find(".canvas");
    this.canvas.replaceChildren(picture(question.image));
    this.nodes = [];
    this.root = this.add(question.root, question.prunes);
    for (const name of ["key", "steps"]) this.reveal(name, false);
    this.fill(this.model.get("answer"));
  }

  // Controls are added in the order of the search, so that Tab follows it: down, then the value.
  add(place, prunes) {
    const node = { name: place.name };
    if (place.cross) {
      node.line = this.line(place.edge, "edge");
      if (prunes) {
        node.toggle = make("button", { className: "cut", ariaLabel: place.branch }, this.canvas);
        node.toggle.style.cssText = `left:${place.cross[0]}px;top:${place.cross[1]}px`;
        node.toggle.onclick = this.line(place.edge, "reach").onclick = () => {
          if (node.toggle.hidden) return;
          node.cut = !node.cut;
          this.changed();
        };
      }
    }
    node.children = place.children.map((child) => this.add(child, prunes));
    if (node.children.length) {
      const [x, y, width, height] = place.box;
      const typing = { autocomplete: "off", spellcheck: false, maxLength: 24 };
      node.input = make("input", { ariaLabel: place.label, ...typing }, this.canvas);
      node.input.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      node.input.oninput = () => {
        node.input.ariaInvalid = false;
        this.changed();
      };
    }
    this.nodes.push(node);
    return node;
  }

  line(points, pen) {
    const image = this.canvas.firstChild;
    const path = document.createElementNS(image.namespaceURI, "path");
    path.setAttribute("d", `M${points.join(" ")}`);
    path.setAttribute("class", pen);
    image.prepend(path);
    return path;
  }

  fill({ values, pruned }) {
    for (const node of this.nodes) {
      node.cut = pruned.includes(node.name);
      if (node.input) Object.assign(node.input, { value: values[node.name] ?? "", ariaInvalid: false });
    }
    this.paint(this.root, false);
    this.find(".result").replaceChildren();
  }

  // What lies under a cross is set aside, not erased: taking the cross away brings it back.
  paint(node, covered) {
    const gone = covered || node.cut;
    node.line?.setAttribute("class", gone ? "pruned" : "edge");
    if (node.toggle) Object.assign(node.toggle, { hidden: covered, ariaPressed: node.cut });
    if (node.input) node.input.disabled = gone;
    for (const child of node.children) this.paint(child, gone);
  }

  collect(counts = () => true) {
    const boxes = this.nodes.filter((node) => node.input && counts(node.input));
    return {
      values: Object.fromEntries(boxes.map((node) => [node.name, node.input.value])),
      pruned: this.nodes.filter((node) => node.cut).map((node) => node.name),
    };
  }

  changed() {
    this.paint(this.root, false);
    this.find(".result").replaceChildren();
    this.model.set("answer", this.collect());
    this.model.save_changes();
  }

  act(name) {
    if (name === "clear") {
      this.fill({ values: {}, pruned: [] });
      this.changed();
    } else if (this.find(`[data-do="${name}"]`).ariaExpanded === "true") {
      this.reveal(name, false);
    } else {
      this.model.send({ do: name, ...this.collect((input) => !input.disabled) });
    }
  }

  reveal(name, shown) {
    this.find(`[data-do="${name}"]`).ariaExpanded = shown;
    (name === "key" ? this.find(".key") : this.stepper).hidden = !shown;
  }

  hear({ marked, key, steps }) {
    if (marked) {
      const result = this.find(".result");
      result.dataset.status = marked.status;
      result.replaceChildren();
      make("strong", { textContent: marked.heading }, result).after(` ${marked.message}`);
      for (const node of this.nodes) if (node.input) node.input.ariaInvalid = marked.faults.includes(node.name);
    } else if (key) {
      this.find(".key").replaceChildren(picture(key));
      this.reveal("key", true);
    } else {
      this.reveal("steps", true);
      this.stepper.replaceChildren(document.createRange().createContextualFragment(steps));
    }
  }
}

export default {
  render({ model, el }) {
    const sheet = new AnswerSheet(model, el);
    model.on("change:question", () => sheet.draw());
    model.on("msg:custom", (message) => sheet.hear(message));
  },
};
