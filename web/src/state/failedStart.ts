// The package loads as it is imported, so only what is imported before it can tell the user of a failure.

addEventListener("error", ({ message }) => {
  const page = document.getElementById("page");
  if (page?.childElementCount === 0) {
    page.textContent = `gridleap could not start: ${message}`;
  }
});
