// A map and some traces under one clock. laps.js and races.js say what they show.
const TRACE_MARGIN = { l: 56, r: 8, t: 40, b: 36 };
const MARKS = { damage: ["x", "#d62728"], void: ["diamond", "#9467bd"], end: ["square", "#1c2126"] };

function firstAtLeast(values, wanted) {
  let low = 0, high = values.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] < wanted) low = middle + 1; else high = middle;
  }
  return low;
}

// A car's channel where another, which never falls, has that value.
function valueAt(car, name, by, wanted) {
  const index = firstAtLeast(car[by], wanted), before = Math.max(index - 1, 0), values = car[name];
  const share = Math.min(Math.max((wanted - car[by][before]) / (car[by][index] - car[by][before] || 1), 0), 1);
  return values[before] + share * (values[index] - values[before]);
}

const chip = (label, colour) => element("span", { className: "chip", style: `background:${colour}` }, label);
const signed = (value, decimals) => (value.toFixed(decimals) < 0 ? "-" : "+") + Math.abs(value).toFixed(decimals);

class Viewer {
  // `scene` has duration, show(time), timeAt(x), timeNear(x, y), placesBetween(from, to) and rangeWithin(box).
  constructor(root, track, scene) {
    Object.assign(this, { root, track, scene, time: 0, playing: false });
    this.map = this.find(".map .plot"); this.traces = this.find(".traces .plot"); this.slider = this.find("input");
    this.find(".play").onclick = () => this.play(!this.playing);
    this.find(".closer").onclick = () => this.zoomBy(0.4);
    this.find(".further").onclick = () => this.zoomBy(2.5);
    this.find(".whole").onclick = () => this.zoomTo(null);
    for (const plot of [this.map, this.traces]) listenToFingers(plot);
    this.slider.oninput = () => this.seek(Number(this.slider.value));
    this.slider.onkeydown = event => {
      const way = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
      if (way) { event.preventDefault(); this.seek(this.time + way * (event.shiftKey ? 0.1 : 1)); }
      if (event.key === " ") { event.preventDefault(); this.play(!this.playing); }
    };
  }

  find(query) { return this.root.querySelector(query); }

  async draw(onMap, traces, layout, range) {
    const { road, walls, turns } = this.track, still = { mode: "lines", hoverinfo: "skip" };
    const ground = [
      { ...road, ...still, fill: "toself", fillcolor: "#d5d8dc", line: { width: 0 } },
      { ...walls, ...still, line: { width: 1, color: "#7a6a55" } },
      { ...still, x: turns.map(turn => turn.x), y: turns.map(turn => turn.y), text: turns.map(turn => turn.number), mode: "text" },
    ];
    this.whole = range; this.isZoomed = false; this.firstOwn = ground.length; this.slider.max = this.scene.duration;
    const flat = { visible: false, autorange: true };
    await Plotly.react(this.map, [...ground, ...onMap], layoutWith({
      margin: { l: 0, r: 0, t: 0, b: 0 }, hovermode: "closest", xaxis: flat, yaxis: { ...flat, scaleanchor: "x" },
    }), CONFIG);
    layout.xaxis = { ...layout.xaxis, range: [...range], autorange: false };
    await Plotly.react(this.traces, traces, layoutWith({ margin: TRACE_MARGIN, ...layout }), CONFIG);
    if (!this.isLinked) this.link();
    this.seek(this.time);
  }

  link() {
    this.isLinked = true;
    // Plotly's own click event comes only near a point, and not for every tap.
    const onClick = (plot, { l, r }, timeAt) => plot.addEventListener("click", event => {
      const box = plot.getBoundingClientRect(), along = (share, axis) => axis.range[0] + share * (axis.range[1] - axis.range[0]);
      const x = along((event.clientX - box.left - l) / (box.width - l - r), plot.layout.xaxis);
      if (!event.target.closest(".modebar")) this.seek(timeAt(x, along((box.bottom - event.clientY) / box.height, plot.layout.yaxis)));
    });
    onClick(this.traces, TRACE_MARGIN, x => this.scene.timeAt(x));
    onClick(this.map, { l: 0, r: 0 }, (x, y) => this.scene.timeNear(x, y));
    const changed = (event, axis) => !this.isZooming && Object.keys(event).some(key => key.startsWith(axis));
    this.traces.on("plotly_relayout", event => {
      if (changed(event, "xaxis")) this.zoomTo(event["xaxis.autorange"] ? null : this.traces.layout.xaxis.range);
    });
    this.map.on("plotly_relayout", event => {
      if (!changed(event, "xaxis")) return;
      const { xaxis, yaxis } = this.map.layout, within = (value, [low, high]) => low <= value && value <= high;
      const range = this.scene.rangeWithin((x, y) => within(x, xaxis.range) && within(y, yaxis.range));
      if (xaxis.autorange) this.zoomTo(null); else if (range) this.zoomTo(range, false);
    });
    for (const plot of [this.map, this.traces]) plot.on("plotly_afterplot", () => this.show());
  }

