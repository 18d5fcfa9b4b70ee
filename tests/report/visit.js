// Added to the end of a report. It uses the page as a person would, and leaves what it saw as JSON in place of the page.
const seen = {errors: []};
addEventListener('error', event => seen.errors.push(event.message));
addEventListener('securitypolicyviolation', event => seen.errors.push(event.blockedURI));

function pixelOf(source, x, y) {
  const pen = document.createElement('canvas').getContext('2d');
  pen.drawImage(source, -x, -y);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return (alpha << 24 | red << 16 | green << 8 | blue) >>> 0;
}

function useViewer(section) {
  const find = selector => section.querySelector(selector);
  const press = label => [...section.querySelectorAll('button')].find(button => button.textContent === label).click();
  const canvas = find('canvas');
  const middle = () => pixelOf(canvas, (canvas.width >> 1) + 5, (canvas.height >> 1) + 5);
  function slideTo(value) {
    find('input').value = value;
    find('input').dispatchEvent(new Event('input'));
    return middle();
  }
  seen.drawn_at_once = middle() !== 0;
  section.scrollIntoView();
  press('Fit');
  seen.zooms = [parseInt(find('.zoom').value)];
  press('+');
  seen.zooms.push(parseInt(find('.zoom').value));
  press('Zoom to the difference');
  seen.slider = [slideTo(1), slideTo(0)];
  seen.flips = [1, 2, 3].map(() => (press('Flip'), middle()));
  press('Difference');
  seen.difference = middle();
  const box = canvas.getBoundingClientRect();
  canvas.dispatchEvent(
      new PointerEvent('pointermove', {clientX: box.left + box.width / 2, clientY: box.top + box.height / 2}));
  seen.readout = find('.readout').value;
}

addEventListener('load', () => {
  const sections = [...document.querySelectorAll('section')];
  seen.shots = sections.map(section => ({
    name: section.querySelector('h2').textContent,
    command: section.querySelector('code').textContent,
    facts: [...section.querySelectorAll('dd')].map(fact => fact.textContent),
    widths: [...section.querySelectorAll('img')].map(image => image.naturalWidth),
  }));
  seen.scripts = document.scripts.length;
  seen.links = [...document.links].map(link => document.querySelector(link.hash + ' h2').textContent);
  seen.outside = [...document.querySelectorAll('[src]:not([src^="data:"]), link')].length;
  const xml = new DOMParser().parseFromString(document.getElementById('junit').value, 'text/xml');
  seen.junit = [...xml.querySelectorAll('testcase')].map(
      test => [test.getAttribute('name'), test.querySelector('failure')?.getAttribute('type') ?? 'passed']);
  useViewer(sections[0]);
  // As \u escapes, the dump of the page leaves these characters as they are.
  document.body.textContent = JSON.stringify(seen).replace(/[<>&]/g, c => '\\u00' + c.charCodeAt(0).toString(16));
});
