// Runs in every page before its own scripts, so that a test can see what frames the page has asked for.
{
  const request = requestAnimationFrame;
  /** An animation longer than this goes on at about 12 frames a second. It keeps its speed, and costs a fifth as much. */
  const framesAtFullRate = 8, restMillis = 70;
  /** What lets each resting frame go on. */
  const resting = new Set();
  /** How many frames in a row have led to the one being drawn. */
  let inARow = 0;

  const frames = (globalThis.testFrames = {
    asked: 0,
    due: new Set(),
    mayRest: false,
    /** Resolves once the frames asked for so far have been drawn. */
    drawn() {
      for (const goOn of resting) goOn();
      // A message arrives after the frame's layout, and after whatever observes that.
      return new Promise((resolve) => request(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(port1.close());
        port2.postMessage(0);
      }));
    },
  });

  globalThis.requestAnimationFrame = (draw) => {
    const id = ++frames.asked, place = inARow + 1;
    function run(time) {
      if (!frames.due.delete(id)) return;
      inARow = place;
      try {
        draw(time);
      } finally {
        inARow = 0;
      }
    }
    const goOn = () => resting.delete(goOn) && request(run);
    frames.due.add(id);
    resting.add(goOn);
    if (frames.mayRest && place > framesAtFullRate) setTimeout(goOn, restMillis);
    else goOn();
    return id;
  };

  globalThis.cancelAnimationFrame = (id) => void frames.due.delete(id);
}
