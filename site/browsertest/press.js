// Notes in testPress whether the next press lands on an element, and hides from the page one that does not.
globalThis.testAim = (element) => {
  const aim = new AbortController();
  globalThis.testPress?.aim.abort();
  const press = (globalThis.testPress = { aim, landed: false });
  const options = { capture: true, signal: aim.signal };

  addEventListener("pointerdown", (event) => {
    press.landed = event.composedPath().includes(element);
    if (press.landed) aim.abort();
  }, options);

  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
    }, options);
  }
};
