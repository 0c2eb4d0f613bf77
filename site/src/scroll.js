// Scrolling that stops at Clew's own page. scrollIntoView and a plain focus() also move the page that embeds it.

/**
 * Scrolls as little as will bring an element into view, with its scroll-margin-bottom.
 * @param {Element} element
 */
export function bringIntoView(element) {
  const margin = parseFloat(getComputedStyle(element).scrollMarginBottom) || 0;
  for (let box = element.parentElement; box; box = box.parentElement) {
    const isPage = box === document.documentElement;
    if (!isPage && !/auto|scroll/.test(getComputedStyle(box).overflowY)) continue;
    const { top, bottom } = element.getBoundingClientRect();
    const boxTop = isPage ? 0 : box.getBoundingClientRect().top + box.clientTop;
    const toTop = top - boxTop, toBottom = bottom + margin - boxTop - box.clientHeight;
    if (toTop * toBottom > 0) box.scrollTop += Math.abs(toTop) < Math.abs(toBottom) ? toTop : toBottom;
  }
}

/**
 * Focuses an element and brings it into view.
 * @param {HTMLElement} element
 */
export function focusInView(element) {
  element.focus({ preventScroll: true });
  bringIntoView(element);
}
