
'use strict';
const dialog = document.querySelector('dialog');
const excerpts = document.querySelector('template').content.children;

/** Marks each line of one excerpt whose words are not those of the same line of the other. */
function markDifferences(...figures) {
  const texts = figures.map(figure => figure.lastChild.textContent.split('\n'));
  const words = line => line?.trim().split(/\s+/).join(' ');
  figures.forEach((figure, side) => figure.lastChild.replaceChildren(...texts[side].map((line, index) => {
    const element = document.createElement(words(line) === words(texts[1 - side][index]) ? 'span' : 'mark');
    element.textContent = line + '\n';
    return element;
  })));
}

function show(cell) {
  const { verdict, used, shows } = cell.dataset;
  if (!verdict) return;
  const testCase = cell.closest('table').tHead.rows[1].cells[cell.cellIndex].title;
  const figures = (shows ? shows.split(' ') : []).map(number => excerpts[number].cloneNode(true));
  const pair = ['expected', 'actual'].map(label => figures.find(figure => figure.dataset.label === label));
  if (pair.every(Boolean)) markDifferences(...pair);
  dialog.querySelector('h2').textContent = `${cell.parentNode.cells[0].textContent}: ${verdict}${testCase && ' on ' + testCase}`;
  dialog.querySelector('p').textContent = used ?? '';
  dialog.querySelector('.excerpts').replaceChildren(...figures);
  dialog.showModal();
}

// A grid is one stop for the Tab key, at its first failure, and the arrow keys move within it.
for (const body of document.querySelectorAll('.grid tbody')) {
  let current = body.querySelector('[data-used]:not([data-verdict=AC])') ?? body.rows[0].cells[1];
  current.tabIndex = 0;
  const moveTo = cell => {
    current.removeAttribute('tabindex');
    current = cell;
    cell.tabIndex = 0;
    cell.focus();
  };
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
