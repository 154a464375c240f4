// Zooms and pans the trees of one stepper, all together.
class Camera {
  constructor(stepper, onPan) {
    this.stepper = stepper;
    this.onPan = onPan;
    this.zoom = null; // null until the reader chooses one
    this.following = true;
    this.room = [0, 0]; // a widget is drawn before it joins the page
  }

  watch(views, [width, height]) {
    Object.assign(this, { views, width, height });
    for (const view of views) {
      view.onpointerdown = () => (this.dragged = 0);
      view.onpointermove = (event) => this.drag(view, event);
      view.onscroll = () => {
        for (const other of views) if (other !== view) other.scrollTo(view.scrollLeft, view.scrollTop);
      };
      view.onwheel = (event) => {
        if (!event.ctrlKey) return; // a plain wheel scrolls, as it does everywhere else
        event.preventDefault();
        this.zoomBy(event.deltaY < 0 ? 1.1 : 1 / 1.1);
      };
    }
    this.arrange();
  }

  drag(view, { buttons, pointerType, movementX, movementY }) {
    if (buttons !== 1 || pointerType !== "mouse") return;
    this.dragged += Math.abs(movementX) + Math.abs(movementY);
    view.scrollBy(-movementX, -movementY);
    if (this.wasDragged) this.onPan();
  }

  get wasDragged() {
    return this.dragged > 5;
  }

  // Puts the code beside the tree if both fit, and sizes the tree: never so small that it blurs.
  arrange() {
    const { stepper, views, width, height } = this;
    if (!stepper.clientWidth) return;
    const full = stepper.matches(":fullscreen");
    const unit = parseFloat(getComputedStyle(stepper).fontSize) / 14;
    const spare = stepper.clientWidth - (width + 30) * unit;
    const hasCode = !stepper.querySelector(".inspect").hidden;
    stepper.classList.toggle("beside", views.length === 1 && hasCode && spare > 470 * unit);
    stepper.style.setProperty("--code-width", `${Math.min(spare, 560 * unit, stepper.clientWidth * 0.64)}px`);
    const tallest = Math.max(400, innerHeight - 330);
    this.room = [views[0].offsetWidth - 1, full ? views[0].offsetHeight - 1 : tallest];
    const scale = Math.max(0.88 * (full ? unit * 0.75 : 1), Math.min(this.fitting, 1.5 * unit));
    for (const view of views) view.style.maxHeight = full ? "" : `${tallest + 12}px`;
    this.resize(this.zoom ?? scale);
  }

  get fitting() {
    return Math.min(this.room[0] / this.width, this.room[1] / this.height);
  }

  resize(scale) {
    this.scale = scale;
    for (const { firstChild: tree } of this.views) {
      tree.style.width = `${Math.floor(this.width * scale)}px`;
      tree.style.height = `${Math.floor(this.height * scale)}px`;
    }
    this.follow(this.box);
  }

  zoomBy(factor) {
    this.zoom = Math.max(Math.min(this.fitting, 0.3), Math.min(6, this.scale * factor));
    this.resize(this.zoom);
  }

  fit() {
    this.zoomBy(this.fitting / this.scale);
  }

  // Scrolls only when the active node nears the edge, so that the tree mostly stays still.
  follow(box) {
    this.box = box;
    const [view] = this.views;
    if (!box || !this.following || this.scale <= this.fitting) return;
    const x = (box[0] + box[2] / 2) * this.scale;
    const y = (box[1] + box[3]) * this.scale;
    const aim = (at, from, span, margin) => (at < from + margin || at > from + span - margin ? at - span / 2 : from);
    const margin = (box[3] + 10) * this.scale;
    view.scrollTo(aim(x, view.scrollLeft, view.clientWidth, margin), aim(y, view.scrollTop, view.clientHeight, margin));
  }
}
