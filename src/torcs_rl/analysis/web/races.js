// The timing screen of each race of race_page.py.
const WRECK_SHOWN_S = 5;

class RaceScene {
  constructor(root, track, choose) {
    Object.assign(this, JSON.parse(root.dataset.replay), { track });
    this.viewer = new Viewer(root, this.track, this);
    this.duration = Math.max(0.1, ...this.cars.map(car => car.time.at(-1)));
    this.incidents = [...root.querySelectorAll("[data-time]")];
    for (const line of this.incidents) {
      const time = Number(line.dataset.time), names = JSON.parse(line.dataset.cars);
      onChoice(line, () => { this.involved = this.named(names.find(Boolean)); this.viewer.goTo(time, [time - 4, time + 4]); });
    }
    root.querySelector(".order tbody").onclick = event => {
      const name = event.target.closest("tr")?.querySelector(".driver").title;
      if (name !== undefined) choose(name === this.followed?.name ? "" : name);
    };
    const traces = this.cars.flatMap(car => {
      const common = { x: car.time, name: asText(`${car.number} ${car.name}`), mode: "lines", line: { color: car.colour, width: 1.8, dash: car.dash } };
      const gaps = car.time.map((time, index) => +this.gapOf(car.place[index], time).toFixed(2));
      return [{ ...common, y: car.racePos }, { ...common, y: gaps, yaxis: "y2" }];
    });
    this.drawn = this.viewer.draw([], traces, {
      grid: { rows: 2, columns: 1, pattern: "coupled", ygap: 0.1 }, hovermode: "closest", hoverlabel: { namelength: 40 },
      xaxis: { title: { text: "seconds", standoff: 2 } },
      yaxis: { title: { text: "position" }, range: [this.field + 0.5, 0.5], dtick: this.field > 8 ? 2 : 1, fixedrange: true },
      yaxis2: { title: { text: "gap to the leader, s" }, autorange: "reversed", fixedrange: true },
    }, [0, this.duration]);
  }

  named(name) { return this.cars.find(car => car.name === name); }

  // The car that a zoom and a click on the map are about.
  get subject() { return this.followed ?? this.involved ?? this.cars[0]; }

  async follow(name) {
    this.followed = this.named(name);
    for (const line of this.incidents) line.hidden = Boolean(name) && !JSON.parse(line.dataset.cars).includes(name);
    await this.drawn;
    await Plotly.restyle(this.viewer.traces, { opacity: this.cars.flatMap(car => Array(2).fill(!this.followed || car === this.followed ? 1 : 0.25)) });
    this.viewer.refocus();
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
      return { car, x, y, place, speed, order, hasFinished, isOut: isOver && !hasFinished, label: car.number, colour: car.colour, isFollowed: car === this.followed };
    }).sort((a, b) => b.order - a.order);
    const gaps = states.map(each => each.isOut ? null : this.gapOf(each.place, Math.min(time, each.car.time.at(-1))));
    const lapOf = each => Math.min(Math.max(Math.floor(each.place / this.track.length) + 1, 1), each.hasFinished ? each.car.laps : Infinity);
    this.viewer.find(".order tbody").replaceChildren(...states.map((each, rank) => {
      const name = element("span", { className: "driver", title: each.car.name }, chip(each.label, each.colour), " ", each.car.name), gap = gaps[rank];
      const position = this.cars.length === this.field ? rank + 1 : each.car.racePos[firstAtLeast(each.car.time, time)];
      const ahead = rank && gap !== null && gaps[rank - 1] !== null ? signed(gap - gaps[rank - 1], 2) : "";
      const state = each.isOut ? `out: ${each.car.end}` : each.hasFinished ? "finished" : Math.round(each.speed);
      const line = row([position, name, lapOf(each), rank && gap !== null ? signed(gap, 2) : "", ahead, state]);
      return Object.assign(line, { className: each.isFollowed ? "followed" : "" });
    }));
    const cars = states.filter(each => !each.isOut || each.isFollowed || time < each.car.time.at(-1) + WRECK_SHOWN_S);
    const own = states.find(each => each.isFollowed), speed = own && !own.isOut ? `, ${Math.round(own.speed)} km/h` : "";
    return { cars, x: time, text: `${time.toFixed(1)} s, lap ${lapOf(own ?? states[0])}${speed}` };
  }

  timeAt(time) { return time; }
  // Of the subject's samples, on the lap that it is on.
  get indices() {
    const car = this.subject, lapAt = place => Math.floor(Math.max(place, 0) / this.track.length);
    const lap = lapAt(valueAt(car, "place", "time", this.viewer.time));
    return [...car.time.keys()].filter(index => lapAt(car.place[index]) === lap);
  }
  timeNear(x, y) { return this.subject.time[nearest(this.subject, this.indices, x, y)]; }
  placesBetween(from, to) {
    const car = this.subject, times = [from, ...car.time.filter(time => from < time && time < to), to];
    return times.map(time => ["x", "y"].map(axis => valueAt(car, axis, "time", time)));
  }
  rangeWithin(isInside) { return stretchWithin(this.subject, this.indices, index => this.subject.time[index], isInside); }
}

// The races of one track. A race is drawn when it is first shown, since a hidden chart has no size.
class Races {
  constructor(root) {
    Object.assign(this, { root, track: JSON.parse(root.dataset.track) });
    [this.shown, this.followed] = [".shown-race", "select.followed"].map(query => root.querySelector(query));
    this.shown.onchange = this.followed.onchange = () => this.update();
    this.update();
  }

  update() {
    for (const section of this.root.querySelectorAll("[data-race]")) {
      section.hidden = section.dataset.race !== this.shown.value;
      const root = section.querySelector(".race");
      if (section.hidden || !root) { root?.scene?.viewer.play(false); continue; }
      root.scene ??= new RaceScene(root, this.track, name => { this.followed.value = name; this.update(); });
      root.scene.follow(this.followed.value);
    }
  }
}
