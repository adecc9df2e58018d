const SVG = 'http://www.w3.org/2000/svg';

/** Each is one even-odd path on a grid of 24. */
const PATHS: Record<string, string> = {
  first: 'M5 5h2.5v14H5zM19 5v14L9 12z',
  previous: 'M15.5 4l2 2-6 6 6 6-2 2-8-8z',
  next: 'M8.5 4l-2 2 6 6-6 6 2 2 8-8z',
  last: 'M16.5 5H19v14h-2.5zM5 5v14l10-7z',
  play: 'M8 4.5v15L20 12z',
  pause: 'M6.5 5h4v14h-4zM13.5 5h4v14h-4z',
  space: 'M12 1l3 10 7 6v4l-7-2-3 3-3-3-7 2v-4l7-6zM12 9l-1.3 5h2.6z',
  ground: 'M7 5h8l1 2h7v2h-6l1 3H5zM5 13.5h14a3.5 3.5 0 010 7H5a3.5 3.5 0 010-7zM5 16v2h14v-2z',
  character: 'M12 2a4.5 4.5 0 110 9 4.5 4.5 0 010-9zM3 22c0-6 3-9.5 9-9.5s9 3.5 9 9.5z',
  battle: 'M14 1L4 14h6l-1 9 11-14h-7z',
  mission: 'M4 2h2.5v1H21l-4 5.5 4 5.5H6.5v8H4z',
  location: 'M12 1a8 8 0 018 8c0 5-8 14-8 14S4 14 4 9a8 8 0 018-8zM12 6a3 3 0 100 6 3 3 0 000-6z',
  equipment: 'M9 3h6v4h7v14H2V7h7zM11 5v2h2V5z',
  build: 'M8 3h8v8H8zM3 13h8v8H3zM13 13h8v8h-8z',
  force: 'M12 1l2.8 8.2L23 12l-8.2 2.8L12 23l-2.8-8.2L1 12l8.2-2.8z',
  deck: 'M4 6h12v16H4zM8 2h12v16h-2.5V4.5H8z',
  hand: 'M1 7l7-2.5V21H6zM9.5 3h5v18h-5zM23 7l-7-2.5V21h2z',
  discard: 'M5 2h14v20H5zM9 8l-1 1 3 3-3 3 1 1 3-3 3 3 1-1-3-3 3-3-1-1-3 3z',
  speed: 'M2 4h4l7 8-7 8H2l7-8zM11 4h4l7 8-7 8h-4l7-8z',
  power:
    'M6 3h12a3 3 0 013 3v12a3 3 0 01-3 3H6a3 3 0 01-3-3V6a3 3 0 013-3zM8.5 6.5a2 2 0 100 4 2 2 0 000-4zM15.5 13.5a2 2 0 100 4 2 2 0 000-4z',
  health: 'M12 2l9 3v6c0 5-3.5 9-9 11-5.5-2-9-6-9-11V5z',
  'first-order': 'M12 1l11 11-11 11L1 12zM12 5.5L5.5 12l6.5 6.5 6.5-6.5zM12 9l3 3-3 3-3-3z',
  resistance: 'M12 1l10 9v5L12 6 2 15v-5zM12 10l7 6.5v5L12 15l-7 6.5v-5z',
  ring: 'M12 2a10 10 0 110 20 10 10 0 010-20zM12 4a8 8 0 100 16 8 8 0 000-16zM12 7l1.4 3.6L17 12l-3.6 1.4L12 17l-1.4-3.6L7 12l3.6-1.4z',
};

/** A decoration, hidden from screen readers. A name with no drawing gets the ring. */
export function icon(name: string): SVGSVGElement {
  const [svg, path] = [document.createElementNS(SVG, 'svg'), document.createElementNS(SVG, 'path')];
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('class', 'icon');
  svg.setAttribute('aria-hidden', 'true');
  path.setAttribute('d', PATHS[name] ?? PATHS.ring ?? '');
  svg.append(path);
  return svg;
}
