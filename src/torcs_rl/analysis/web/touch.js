// Fingers on a chart: a tap reads values, a swipe scrolls the page, and a pinch zooms. Plotly's own touch handling
// takes a swipe for a click and a tap for a double one, so it gets none of these events.
const TAP_PX = 10;

function listenToFingers(plot) {
  let tap = null, pinch = null;
  const listen = (type, handle) => plot.addEventListener(type, event => {
    if (event.target.closest(".modebar")) return;
    event.stopPropagation();
    handle(event, [...event.touches]);
  }, { capture: true, passive: false });

  listen("touchstart", (event, fingers) => {
    tap = fingers.length === 1 ? { clientX: fingers[0].clientX, clientY: fingers[0].clientY } : null;
    pinch = fingers.length === 2 ? beginPinch(plot, fingers) : null;
    if (pinch && event.cancelable) event.preventDefault();
  });
  listen("touchmove", (event, fingers) => {
    if (tap && Math.hypot(fingers[0].clientX - tap.clientX, fingers[0].clientY - tap.clientY) > TAP_PX) tap = null;
    if (!pinch || fingers.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    pinch.ranges = pinch.rangesAt(fingers);
  });
  listen("touchcancel", () => { tap = pinch = null; });
  listen("touchend", event => {
    // Only now: a redraw would remove the elements under the fingers, and with them their further events.
    if (pinch?.ranges) Plotly.relayout(plot, pinch.ranges);
    if (tap && event.cancelable) {
      event.preventDefault(); // or the browser would add a mouse's events
      const target = document.elementFromPoint(tap.clientX, tap.clientY);
      for (const type of ["mousemove", "click"]) target.dispatchEvent(new MouseEvent(type, { ...tap, bubbles: true }));
    }
    tap = pinch = null;
  });
}

// What lay between the fingers stays between them. A map zooms along both axes.
function beginPinch(plot, fingers) {
  const box = plot.querySelector(".nsewdrag").getBoundingClientRect(), isMap = Boolean(plot.layout.yaxis.scaleanchor);
  const span = ([one, two]) => Math.max(Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY), 1);
  const middle = ([one, two]) => ({
    xaxis: ((one.clientX + two.clientX) / 2 - box.left) / box.width, yaxis: (box.bottom - (one.clientY + two.clientY) / 2) / box.height,
  });
  const axes = (isMap ? ["xaxis", "yaxis"] : ["xaxis"]).map(name => [name, ...plot.layout[name].range]), [spanAtFirst, held] = [span(fingers), middle(fingers)];
  return {
    rangesAt: now => Object.fromEntries(axes.map(([name, low, high]) => {
      const width = (high - low) * spanAtFirst / span(now), first = low + held[name] * (high - low) - middle(now)[name] * width;
      return [`${name}.range`, [first, first + width]];
    })),
  };
}
