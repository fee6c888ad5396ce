"""Many searches in the site's own dialog, without a typist's pauses."""

_SEARCHES = """async ([queries, most]) => {
  const dialog = document.querySelector(".h-search");
  const [field, list, more] = ["input", "ol", ".h-search__more"].map((part) => dialog.querySelector(part));
  const changed = (what) => new Promise((resolve) => new MutationObserver((_, watcher) => {
    watcher.disconnect();
    resolve();
  }).observe(list, what));
  const home = new URL(JSON.parse(document.getElementById("h-settings").text).home, location.href).href;
  const found = {};
  for (const typed of queries) {
    field.value = typed;
    list.ariaBusy = "true";
    const shown = changed({ attributeFilter: ["aria-busy"] });
    field.form.requestSubmit();
    await shown;
    while (list.children.length < most && !more.hidden) {
      const longer = changed({ childList: true });
      more.click();
      await longer;
    }
    found[typed] = [...list.querySelectorAll("a")].slice(0, most).map(({ href }) => href.replace(home, ""));
  }
  return found;
}"""


def first_results(page, queries, most):
    """For each query, the addresses of its first results, from the language's home."""
    if not page.locator(".h-search").is_visible():
        page.locator(".h-search__open").click()
        page.locator(".h-search ol[aria-busy=false]").wait_for(state="attached")
    return page.evaluate(_SEARCHES, [list(dict.fromkeys(queries)), most])
