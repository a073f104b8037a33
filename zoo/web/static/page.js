// The page's frame: its tabs, and the button that clears the visitor's work.
import { find } from "./dom.js";
import "./models.js";
import { redraw } from "./review.js";
import { forgetAll, load, save } from "./storage.js";

const tabs = document.querySelectorAll("nav button");

function showTab(id) {
  for (const tab of tabs) {
    const section = document.getElementById(tab.getAttribute("aria-controls"));
    section.hidden = section.id !== id;
    tab.setAttribute("aria-pressed", !section.hidden);
  }
  redraw();
}

for (const tab of tabs)
  tab.addEventListener("click", () => {
    save("tab", tab.getAttribute("aria-controls"));
    showTab(load("tab"));
  });
showTab(load("tab") ?? "check");

find("#forget").addEventListener("click", () => {
  if (confirm("Clear your texts, documents, results and marks from this browser?")) forgetAll();
});
