document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches("button.copy")) {
    getSelection().selectAllChildren(target.previousElementSibling);
    target.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  } else if (target.matches("a[target=_top]") && window.frameElement) {
    // Airflow's frame may not navigate its parent, so the parent follows a link of its own.
    event.preventDefault();
    Object.assign(parent.document.createElement("a"), { href: target.href }).click();
  }
});
