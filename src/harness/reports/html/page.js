const search = document.getElementById("search");
const failing = document.getElementById("failing");
const cases = [...document.querySelectorAll("details[id^=case-]")].map((element) => ({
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

function openLinkedCase() {
  const linked = cases.find(({ element }) => `#${element.id}` === location.hash)?.element;
  if (!linked) return;
  if (linked.hidden) {
    search.value = "";
    failing.checked = false;
    filter();
  }
  linked.open = true;
  linked.scrollIntoView();
}

for (const button of document.querySelectorAll(".topic")) {
  button.addEventListener("click", () => {
    const topic = button.textContent.startsWith("(") ? "" : `${button.textContent}/`;
    search.value = button.dataset.search ?? topic;
    filter();
    search.scrollIntoView();
  });
}
search.addEventListener("input", filter);
failing.addEventListener("change", filter);
window.addEventListener("hashchange", openLinkedCase);
failing.checked = cases.some(({ element }) => element.hasAttribute("data-fails"));
filter();
openLinkedCase();
