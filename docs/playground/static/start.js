// This is a classic script, since a browser refuses to load modules from a file: address.
{
  const root = /** @type {HTMLElement} */ (document.getElementById("playground"));
  if (location.protocol === "file:") {
    root.textContent =
      "A browser cannot run this page from a file. In the manual's folder, run " +
      "'python -m http.server --bind 127.0.0.1', and then open http://127.0.0.1:8000.";
  } else {
    root.textContent = "Loading…";
    const page = root.dataset.page === "play" ? import("./play.js") : import("./write.js");
    page.then(
      (module) => module.start(root),
      () => {
        root.role = "alert";
        root.textContent = "This page could not be loaded. Check your connection, and reload it.";
      },
    );
  }
}
