document.addEventListener("click", ({ target }) => {
  if (!target.matches("button.copy")) return;
  const code = target.previousElementSibling;
  getSelection().selectAllChildren(code);
  target.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
});