  // The traces show that range, and the map the same stretch of the track.
  async zoomTo(range, withMap = true) {
    const [from, to] = range ?? this.whole, isWhole = from <= this.whole[0] && to >= this.whole[1];
    const points = isWhole ? [] : this.scene.placesBetween(from, to);
    const bounds = axis => points.reduce(([low, high], at) => [Math.min(low, at[axis] - 30), Math.max(high, at[axis] + 30)], [Infinity, -Infinity]);
    this.isZooming = true; this.isZoomed = !isWhole;
    await Plotly.relayout(this.traces, { "xaxis.range": isWhole ? [...this.whole] : [from, to] });
    if (withMap && points.length) {
      const [xs, ys] = [bounds(0), bounds(1)], { clientWidth, clientHeight } = this.map;
      const scale = Math.max((xs[1] - xs[0]) / clientWidth, (ys[1] - ys[0]) / clientHeight) / 2;
      const about = ([low, high], pixels) => [-1, 1].map(way => (low + high) / 2 + way * scale * pixels);
      await Plotly.relayout(this.map, { "xaxis.range": about(xs, clientWidth), "yaxis.range": about(ys, clientHeight) });
    } else if (withMap) await Plotly.relayout(this.map, { "xaxis.autorange": true, "yaxis.autorange": true });
    this.isZooming = false;
    this.show();
  }

  zoomBy(factor) {
    const [from, to] = this.traces.layout.xaxis.range, half = factor * (to - from) / 2;
    this.zoomTo([Math.max(this.cursorAt - half, this.whole[0]), Math.min(this.cursorAt + half, this.whole[1])]);
  }

  play(wanted) {
    this.playing = wanted; this.find(".play").textContent = wanted ? "Pause" : "Play";
    cancelAnimationFrame(this.frame);
    if (wanted && this.time >= this.scene.duration) this.time = 0;
    const next = before => this.frame = requestAnimationFrame(now => {
      this.seek(this.time + (now - (before ?? now)) / 1000);
      if (this.time < this.scene.duration) next(now); else this.play(false);
    });
    if (wanted) next();
    this.seek(this.time);
  }

  seek(time) {
    this.slider.value = this.time = Math.min(Math.max(time, 0), this.scene.duration);
    this.show();
    this.keepInView();
    this.scene.sought?.();
  }

  // A zoomed view turns a page when the cursor leaves it. Moving it in each frame would be slow.
  keepInView() {
    if (!this.isZoomed || this.isZooming) return;
    const [from, to] = this.traces.layout.xaxis.range, first = this.cursorAt - 0.1 * (to - from);
    if (this.cursorAt < from || this.cursorAt > to) this.zoomTo([first, first + to - from]);
  }

  // After the scene has changed what it follows.
  refocus() { return this.isZoomed ? this.zoomTo([...this.traces.layout.xaxis.range]) : this.show(); }

  // For a row of a table.
  goTo(time, range) {
    this.isZoomed = false;
    this.play(false); this.seek(time); this.zoomTo(range);
    this.find(".controls").scrollIntoView();
  }

  show() {
    if (!this.isLinked) return;
    const { cars, x, text } = this.scene.show(this.time), share = (value, [low, high]) => (value - low) / (high - low);
    const { xaxis, yaxis } = this.map.layout, along = share(this.cursorAt = x, this.traces.layout.xaxis.range);
    this.find(".map .overlay").replaceChildren(...cars.map(car => {
      const mark = chip(car.label, car.colour);
      mark.classList.toggle("out", Boolean(car.isOut));
      mark.classList.toggle("followed", Boolean(car.isFollowed));
      Object.assign(mark.style, { left: `${100 * share(car.x, xaxis.range)}%`, bottom: `${100 * share(car.y, yaxis.range)}%`, transform: "translate(-50%, 50%)" });
      return mark;
    }).reverse());
    const cursor = this.find(".cursor");
    cursor.style.left = `${TRACE_MARGIN.l + along * (this.traces.clientWidth - TRACE_MARGIN.l - TRACE_MARGIN.r)}px`;
    cursor.hidden = along < -0.01 || along > 1.01;
    this.find("output").value = text;
  }
}

// The first stretch of a car's samples that lies within the map's view, as a range of that channel.
function stretchWithin(car, indices, channel, isInside) {
  const inside = indices.map(index => isInside(car.x[index], car.y[index])), first = inside.indexOf(true);
  const end = inside.indexOf(false, first), last = (end < 0 ? inside.length : end) - 1;
  return first >= 0 && last > first ? [channel(indices[first]), channel(indices[last])] : null;
}

const nearest = (car, indices, x, y) => {
  const away = index => Math.hypot(car.x[index] - x, car.y[index] - y);
  return indices.reduce((best, index) => away(index) < away(best) ? index : best);
};
