// The header's menus, by keyboard too.
const drawer = document.getElementById("__drawer");
const opener = document.querySelector(".h-menu");
const languages = document.querySelector(".h-languages");

const setDrawer = (open) => {
  drawer.checked = open;
  drawer.dispatchEvent(new Event("change"));
};
drawer.addEventListener("change", () => (opener.ariaExpanded = String(drawer.checked)));
opener.addEventListener("click", (event) => {
  event.preventDefault();
  setDrawer(!drawer.checked);
  if (!event.detail) document.querySelector(".md-sidebar--primary a")?.focus({ preventScroll: true });
});

addEventListener("click", ({ target }) => languages.contains(target) || (languages.open = false));
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  if (languages.open) languages.querySelector("summary").focus();
  else if (drawer.checked) opener.focus();
  languages.open = false;
  setDrawer(false);
});
