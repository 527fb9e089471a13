// Two choices of laps.js, turn by turn and in sentences.
const NOTICED = { metres: 8, kmh: 3, seconds: 0.005 };

// Lap by lap, over the turns that both have finished. Each row keeps the lap in which the most is lost there.
function byTurn(own, other) {
  const rows = new Map();
  own.laps.forEach((lap, number) => {
    for (const mine of lap.turns) {
      const theirs = other?.laps[number]?.turns.find(each => each.name === mine.name);
      if (mine.seconds === null || (other && (theirs?.seconds ?? null) === null)) continue;
      const seconds = mine.seconds - (theirs?.seconds ?? 0), known = rows.get(mine.name);
      const worst = known && known.most >= seconds ? known : { mine, theirs, most: seconds, lap };
      rows.set(mine.name, { ...worst, seconds: seconds + (known?.seconds ?? 0) });
    }
  });
  return [...rows.values()].sort((a, b) => other ? b.seconds - a.seconds : 0);
}

function reasonsFor({ mine, theirs }, other) {
  const gap = key => mine[key] === null || theirs[key] === null ? 0 : mine[key] - theirs[key];
  const speed = (key, where) => Math.abs(gap(key)) >= NOTICED.kmh
    && `is ${Math.abs(gap(key)).toFixed(0)} km/h ${gap(key) < 0 ? "slower" : "faster"} ${where}`;
  const reasons = [
    mine.standing && !theirs.standing && "starts from a standstill",
    mine.damage > 0 && `takes ${mine.damage} points of damage`,
    gap("offRoad") >= 0.3 && `is off the road for ${mine.offRoad.toFixed(1)} s`,
    mine.braking !== null && theirs.braking === null && theirs.apex !== null && `brakes where ${other.name} does not`,
    Math.abs(gap("braking")) >= NOTICED.metres && `brakes ${Math.abs(gap("braking")).toFixed(0)} m ${gap("braking") < 0 ? "earlier" : "later"}`,
    speed("apex", "at the apex"), speed("exit", "at the exit"),
  ].filter(Boolean).slice(0, 3);
  if (!reasons.length && gap("entry") <= -NOTICED.kmh) reasons.push(speed("entry", "on the way in"));
  return reasons.length ? `it ${new Intl.ListFormat("en").format(reasons)}` : "no single figure explains it, so compare the traces";
}

// Empty if the two began alike. A flying lap begins at the line, like a lap from a grid near it.
function whyNotComparable(own, other, { track, sameStart }) {
  const apart = (one, two) => Math.abs((one - two + 1.5 * track.length) % track.length - track.length / 2);
  const areStanding = [own, other].every(each => each.laps[0].number === 1);
  const starts = [own, other].map(each => areStanding ? each.car.start : (each.laps[0].turns[0].from + track.length) % track.length);
  if (apart(...starts) <= sameStart) return "";
  return `${own.name} cannot be compared with ${other.name}, because one starts at ${starts[0].toFixed(0)} m, and the other at ${starts[1].toFixed(0)} m.`;
}

function summaryOf(own, other, rows, refusal) {
  const last = own.laps.at(-1), ended = last.time === null && `${own.name} ends ${last.ends}: ${last.verdict}.`;
  if (!other) {
    const slowest = rows.filter(each => each.mine.apex !== null).sort((a, b) => a.mine.apex - b.mine.apex)[0];
    return [refusal, ended || `${own.name} takes ${own.duration.toFixed(3)} s.`,
      slowest && `It is slowest in ${slowest.mine.name}, at ${slowest.mine.apex.toFixed(0)} km/h.`,
      !refusal && "Choose a lap B to see where it loses time."];
  }
  if (!rows.length) return [ended, `${own.name} and ${other.name} have finished no turn in common, so there is no gap to show.`];
  const gap = rows.reduce((sum, each) => sum + each.seconds, 0), lost = rows.filter(each => each.seconds > NOTICED.seconds);
  const isWhole = own.laps.length === other.laps.length && [own, other].every(each => each.laps.at(-1).time !== null);
  const result = Math.abs(gap) < 0.0005 ? "level with" : `${Math.abs(gap).toFixed(3)} s ${gap > 0 ? "slower" : "faster"} than`;
  const [mine, theirs] = [own, other].map(each => each.car.model), cars = mine && theirs && mine !== theirs ? ` The cars differ: ${mine}, and ${theirs}.` : "";
  const amount = each => `${Math.abs(each.seconds).toFixed(2)} s` + (own.laps.length > 1 ? " over all laps" : "");
  const why = each => (own.laps.length > 1 ? `on lap ${each.lap.number}, ` : "") + reasonsFor(each, other);
  const losses = lost.slice(0, ended ? 1 : 2).map((each, rank) =>
    `${rank ? "Next is" : "It loses the most in"} ${each.mine.name} (${amount(each)}): ${why(each)}.`);
  const best = rows.at(-1), gain = best.seconds < -NOTICED.seconds && `It gains the most in ${best.mine.name} (${amount(best)}): ${why(best)}.`;
  return [ended, `${own.name} is ${result} ${other.name}${isWhole ? "" : ", over the turns that both have finished"}.${cars}`, ...losses,
    !lost.length && "It loses time in no turn.", gain].filter(Boolean).slice(0, 3);
}
