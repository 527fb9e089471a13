// Animates the data of lap_page.py. One clock drives the map, the view from above and the cursor in every trace.
const replay = document.getElementById("replay");
if (replay) {
  const { road, length, turns, cars } = JSON.parse(replay.dataset.replay);
  const [views, traces, button, slider, clock, follow, extra] =
    [".views", ".traces", "button", "input", "output", ".follow", ".extra"].map(query => replay.querySelector(query));
  const half = views.width / 2, height = views.height, LEFT = 50, PANEL = 86, FONT = "13px system-ui";
  const outline = new Path2D("M" + road.join("L") + "Z"), body = new Path2D("M2.4,0L1,1L-2.4,1L-2.4,-1L1,-1Z");
  const lines = cars.map(car => new Path2D("M" + car.x.map((x, index) => x + "," + car.y[index]).join("L")));
  const [xs, ys] = [0, 1].map(axis => road.map(point => point[axis]).sort((a, b) => a - b));
  const map = {
    x: (xs[0] + xs.at(-1)) / 2, y: (ys[0] + ys.at(-1)) / 2,
    scale: 0.86 * Math.min(half / (xs.at(-1) - xs[0]), height / (ys.at(-1) - ys[0])),
  };
  const first = Math.min(...cars.map(car => car.place[0])), last = Math.max(first + 1, ...cars.map(car => car.place.at(-1)));
  const duration = slider.max = Math.max(0.02, ...cars.map(car => car.time.at(-1)));
  const titles = {
    lost: "time lost, s", speedX: "speed, km/h", accel: "throttle", brake: "brake", steer: "steering", trackPos: "trackPos",
  };
  if (!cars[0].lost) delete titles.lost;
  const backdrop = document.createElement("canvas");
  let time = 0, playing = true, lastFrame, panels;

  const followed = () => cars[follow.value];
  const column = (car, name) => Object.hasOwn(car.sensors, name) ? car.sensors[name] : Array.isArray(car[name]) ? car[name] : null;
  const across = place => LEFT + (place - first) / (last - first) * (traces.width - LEFT);

  function firstAtLeast(values, wanted) {
    let low = 0, high = values.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[middle] < wanted) low = middle + 1; else high = middle;
    }
    return low;
  }

  function stateOf(car) {
    const index = firstAtLeast(car.time, time), before = Math.max(index - 1, 0);
    const share = index ? Math.min((time - car.time[before]) / (car.time[index] - car.time[before] || 1), 1) : 0;
    const [x, y, yaw, place] = [car.x, car.y, car.yaw, car.place].map(values => values[before] + share * (values[index] - values[before]));
    return { index, x, y, yaw, place };
  }

  function drawView(pen, left, { x, y, scale }, carSize, ground, states) {
    pen.save();
    pen.beginPath(); pen.rect(left, 0, half, height); pen.clip();
    pen.fillStyle = ground; pen.fill();
    pen.translate(left + half / 2, height / 2); pen.scale(scale, -scale); pen.translate(-x, -y);
    pen.fillStyle = "#ccd1d6"; pen.fill(outline);
    pen.lineWidth = 1.3 / scale;
    if (cars.length <= 4) cars.forEach((car, number) => { pen.strokeStyle = car.colour; pen.stroke(lines[number]); });
    if (left) drawRays(pen, states[follow.value]);
    for (let number = cars.length - 1; number >= 0; number--) {
      pen.save();
      pen.translate(states[number].x, states[number].y); pen.rotate(states[number].yaw); pen.scale(carSize, carSize);
      pen.globalAlpha = cars[number].ghost ? 0.5 : 1; pen.fillStyle = cars[number].colour; pen.fill(body);
      pen.restore();
    }
    pen.restore();
  }

  function drawRays(pen, { index, x, y, yaw }) {
    pen.strokeStyle = "#f4b40080"; pen.beginPath();
    followed().rays.forEach((degrees, ray) => {
      const range = Math.max(followed().sensors["track" + ray]?.[index] ?? 0, 0), heading = yaw - degrees * Math.PI / 180;
      pen.moveTo(x, y); pen.lineTo(x + range * Math.cos(heading), y + range * Math.sin(heading));
    });
    pen.stroke();
  }

  function drawViews(states) {
    const pen = views.getContext("2d"), { x, y } = states[follow.value];
    drawView(pen, 0, map, 3.5 / map.scale, "white", states);
    drawView(pen, half, { x, y, scale: 6 }, 1, "#e3eedd", states);
    pen.font = FONT; pen.fillStyle = "#555"; pen.textAlign = "center";
    for (const turn of turns) pen.fillText(turn.number, half / 2 + (turn.x - map.x) * map.scale, height / 2 - (turn.y - map.y) * map.scale + 4);
    pen.textAlign = "left";
    cars.forEach((car, number) => {
      const at = states[number].index;
      pen.fillStyle = car.colour;
      pen.fillText(`${Math.round(car.speedX[at])} km/h, gear ${car.gear[at]}: ${car.name}${car.ghost ? " (ghost)" : ""}`, half + 10, 20 + 18 * number);
    });
  }

  function drawBackdrop() {
    panels = [...Object.entries(titles), [extra.value, extra.value]];
    backdrop.width = traces.width; backdrop.height = traces.height = PANEL * panels.length + 34;
    const pen = backdrop.getContext("2d"), bottom = PANEL * panels.length;
    pen.font = FONT; pen.textAlign = "center";
    for (let lap = 0; lap < last; lap += length) {
      for (const turn of turns.filter(turn => lap + turn.start > first)) {
        const [from, to] = [turn.start, turn.end].map(place => across(lap + place));
        pen.fillStyle = "#f1f3f5"; pen.fillRect(from, 0, to - from, bottom);
        pen.fillStyle = "#555"; if (last < 2 * length) pen.fillText(turn.number, (from + to) / 2, bottom + 12);
      }
    }
    const step = 500 * Math.ceil((last - first) / 6000);
    for (let place = step * Math.ceil(first / step); place < last - step / 8; place += step) pen.fillText(place + " m", across(place), bottom + 30);
    panels.forEach(([name], row) => {
      const values = cars.flatMap(car => column(car, name) ?? []).filter(value => value !== null);
      const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0), high = values.reduce((a, b) => Math.max(a, b), low + 0.01);
      const down = value => PANEL * (row + 1) - 6 - (value - low) / (high - low) * (PANEL - 26);
      pen.textAlign = "right"; pen.fillStyle = "#555";
      for (const value of [low, high]) pen.fillText(Number(value.toPrecision(3)), LEFT - 6, down(value) + 4);
      for (const car of cars.toReversed()) {
        pen.strokeStyle = car.colour; pen.globalAlpha = car.ghost ? 0.6 : 1; pen.beginPath();
        column(car, name)?.forEach((value, index) => value === null || pen.lineTo(across(car.place[index]), down(value)));
        pen.stroke();
      }
      pen.globalAlpha = 1;
    });
  }

  // The other cars' readings are those at the same place, not at the same time.
  function drawTraces({ place, index }) {
    const pen = traces.getContext("2d");
    pen.clearRect(0, 0, traces.width, traces.height); pen.drawImage(backdrop, 0, 0);
    pen.fillStyle = "#d62728"; pen.fillRect(across(place) - 0.5, 0, 1.5, PANEL * panels.length);
    pen.font = FONT;
    panels.forEach(([name, title], row) => {
      pen.fillStyle = "#1c2126"; pen.fillText(title, LEFT + 4, PANEL * row + 14);
      cars.forEach((car, number) => {
        const at = car === followed() ? index : firstAtLeast(car.place, place);
        pen.fillStyle = car.colour;
        if (place <= car.place.at(-1) + 2) pen.fillText(column(car, name)?.[at] ?? "", LEFT + 120 + 58 * number, PANEL * row + 14);
      });
    });
  }

  function show() {
    const states = cars.map(stateOf), own = states[follow.value];
    drawViews(states); drawTraces(own);
    slider.value = time;
    clock.value = `${time.toFixed(1)} s, ${Math.round(own.place)} m`;
  }

  function frame(now) {
    if (playing) { time = (time + (now - (lastFrame ?? now)) / 1000) % duration; show(); }
    lastFrame = now;
    requestAnimationFrame(frame);
  }

  function play(wanted) { playing = wanted; button.textContent = playing ? "Pause" : "Play"; }
  function goTo(index) { play(false); time = followed().time[index]; show(); }

  function onDrag(canvas, act) {
    canvas.onpointerdown = canvas.onpointermove = event => {
      const scale = canvas.width / canvas.clientWidth;
      if (event.buttons) act(event.offsetX * scale, event.offsetY * scale);
    };
  }

  cars.forEach((car, number) => follow.add(new Option(car.name, number)));
  for (const name of new Set(["gear", ...cars.flatMap(car => Object.keys(car.sensors))])) extra.add(new Option(name, name));
  onDrag(traces, x => goTo(firstAtLeast(followed().place, first + (x - LEFT) / (traces.width - LEFT) * (last - first))));
  onDrag(views, (x, y) => {
    const car = followed(), now = stateOf(car).place;
    const to = { x: map.x + (x - half / 2) / map.scale, y: map.y - (y - height / 2) / map.scale };
    // Of several laps, the one that the cursor is on.
    const gaps = car.x.map((each, index) => Math.hypot(each - to.x, car.y[index] - to.y) + 20 * Math.abs(Math.floor(car.place[index] / length) - Math.floor(Math.max(now, 0) / length)));
    if (x < half) goTo(gaps.reduce((best, gap, index) => gap < gaps[best] ? index : best, 0));
  });
  document.querySelectorAll("table:has([data-place])").forEach((table, number) => {
    for (const row of table.querySelectorAll("[data-place]")) {
      row.onclick = () => {
        follow.value = number;
        goTo(firstAtLeast(followed().place, Number(row.dataset.place)));
        replay.scrollIntoView();
      };
      row.onkeydown = event => event.key === "Enter" && row.click();
    }
  });
  button.onclick = () => play(!playing);
  slider.oninput = () => { time = Number(slider.value); show(); };
  follow.onchange = show;
  extra.onchange = () => { drawBackdrop(); show(); };
  drawBackdrop(); show();
  requestAnimationFrame(frame);
}
