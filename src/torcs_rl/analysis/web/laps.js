// Compares any lap of lap_page.py with any other. A choice is one lap, or all laps of a run.
const OWN = "#1f77b4", OTHER = "#e07b00";
const PANELS = { lost: "gap, s", speedX: "km/h", accel: "throttle", brake: "brake", steer: "steering" };

class LapScene {
  constructor(root) {
    Object.assign(this, JSON.parse(root.dataset.replay));
    this.viewer = new Viewer(root, this.track, this);
    [this.first, this.second, this.extra] = [".first", ".second", ".extra"].map(query => root.querySelector(query));
    const sensors = new Set(["trackPos", "gear", ...this.cars.flatMap(car => Object.keys(car.sensors))]);
    for (const name of sensors) this.extra.add(new Option(name, name));
    this.first.onchange = this.second.onchange = this.extra.onchange = () => this.compare();
    for (const line of root.querySelectorAll("[data-choice]")) {
      onChoice(line, () => { this.first.value = line.dataset.choice; this.compare(); root.scrollIntoView(); });
    }
    this.compare();
  }

  // Its places count from the line before its first lap, and its times from that lap's start.
  chosen(select) {
    if (select.value === "") return null;
    const choice = this.choices[select.value], car = this.cars[choice.car], laps = choice.laps.map(index => car.laps[index]);
    const [began, ended, offset] = [laps[0].began, laps.at(-1).ended, (laps[0].number - 1) * this.track.length];
    const [low, high] = [began, ended].map(time => firstAtLeast(car.time, time));
    const indices = Array.from({ length: high - low + 1 }, (_, index) => low + index);
    const name = car.name + (laps.length < car.laps.length ? ` (lap ${laps[0].number})` : "");
    return { name, car, laps, indices, began, offset, duration: ended - began, from: car.place[low] - offset, to: car.place[high] - offset };
  }

  at(choice, name, time) { return valueAt(choice.car, name, "time", choice.began + Math.min(time, choice.duration)); }
  placeOf(choice, index) { return choice.car.place[index] - choice.offset; }
  timeOf(choice, place) { return valueAt(choice.car, "time", "place", place + choice.offset) - choice.began; }

  lost(index) {
    const { own, other } = this, place = this.placeOf(own, index);
    if (place > other.to + 5) return null;
    const time = Math.min(own.car.time[index] - own.began, own.duration);
    return place < Math.max(own.from, other.from) + 5 ? 0 : +(time - Math.min(this.timeOf(other, place), other.duration)).toFixed(3);
  }

  compare() {
    const own = this.own = this.chosen(this.first), second = this.chosen(this.second);
    const refusal = second && whyNotComparable(own, second, this), other = this.other = refusal ? null : second, rows = byTurn(own, other);
    this.viewer.find(".trouble").textContent = `What went wrong for ${own.name}`;
    this.duration = own.duration;
    this.viewer.find(".summary").replaceChildren(...summaryOf(own, other, rows, refusal).filter(Boolean).map(text => element("li", {}, text)));
    this.fillTurns(rows);
    const sides = [["A", own, OWN], ["B", other, OTHER]].filter(([, choice]) => choice);
    const panels = Object.entries({ ...PANELS, [this.extra.value]: this.extra.value }).filter(([name]) => other || name !== "lost");
    const layout = { hovermode: "x unified", hoversubplots: "axis", grid: { rows: panels.length, columns: 1, pattern: "coupled", ygap: 0.14 } };
    const traces = panels.flatMap(([name, title], panel) => {
      const axis = panel ? panel + 1 : "";
      layout[`yaxis${axis}`] = { title: { text: asText(title), standoff: 2 }, fixedrange: true, nticks: 4, zeroline: name === "lost" };
      return sides.slice(0, name === "lost" ? 1 : 2).map(([label, choice, color]) => {
        const values = Object.hasOwn(choice.car.sensors, name) ? choice.car.sensors[name] : choice.car[name];
        return {
          x: choice.indices.map(index => this.placeOf(choice, index)), yaxis: `y${axis}`, name: `${label} ${asText(title)}`,
          mode: "lines", hovertemplate: "%{y}",
          y: choice.indices.map(index => name === "lost" ? this.lost(index) : values?.[index] ?? null), line: { color, width: 1.4 },
        };
      }).reverse();
    });
    layout.xaxis = { title: { text: "metres from the line", standoff: 2 }, showgrid: false, zeroline: false, hoverformat: ".0f" };
    const rays = { x: [], y: [], mode: "lines", hoverinfo: "skip", line: { color: "#f4b40090", width: 1 } };
    this.viewer.draw([rays, ...sides.toReversed().flatMap(side => this.lineOf(...side))], traces, { ...layout, ...this.marks() }, [own.from, Math.max(own.to, own.from + 1)]);
  }

  lineOf(label, choice, color) {
    const { car, indices } = choice, events = choice.laps.flatMap(lap => lap.events).filter(event => event.kind in MARKS);
    const points = keep => Object.fromEntries(["x", "y"].map(axis => [axis, indices.map(index => keep(index) ? car[axis][index] : null)]));
    const text = indices.map(index => `${label}: ${car.speedX[index].toFixed(0)} km/h at ${this.placeOf(choice, index).toFixed(0)} m`);
    return [
      { ...points(index => Math.abs(car.trackPos[index]) > 1), mode: "lines", hoverinfo: "skip", line: { color: "#8bc34a", width: 7 } },
      { ...points(() => true), text, mode: "lines", hoverinfo: "text", line: { color, width: 1.6 } },
      {
        ...Object.fromEntries(["x", "y"].map(axis => [axis, events.map(event => valueAt(car, axis, "time", event.time))])),
        mode: "markers", hoverinfo: "text", text: events.map(event => asText(`${label}: ${event.text}`)),
        marker: { size: 12, symbol: events.map(event => MARKS[event.kind][0]), color: events.map(event => MARKS[event.kind][1]) },
      },
    ];
  }

