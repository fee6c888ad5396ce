// Material's own script is the longest task of a page's start, and a lesson on a phone needs none of it until the menu opens.
import { element } from "../dom.js";

const SIDEBARS = matchMedia("(min-width: 60em)");
const ITS_WORK = "article :is(table:not([class]), pre > code)";
const holder = document.querySelector("script[data-material]");

function load() {
  if (!holder.isConnected) return;
  // It waits for an event that has gone by.
  const onload = () => document.dispatchEvent(new Event("DOMContentLoaded"));
  holder.replaceWith(element("script", { src: holder.dataset.material, onload }));
}

// It shuts the menu on finding an anchor in the address, so it must have seen that before the menu opens.
if (SIDEBARS.matches || document.getElementById(location.hash.slice(1)) || document.querySelector(ITS_WORK)) load();
SIDEBARS.addEventListener("change", load);
document.getElementById("__drawer").addEventListener("change", load);
for (const type of ["keydown", "hashchange"]) addEventListener(type, load);
