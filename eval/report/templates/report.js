"use strict";
// Only shows and hides what is on the page, so without it the report is longer but complete.

for (const tabs of document.querySelectorAll(".tabs")) {
  const panels = [...tabs.children];
  if (panels.length < 2) continue;
  const buttons = panels.map((panel) => {
    const button = document.createElement("button");
    button.textContent = panel.dataset.tab;
    button.addEventListener("click", () => choose(panel));
    return button;
  });
  const choose = (chosen) =>
    panels.forEach((panel, at) => {
      panel.hidden = panel !== chosen;
      buttons[at].setAttribute("aria-pressed", panel === chosen);
    });
  tabs.prepend(...buttons);
  choose(panels[0]);
}

const filters = document.querySelector(".filters");
if (filters) {
  const PAGE = 25;
  const cases = [...document.querySelectorAll(".case")];
  const more = document.querySelector(".more");
  const search = filters.querySelector("input");
  let texts;
  let limit = PAGE;

  const fits = (item, { value, dataset: { key } }) =>
    key === "invariants" ? item.dataset[key].split(" ").includes(value) : item.dataset[key] === value;

  const show = () => {
    const wanted = search.value.trim().toLowerCase();
    if (wanted) texts ??= cases.map((item) => item.textContent.toLowerCase());
    const chosen = [...filters.querySelectorAll("select")].filter((select) => select.value);
    let matches = 0;
    cases.forEach((item, at) => {
      const match = chosen.every((select) => fits(item, select)) && (!wanted || texts[at].includes(wanted));
      item.hidden = !match || ++matches > limit;
    });
    filters.querySelector("output").value = `${matches.toLocaleString("en")} of ${cases.length.toLocaleString("en")}`;
    more.hidden = matches <= limit;
  };

  filters.addEventListener("input", () => {
    limit = PAGE;
    show();
  });
  more.addEventListener("click", () => {
    limit *= 2;
    show();
  });
  filters.hidden = false;
  show();
}