  // The turns, and what happened to A, across all traces.
  marks() {
    const { own, track } = this, shapes = [], annotations = [], placeAt = time => this.at(own, "place", time - own.began) - own.offset;
    const hasRoom = this.viewer.traces.clientWidth > 25 * track.turns.length * own.laps.length; // for the turns' numbers
    const band = (x0, x1, fillcolor) => shapes.push({ type: "rect", x0, x1, y0: 0, y1: 1, yref: "paper", fillcolor, line: { width: 0 }, layer: "below" });
    for (let lap = 0; lap < own.to && own.laps.length <= 3; lap += track.length) {
      for (const turn of track.turns) {
        band(lap + turn.start, lap + turn.end, "#f1f3f5");
        if (hasRoom) annotations.push({ x: lap + (turn.start + turn.end) / 2, y: 1, yref: "paper", yanchor: "bottom", text: turn.number, showarrow: false, font: { size: 11 } });
      }
    }
    for (const event of own.laps.flatMap(lap => lap.events)) {
      const x = placeAt(event.time);
      if (event.kind in MARKS) shapes.push({ type: "line", x0: x, x1: x, y0: 0, y1: 1, yref: "paper", line: { color: MARKS[event.kind][1], width: 1.5, dash: "dot" } });
      else band(x, placeAt(event.time + event.seconds), "#8bc34a55");
    }
    return { shapes, annotations };
  }

  fillTurns(rows) {
    const { own, other, viewer } = this, shown = value => value === null ? "-" : value.toFixed(0);
    const seconds = value => other ? signed(value, 3) : value.toFixed(3), onLap = place => place === null ? null : place % this.track.length;
    const pair = (each, key, change = value => value) => shown(change(each.mine[key])) + (other ? ` (${shown(change(each.theirs[key]))})` : "");
    viewer.find(".turns th:nth-child(3)").textContent = other ? "time lost, s" : "time, s";
    viewer.find(".turns tbody").replaceChildren(...rows.map(each => {
      const { name, from, to, began } = each.mine, shift = (each.lap.number - own.laps[0].number) * this.track.length;
      const cells = [name, `${shown(from)} to ${shown(to)}`, seconds(each.seconds), pair(each, "braking", onLap), pair(each, "apex"), pair(each, "exit")];
      return row(cells, () => viewer.goTo(began - own.began, [from + shift - 30, to + shift + 30]));
    }));
    viewer.find(".turns tfoot").replaceChildren(row(["in all", "", seconds(rows.reduce((sum, each) => sum + each.seconds, 0)), "", "", ""]));
    const events = own.laps.flatMap(lap => lap.events.map(event => {
      const place = this.at(own, "place", event.time - own.began) - own.offset;
      return row([lap.number, event.time.toFixed(2), event.turn, event.text], () => viewer.goTo(event.time - own.began, [place - 250, place + 100]));
    }));
    viewer.find(".events tbody").replaceChildren(...events.length ? events : [row(["", "", "", "none"])]);
  }

  show(time) {
    const { own, other } = this, x = this.at(own, "place", time) - own.offset;
    const cars = [["A", own, OWN], ["B", other, OTHER]].filter(([, choice]) => choice)
      .map(([label, choice, colour]) => ({ label, colour, x: this.at(choice, "x", time), y: this.at(choice, "y", time) }));
    const theirs = other && x >= other.from - 5 && x <= other.to + 5 ? `, B here ${Math.round(this.at(other, "speedX", Math.max(this.timeOf(other, x), 0)))}` : "";
    return { cars, x, text: `${time.toFixed(1)} s, ${x.toFixed(0)} m: A ${Math.round(this.at(own, "speedX", time))}${theirs} km/h` };
  }

  // A's range finders, once the cursor rests. Drawing them in each frame would be slow.
  sought() {
    clearTimeout(this.waiting);
    const draw = (x, y) => Plotly.restyle(this.viewer.map, { x: [x], y: [y] }, this.viewer.firstOwn);
    if (this.viewer.playing && this.hasRays) { this.hasRays = false; draw([], []); }
    if (this.viewer.playing) return;
    this.waiting = setTimeout(() => {
      const { car, began } = this.own, index = firstAtLeast(car.time, began + this.viewer.time);
      const ends = (axis, part) => car.rays.flatMap((degrees, ray) => {
        const range = Math.max(car.sensors["track" + ray]?.[index] ?? 0, 0);
        return [car[axis][index], car[axis][index] + range * part(car.yaw[index] - degrees * Math.PI / 180), null];
      });
      this.hasRays = true; draw(ends("x", Math.cos), ends("y", Math.sin));
    }, 150);
  }

  timeAt(place) { return this.timeOf(this.own, place); }
  timeNear(x, y) {
    const { own } = this, now = own.began + this.viewer.time, lap = own.laps.find(each => now <= each.ended) ?? own.laps.at(-1);
    const indices = own.indices.filter(index => own.car.time[index] >= lap.began);
    return own.car.time[nearest(own.car, indices.slice(0, firstAtLeast(indices.map(index => own.car.time[index]), lap.ended) + 1), x, y)] - own.began;
  }
  placesBetween(from, to) {
    const { own } = this;
    return own.indices.filter(index => from <= this.placeOf(own, index) && this.placeOf(own, index) <= to).map(index => [own.car.x[index], own.car.y[index]]);
  }
  rangeWithin(isInside) { return stretchWithin(this.own.car, this.own.indices, index => this.placeOf(this.own, index), isInside); }
}
