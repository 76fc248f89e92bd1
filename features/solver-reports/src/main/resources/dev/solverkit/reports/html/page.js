
'use strict';
const dialog = document.querySelector('dialog');
const excerpts = document.querySelector('template').content.children;

function show(cell) {
  const { verdict, used, shows } = cell.dataset;
  if (!verdict) return;
  const testCase = cell.dataset.case ?? cell.closest('table').tHead.rows[1].cells[cell.cellIndex].title;
  const figures = (shows ? shows.split(' ') : []).map(number => excerpts[number].cloneNode(true));
  dialog.querySelector('h2').textContent = `${cell.parentNode.cells[0].textContent}: ${verdict}${testCase && ' on ' + testCase}`;
  dialog.querySelector('p').textContent = used ?? '';
  dialog.querySelector('.excerpts').replaceChildren(...figures);
  dialog.showModal();
}

// A grid is one stop for the Tab key, at its first failure, and the arrow keys move within it. Firefox would add a stop for
// the scrolling box around the grid, so that box has a negative tabindex.
for (const body of document.querySelectorAll('.grid tbody')) {
  let current = body.querySelector('[data-used]:not([data-verdict=AC])') ?? body.rows[0].cells[1];
  current.tabIndex = 0;
  const moveTo = cell => {
    current.removeAttribute('tabindex');
    current = cell;
    cell.tabIndex = 0;
    cell.focus({ preventScroll: true });
    // The names and the headings stay in place while the grid scrolls, and must not cover the focus.
    const grid = body.parentNode;
    grid.parentNode.style.scrollPadding = `${grid.tHead.offsetHeight}px 0 0 ${body.rows[0].cells[0].offsetWidth}px`;
    cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  };
  body.addEventListener('focusin', event => event.target.matches(':focus-visible') && moveTo(event.target));
  body.addEventListener('click', event => {
    const cell = event.target.closest('td');
    if (cell) {
      moveTo(cell);
      show(cell);
    }
  });
  body.addEventListener('keydown', event => {
    const steps = {
      ArrowUp: [-1, 0], ArrowDown: [1, 0], PageUp: [-20, 0], PageDown: [20, 0],
      ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -Infinity], End: [0, Infinity],
    }[event.key];
    const within = (all, index, least) => all[Math.max(least, Math.min(all.length - 1, index))];
    if (steps) {
      const row = within(body.rows, current.parentNode.sectionRowIndex + steps[0], 0);
      moveTo(within(row.cells, current.cellIndex + steps[1], 1));
    } else if (event.key === 'Enter' || event.key === ' ') {
      show(current);
    } else {
      return;
    }
    event.preventDefault();
  });
}

// Paper does not scroll, so a grid is printed as its figures, and then as tables of as many cases as fit across a page.
const CASES_ON_PAPER = 24;
function copyColumns(grid, isWanted) {
  const table = document.createElement('table');
  table.className = 'grid paper';
  for (const row of grid.rows) {
    const copy = (row.parentNode === grid.tHead ? table.createTHead() : table.tBodies[0] ?? table.createTBody()).insertRow();
    copy.className = row.className;
    let column = 0;
    for (const cell of row.cells) {
      const width = Array.from({ length: cell.colSpan }, () => column++).filter(isWanted).length;
      if (width) Object.assign(copy.appendChild(cell.cloneNode(true)), { colSpan: width }).removeAttribute('tabindex');
    }
  }
  return table;
}

function layOutForPaper() {
  for (const grid of document.querySelector('.paper') ? [] : document.querySelectorAll('.scroll .grid')) {
    const columns = grid.tHead.rows[1].cells.length;
    const lead = columns - grid.querySelectorAll('.case').length;
    const tables = [copyColumns(grid, column => column < lead)];
    tables[0].querySelector('.failures')?.remove();
    for (let first = lead; first < columns; first += CASES_ON_PAPER) {
      tables.push(copyColumns(grid, column => column === 0 || (column >= first && column < first + CASES_ON_PAPER)));
    }
    grid.parentNode.after(...tables);
  }
}
addEventListener('beforeprint', layOutForPaper);
if (matchMedia('print').matches) layOutForPaper();
