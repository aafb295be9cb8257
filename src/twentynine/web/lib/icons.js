// Line icons on a 24 by 24 grid. They are decoration: the control carries the label.

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 5l-7 7 7 7",
  next: "M10 5l7 7-7 7",
  chat: "M5 5h14a1 1 0 011 1v9a1 1 0 01-1 1h-8l-4 4v-4H5a1 1 0 01-1-1V6a1 1 0 011-1z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2zM12 7v13",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  people: "M9 11a3 3 0 100-6 3 3 0 000 6zM3 19c0-7 12-7 12 0M16 5c4 1 4 5 0 6M18 14c2 1 3 2 3 5",
  list: "M9 7h11M9 12h11M9 17h11M4 7h1M4 12h1M4 17h1",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  chart: "M4 4v16h16M7 15l4-6 4 4 5-7",
  link: "M10 14l4-4M11 7l1-1a4.2 4.2 0 016 6l-1 1M13 17l-1 1a4.2 4.2 0 01-6-6l1-1",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  question: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5c0-3.3 5-3.3 5 0 0 2-2.5 2-2.5 4M12 16.5v.5",
  target: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM12 11.8v.4",
  person: "M12 12a4 4 0 100-8 4 4 0 000 8zM4 21c0-8 16-8 16 0",
  box: "M3 5h18v4H3zM5 9v10h14V9M10 13h4",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  sound: "M4 9.5h3L12 5v14l-5-4.5H4zM15.5 9c1.5 1.7 1.5 4.3 0 6M18 6.5c3 3 3 8 0 11",
  muted: "M4 9.5h3L12 5v14l-5-4.5H4zM16 9.5l5 5M21 9.5l-5 5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  bot: "M7 8h10a2 2 0 012 2v7a2 2 0 01-2 2H7a2 2 0 01-2-2v-7a2 2 0 012-2zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
