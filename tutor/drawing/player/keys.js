// Jupyter leaves keys alone under this attribute. It is lifted for those that run and save.
function keepKeys(host, press) {
  host.addEventListener("keydown", (event) => {
    const held = event.ctrlKey || event.metaKey || event.altKey;
    const jupyters = event.key === "Enter" ? held || event.shiftKey : held && event.key === "s";
    for (const node of [host, event.target]) node.toggleAttribute("data-lm-suppress-shortcuts", !jupyters);
    if (!jupyters && !held) press(event);
  });
  host.toggleAttribute("data-lm-suppress-shortcuts", true);
}
