/** What is wider than its box, or hangs off the screen. */
export const spilt = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready
    const floor = document.querySelector('.follow') ? Infinity : innerHeight
    return [...document.querySelectorAll('.running, td.figure, .match td, .message, .under, .qr, .screen')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().bottom > floor)
      .map((box) => box.className)
  })
