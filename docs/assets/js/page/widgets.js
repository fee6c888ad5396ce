// Wakes the page's live parts. Python is not loaded until one is used, has a link to open or something to resume.
import { tick } from "../progress.js";
import { keepAlive } from "../runtime/client.js";
import * as storage from "../storage.js";
import { listen } from "../widget/events.js";
import { fragment } from "../widget/place.js";
import { searchBoxes } from "../widget/search-box.js";
import { tabs } from "../widget/tabs.js";
import { ignoreDoubleTaps } from "../widget/taps.js";
import { Widget } from "../widget/widget.js";

const widgets = [...document.querySelectorAll("[data-widget]")].map((root) => new Widget(root));
const nearing = new IntersectionObserver(
  (seen) => seen.forEach(({ target, isIntersecting }) => isIntersecting && widgetOf(target).printed.fetch()),
  { rootMargin: "300px" },
);

const widgetOf = (node) => widgets.find(({ root }) => root === node);
const hasStored = (widget, stores) => Object.keys(storage.texts((name) => widget.reads(name, stores))).length > 0;

/** The widget that the address is for. A link too damaged to name its widget goes to the first that shares. */
function addressed() {
  if (fragment().startsWith("shelf.")) return widgets.find(({ setup }) => setup.shelf);
  const [, name] = fragment().match(/^v\d+(?:$|\.(\w*))/) ?? [null, null];
  if (name === null) return undefined;
  return widgets.find((widget) => widget.name === name) ?? widgets.find(({ setup }) => setup.shares);
}

function openAddress(widget) {
  const [, key] = fragment().match(/^shelf\.(.*)/) ?? [];
  if (key === undefined) widget.openLink(fragment());
  else {
    widget.place.keep({ address: fragment() });
    widget.openEntry(key);
  }
  widget.root.scrollIntoView({ block: "nearest" });
}

/** Go on from where this tab was, or else from what is stored. A link that was only looked at is left behind. */
function resume(widget) {
  const { setup, place } = widget;
  const { link, left, desk, unsettled, unsaved } = place.held;
  if (setup.shelf && left && (desk.place.key || unsaved || place.ownsAddress)) widget.resume({ left, unsettled, desk: unsaved ? null : desk });
  else if (setup.shelf && hasStored(widget, [setup.shelf])) widget.resume({ desk: null });
  else if (!setup.shelf && link) widget.resume({ link, unsettled });
  else if (setup.resumes && hasStored(widget)) return setup.shelf ? widget.refresh() : widget.resume();
  return undefined;
}

/** Another widget or tab has stored something. What is open stays open; only what tells of the storage is redrawn. */
function follow(name, writer) {
  for (const widget of widgets) {
    const { setup, carried, root } = widget;
    if (root === writer || !widget.reads(name)) continue;
    if (widget.live || setup.resumes) {
      if (!setup.shelf || carried.desk?.listing.open || !widget.reads(name, [setup.shelf])) widget.refresh();
    } else tick(widget.view);
  }
}

ignoreDoubleTaps();
for (const widget of widgets) {
  const catchUp = listen(widget);
  if (widget.name === "example") tabs(widget.root);
  nearing.observe(widget.root);
  for (const name of widget.setup.gestures) {
    import(`../gestures/${name}.js`).then(({ default: attach }) => attach(widget.root, widget.send.bind(widget)));
  }
  tick(widget.view);
  if (widget === addressed() && (!widget.place.ownsAddress || fragment().startsWith("shelf."))) openAddress(widget);
  else resume(widget);
  catchUp();
  searchBoxes(widget);
}

addEventListener("hashchange", () => addressed() && openAddress(addressed()));
storage.watch(follow);
addEventListener("holocron:stored", ({ target, detail }) => follow(detail, target));
// A page visited before coming Back may have gone on with the same entry.
addEventListener("pageshow", ({ persisted }) => {
  for (const widget of persisted ? widgets : []) {
    const { desk, left } = widget.place.held;
    if (desk?.place.key && storage.load(desk.place.key) !== left) widget.resume({ left });
    else for (const store of widget.setup.stores) follow(store);
  }
});
keepAlive();
