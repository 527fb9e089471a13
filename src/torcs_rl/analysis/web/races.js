// The timing screen of each race of race_page.py.
const WRECK_SHOWN_S = 5;

class RaceScene {
  constructor(root) {
    Object.assign(this, JSON.parse(root.dataset.replay));
    this.viewer = new Viewer(root, this.track, this);
    this.duration = Math.max(0.1, ...this.cars.map(car => car.time.at(-1)));
    this.indices = [...this.cars[0].time.keys()];
    for (const line of root.querySelectorAll("[data-time]")) {
      const time = Number(line.dataset.time);
      onChoice(line, () => { this.followed = this.cars[line.dataset.car]; this.viewer.goTo(time, [time - 4, time + 4]); });
    }
    const traces = this.cars.flatMap(car => {
      const common = { x: car.time, name: asText(`${car.number} ${car.name}`), mode: "lines", line: { color: car.colour, width: 1.8, dash: car.dash } };
      const gaps = car.time.map((time, index) => +this.gapOf(car.place[index], time).toFixed(2));
      return [{ ...common, y: car.racePos }, { ...common, y: gaps, yaxis: "y2" }];
    });
    this.viewer.draw([], traces, {
      grid: { rows: 2, columns: 1, pattern: "coupled", ygap: 0.1 }, hovermode: "closest", hoverlabel: { namelength: 40 },
      xaxis: { title: { text: "seconds", standoff: 2 } },
      yaxis: { title: { text: "position" }, range: [this.field + 0.5, 0.5], dtick: this.field > 8 ? 2 : 1, fixedrange: true },
      yaxis2: { title: { text: "gap to the leader, s" }, autorange: "reversed", fixedrange: true },
    }, [0, this.duration]);
  }

  // How long ago the first car came by that place. On the grid there is no gap yet.
  gapOf(place, time) {
    const times = this.cars.filter(car => car.place.at(-1) >= place).map(car => valueAt(car, "time", "place", place));
    return place < 0 ? 0 : Math.max(time - Math.min(...times), 0);
  }

  show(time) {
    const states = this.cars.map(car => {
      const [x, y, place, speed] = ["x", "y", "place", "speedX"].map(name => valueAt(car, name, "time", time));
      const isOver = time >= car.time.at(-1), hasFinished = isOver && car.end === "finished";
      // Cars that have finished stand at the line in the order of the result.
      const order = hasFinished ? car.laps * this.track.length + 100 - car.position : place;
      return { car, x, y, place, speed, order, hasFinished, isOut: isOver && !hasFinished, label: car.number, colour: car.colour };
    }).sort((a, b) => b.order - a.order);
    const gaps = states.map(each => each.isOut ? null : this.gapOf(each.place, Math.min(time, each.car.time.at(-1))));
    const lapOf = each => Math.min(Math.max(Math.floor(each.place / this.track.length) + 1, 1), each.hasFinished ? each.car.laps : Infinity);
    this.viewer.find(".order tbody").replaceChildren(...states.map((each, rank) => {
      const name = element("span", { className: "driver", title: each.car.name }, chip(each.label, each.colour), " ", each.car.name), gap = gaps[rank];
      const position = this.cars.length === this.field ? rank + 1 : each.car.racePos[firstAtLeast(each.car.time, time)];
      const ahead = rank && gap !== null && gaps[rank - 1] !== null ? signed(gap - gaps[rank - 1], 2) : "";
      const state = each.isOut ? `out: ${each.car.end}` : each.hasFinished ? "finished" : Math.round(each.speed);
      return row([position, name, lapOf(each), rank && gap !== null ? signed(gap, 2) : "", ahead, state]);
    }));
    const cars = states.filter(each => !each.isOut || time < each.car.time.at(-1) + WRECK_SHOWN_S);
    return { cars, x: time, text: `${time.toFixed(1)} s, lap ${lapOf(states[0])}` };
  }

  timeAt(time) { return time; }
  timeNear(x, y) {
    const car = this.cars[0], lapAt = time => Math.floor(Math.max(valueAt(car, "place", "time", time), 0) / this.track.length);
    return car.time[nearest(car, this.indices.filter(index => lapAt(car.time[index]) === lapAt(this.viewer.time)), x, y)];
  }
  placesBetween(from, to) {
    const car = this.followed ?? this.cars[0];
    return car.time.flatMap((time, index) => from <= time && time <= to ? [[car.x[index], car.y[index]]] : []);
  }
  rangeWithin(isInside) { return stretchWithin(this.cars[0], this.indices, index => this.cars[0].time[index], isInside); }
}

// A race is drawn when it is first shown, since a hidden chart has no size.
function showRace(number) {
  for (const section of document.querySelectorAll("[data-race]")) {
    section.hidden = section.dataset.race !== number;
    const root = section.querySelector(".race");
    if (root && !section.hidden) root.scene ??= new RaceScene(root); else root?.scene?.viewer.play(false);
  }
}

const raceChoice = document.querySelector("#race");
if (raceChoice) {
  raceChoice.onchange = () => showRace(raceChoice.value);
  showRace(raceChoice.value);
}
