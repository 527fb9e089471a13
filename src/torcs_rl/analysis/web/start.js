// Draws what is shown. In a championship the address chooses the view, so the browser's Back works.
function showView() {
  const views = [...document.querySelectorAll("[data-view]")], shown = views.find(view => `#${view.dataset.view}` === location.hash) ?? views[0];
  for (const view of views) view.hidden = view !== shown;
  for (const root of document.querySelectorAll(".laps, .race")) root.scene?.viewer.play(false);
  const within = query => (shown ?? document).querySelectorAll(query);
  for (const root of within(".laps")) root.scene ??= new LapScene(root);
  for (const root of within(".races")) root.races ??= new Races(root);
}

const driverChoice = document.querySelector(".shown-driver");
if (driverChoice) driverChoice.onchange = () => {
  for (const part of document.querySelectorAll("[data-driver]")) part.hidden = part.dataset.driver !== driverChoice.value;
};

for (const line of document.querySelectorAll("[data-link]")) {
  onChoice(line, () => {
    const view = document.querySelector(`[data-view="${line.dataset.link}"]`), followed = view.querySelector("select.followed");
    if (followed && driverChoice) {
      followed.value = driverChoice.selectedOptions[0].textContent;
      view.querySelector(".races").races?.update();
    }
    location.hash = line.dataset.link;
    scrollTo(0, 0);
  });
}

document.querySelectorAll("[data-chart]").forEach(drawChart);
addEventListener("hashchange", showView);
showView();
