export const overflowsSideways = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('header, main, dialog')].some(
      (box) => box.scrollWidth > box.clientWidth + 1,
    ),
  )
