const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** The icons are SVG outlines on a grid of 24 by 24. */
const PATHS = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  back: "M6 5v14M18 6v12l-8.5-6z",
  forward: "M18 5v14M6 6v12l8.5-6z",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
  fast: "M4 6v12l8-6zM13 6v12l8-6z",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  end: "M4 12h12M11 7l5 5-5 5M20 5v14",
  center: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v6M12 16v6M2 12h6M16 12h6",
  contrast: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 8h7M12 12h9M12 16h7",
  size: "M3 5h18v14H3zM7 12V9h3M17 12v3h-3",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  video: "M3 7h12v10H3zM15 11l6-3v8l-6-3",
  save: "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-7h8v7",
  sidebar: "M3 5h18v14H3zM15 5v14",
  expand: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 16.5v.3",
  power: "M12 3v8M7.5 6a8 8 0 1 0 9 0",
  cut: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 12l8 4.5 8-4.5-8-4.5z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  text: "M5 7V5h14v2M12 5v14M9 19h6",
  hash: "M5 9h15M4 15h15M10 4 8 20M16 4l-2 16",
  kick: "M6 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6M12 17h9M18 14l3 3-3 3",
  chip: "M5 15a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 12c3-9 10-9 12 4M17 14l3 3 2-4",
  gauge: "M4 18a9 9 0 1 1 16 0M12 14l4-5",
  pin: "M12 21s-6-6-6-11a6 6 0 0 1 12 0c0 5-6 11-6 11M12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  trail: "M3 19c6 0 3-8 9-8s3-6 9-6M17 3l4 2-2 4",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M14 4l-4 16",
  weight: "M7 9h10l3 11H4zM12 4a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  mail: "M3 6h18v12H3zM3 7l9 7 9-7",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1",
};

export type Icon = keyof typeof PATHS;

export function icon(name: Icon): SVGElement {
  const svg = document.createElementNS(SVG_NAMESPACE, "svg");
  const path = document.createElementNS(SVG_NAMESPACE, "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
