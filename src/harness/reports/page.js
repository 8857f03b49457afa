const search = document.getElementById("search");
const failing = document.getElementById("failing");
const cases = [...document.querySelectorAll("details")].map((element) => ({
  element,
  text: element.textContent.toLowerCase(),
}));

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  let shown = 0;
  for (const { element, text } of cases) {
    const wanted = !failing.checked || element.hasAttribute("data-fails");
    element.hidden = !(wanted && words.every((word) => text.includes(word)));
    shown += element.hidden ? 0 : 1;
  }
  document.getElementById("shown").textContent = `${shown} of ${cases.length} shown`;
}

for (const button of document.querySelectorAll(".topic")) {
  button.addEventListener("click", () => {
    search.value = button.textContent.startsWith("(") ? "" : `${button.textContent}/`;
    filter();
    search.scrollIntoView();
  });
}
search.addEventListener("input", filter);
failing.addEventListener("change", filter);
failing.checked = cases.some(({ element }) => element.hasAttribute("data-fails"));
filter();
