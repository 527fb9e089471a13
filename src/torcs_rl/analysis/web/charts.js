// What all pages share, and the charts of charts.py.
const TOUCH = matchMedia("(pointer: coarse)").matches;
const CONFIG = {
  responsive: true, displaylogo: false, displayModeBar: TOUCH || "hover",
  modeBarButtons: [TOUCH ? ["resetScale2d"] : ["zoom2d", "pan2d", "resetScale2d"]],
};
const layoutWith = own => ({
  font: { family: "system-ui, sans-serif", size: 12 }, showlegend: false, hoverdistance: TOUCH ? 60 : 20, ...own,
});
// Plotly would read tags in a name.
const asText = name => String(name).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function row(cells, action) {
  const made = element("tr", {}, ...cells.map(cell => element("td", {}, cell)));
  return action ? onChoice(made, action) : made;
}

function onChoice(target, action) {
  target.tabIndex = 0;
  target.onclick = action;
  target.onkeydown = event => ["Enter", " "].includes(event.key) && (event.preventDefault(), action());
  return target;
}

function drawChart(chart) {
  const { series, xTitle, isMap } = JSON.parse(chart.dataset.chart);
  const axes = isMap
    ? { xaxis: { visible: false }, yaxis: { visible: false, scaleanchor: "x" }, hovermode: "closest" }
    : { xaxis: { title: { text: xTitle, standoff: 4 }, automargin: true }, yaxis: { automargin: true } };
  const traces = series.map(each => ({ ...each, name: asText(each.name), text: each.text?.map(asText) }));
  Plotly.newPlot(chart, traces, layoutWith({ margin: { l: 10, r: 10, t: 24, b: 10 }, hoverlabel: { namelength: 40 }, ...axes }), CONFIG);
  listenToFingers(chart);
}
