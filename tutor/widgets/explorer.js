// Connects the controls and the Player to the kernel. The player's own script comes before this.
const SLOW = 400; // milliseconds before saying that Python is at work
const LOST = 6000; // and before saying that it may have gone
const TYPING = 350; // the pause after which a typed value counts
const NO_ANSWER = "No answer from Python yet. If the kernel has stopped or restarted, run this cell again.";

// Makes a node's children like another's, in place, so that focus and half-typed text survive.
function update(node, wanted) {
  const children = [...wanted.childNodes];
  children.forEach((child, i) => {
    const old = node.childNodes[i];
    if (!old) return node.append(child);
    if (old.nodeName !== child.nodeName) return old.replaceWith(child);
    if (!child.tagName) return old.data === child.data || (old.data = child.data);
    const { value } = child;
    for (const name of old.getAttributeNames()) if (!child.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of child.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    update(old, child);
    if (old.matches("select, input:not(:focus)")) old.value = value;
  });
  while (node.childNodes.length > children.length) node.lastChild.remove();
}

// Sends requests to the kernel, and says in `status` when one is slow or fails.
class Kernel {
  constructor(model, status) {
    Object.assign(this, { model, status, waiting: new Map() });
  }

  ask(request) {
    const id = Math.random(); // several views of one widget hear each other's replies
    return new Promise((resolve) => {
      const giveUp = () => {
        this.status.textContent = NO_ANSWER;
        resolve(null);
      };
      const timers = [setTimeout(() => (this.status.textContent ||= "Working…"), SLOW), setTimeout(giveUp, LOST)];
      this.waiting.set(id, { resolve, timers });
      try {
        this.model.send({ id, ...request });
      } catch {
        giveUp();
      }
    });
  }

  hear({ id, scene, problem }) {
    const request = this.waiting.get(id);
    if (!request) return;
    this.waiting.delete(id);
    request.timers.forEach(clearTimeout);
    this.status.textContent = problem ?? "";
    request.resolve(JSON.parse(scene ?? null));
  }
}

function listen(controls, kernel) {
  let typing;
  const act = (control, ...more) => kernel.ask({ act: [...JSON.parse(control.dataset.act), ...more] });
  controls.onclick = ({ target }) => {
    const button = target.closest("button");
    if (button && !button.ariaDisabled) act(button);
  };
  controls.onchange = ({ target }) => {
    clearTimeout(typing);
    act(target, target.value);
  };
  controls.oninput = (event) => {
    const { target } = event;
    clearTimeout(typing);
    // A lone sign or point is the start of a number, not yet a mistake.
    if (target.matches("input") && /[^-−+.\s]/.test(target.value)) typing = setTimeout(controls.onchange, TYPING, { target });
  };
  controls.addEventListener("focusin", ({ target }) => target.select?.());
  keepKeys(controls, (event) => event.stopPropagation());
}

function render({ model, el }) {
  const [controls, status, host] = [element("div", "", "controls"), element("p", "", "kernel"), element("div")];
  status.role = "status";
  el.classList.add("tutor-explorer");
  el.append(controls, status, host);
  const kernel = new Kernel(model, status);
  listen(controls, kernel);

  let player;
  const handlers = {
    "msg:custom": (reply) => kernel.hear(reply),
    "change:controls": () => {
      const template = Object.assign(document.createElement("template"), { innerHTML: model.get("controls") });
      update(controls, template.content);
    },
    "change:scene": () => {
      const data = JSON.parse(model.get("scene"));
      host.style.display = data ? "" : "none";
      player?.drop();
      if (data && player) player.load(data);
      else if (data) player = new Player(host, data, (place) => kernel.ask(place));
    },
  };
  for (const [name, handler] of Object.entries(handlers)) model.on(name, handler);
  handlers["change:controls"]();
  handlers["change:scene"]();
  return () => {
    for (const [name, handler] of Object.entries(handlers)) model.off(name, handler);
    player?.drop();
  };
}

export default { render };
