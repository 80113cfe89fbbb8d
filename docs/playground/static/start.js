// This is a classic script, since a browser refuses to load modules from a file: address.
{
  const root = /** @type {HTMLElement} */ (document.getElementById("playground"));
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const script = new URL(root.dataset.page === "play" ? "play.js" : "write.js", here).href;

  /** @param {unknown} error */
  const whyNotLoaded = async (error) => {
    if (error instanceof SyntaxError) return "This browser is too old for it.";
    const reply = await fetch(script).catch(() => null);
    const type = reply?.headers.get("Content-Type") ?? "no type";
    if (!reply?.ok || type.includes("script")) return "Check your connection, and reload it.";
    return `The web server sends its scripts as ${type}, and must send them as text/javascript.`;
  };

  if (location.protocol === "file:") {
    root.textContent =
      "A browser cannot run this page from a file. In the manual's folder, run " +
      "'python -m http.server --bind 127.0.0.1', and then open http://127.0.0.1:8000.";
  } else {
    root.textContent = "Loading…";
    import(script).then(
      (module) => module.start(root),
      async (error) => {
        root.role = "alert";
        root.textContent = `This page could not be loaded. ${await whyNotLoaded(error)}`;
      },
    );
  }
}
