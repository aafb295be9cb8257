// What test_layout.py runs in the page. It measures the letters themselves, not their elements.

(() => {
  const SLACK = 1.5;
  // Pictures, words for screen readers, form controls' own text, and notices that pass by
  // themselves.
  const NOT_READ = "svg, .unseen, select, textarea, noscript, .notices, .slow, .link-state";
  // Opaque panels that are meant to lie over the page.
  const PANELS = ".saying, .stepper, .score-setup footer, .transcript th";
  const SCROLLS_SIDEWAYS = ".bids, pre";
  // Text that leaves one of these is as good as cut off.
  const FRAMES = "button, .button, .tag, .paper, .coach";
  const AXES = [
    { start: "left", end: "right", overflow: "overflowX" },
    { start: "top", end: "bottom", overflow: "overflowY" },
  ];
  const pen = new OffscreenCanvas(1, 1).getContext("2d");

  const label = (element) => [element.localName, ...element.classList].join(".");
  const quote = (node) => `"${node.data.trim().slice(0, 40)}" in ${label(node.parentElement)}`;

  function* texts(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement;
      const shows = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      const folded = parent.matches("details:not([open])");
      if (node.data.trim() && shows && !folded && !parent.closest(NOT_READ)) yield node;
    }
  }

  // A line's box is as tall as its font, which is more than its letters need.
  function lines(node) {
    const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(node.parentElement);
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    const ink = pen.measureText(node.data);
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top }) => ({
        left,
        right,
        top: top + ink.fontBoundingBoxAscent - ink.actualBoundingBoxAscent,
        bottom: top + ink.fontBoundingBoxAscent + ink.actualBoundingBoxDescent,
      }));
  }

  /** What bounds an element's text, from the inside out: its ancestors, and then the viewport. */
  function boundsOf(element) {
    const bounds = [];
    let isFixed = false;
    for (; element !== document.body && !isFixed; element = element.parentElement) {
      const style = getComputedStyle(element);
      isFixed = style.position === "fixed";
      const isFrame = element.matches(FRAMES);
      if (style.overflow === "visible" && !isFrame) continue;
      const box = element.getBoundingClientRect();
      const ellipsis = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      for (const axis of AXES) {
        const overflow = style[axis.overflow];
        if (overflow === "visible" && !isFrame) continue;
        const scrolls = overflow === "auto" || overflow === "scroll";
        bounds.push({ by: label(element), axis, box, scrolls, ellipsis });
      }
    }
    const box = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    bounds.push({ by: "the viewport", axis: AXES[0], box });
    if (isFixed) bounds.push({ by: "the viewport", axis: AXES[1], box });
    else
      bounds.push({
        by: "the top of the page",
        axis: AXES[1],
        box: { top: -scrollY, bottom: Infinity },
      });
    return bounds;
  }

  /** Reports text that is cut off, and returns the parts of its lines that show. */
  function clip(node, isName, report) {
    const bounds = boundsOf(node.parentElement);
    return lines(node).map((line) => {
      // Where the line can be scrolled to must be in sight too, so `reach` is checked, not `line`.
      const reach = { ...line };
      for (const { by, axis, box, scrolls, ellipsis } of bounds) {
        const { start, end } = axis;
        const leaves = reach[start] < box[start] - SLACK || reach[end] > box[end] + SLACK;
        if (leaves && scrolls) {
          const length = reach[end] - reach[start];
          if (box[end] - box[start] < length && start === "top")
            report(`${quote(node)} is cut off by ${by}`);
          reach[start] = Math.max(box[start], Math.min(reach[start], box[end] - length));
          reach[end] = Math.min(box[end], reach[start] + length);
        } else if (leaves) {
          if (!(ellipsis && isName)) report(`${quote(node)} is cut off by ${by}`);
          for (const side of [start, end])
            reach[side] = Math.max(box[start], Math.min(reach[side], box[end]));
        }
        line[start] = Math.max(line[start], box[start]);
        line[end] = Math.min(line[end], box[end]);
      }
      return line;
    });
  }

  const overlap = (one, other) =>
    AXES.every(
      ({ start, end }) =>
        Math.min(one[end], other[end]) - Math.max(one[start], other[start]) > SLACK,
    );

  /** Only text that ends with one of `names` may be shortened to an ellipsis. */
  window.layoutFaults = (names) => {
    const faults = new Set();
    const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    for (const element of [document.documentElement, root, ...root.querySelectorAll("*")]) {
      if (element.scrollWidth <= element.clientWidth + 1 || element.matches(SCROLLS_SIDEWAYS))
        continue;
      const scrolls =
        element.matches("html") || /auto|scroll/.test(getComputedStyle(element).overflowX);
      if (scrolls) faults.add(`${label(element)} scrolls sideways`);
    }
    const seen = [];
    for (const node of texts(root)) {
      const isName = names.some((name) => node.data.replace(/\p{Cf}/gu, "").endsWith(name));
      const parts = clip(node, isName, (fault) => faults.add(fault));
      const panel = node.parentElement.closest(PANELS);
      for (const other of seen) {
        if (
          other.panel === panel &&
          parts.some((part) => other.parts.some((each) => overlap(part, each)))
        ) {
          faults.add(`${quote(other.node)} overlaps ${quote(node)}`);
        }
      }
      seen.push({ node, panel, parts });
    }
    if (!seen.length) faults.add("there is no text");
    return [...faults];
  };

  const IN_SIGHT = `[data-seat], [data-seat] :is(.face, .tag), [data-marker], .peek, .corner,
    [data-played], [data-card] .face, .answers > *, .side, .contract, .turn-clock`;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );

  /** What a hint covers or pushes off the screen, and whether any of it must be scrolled to. */
  window.hintFaults = () =>
    shown("[data-advice]").flatMap((hint) => {
      const box = hint.getBoundingClientRect();
      const covered = shown(IN_SIGHT).filter((each) => overlap(box, each.getBoundingClientRect()));
      const lost = [hint, ...shown("[data-seat], .answers > *, .hand")].filter((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        return Math.max(-left, -top, right - innerWidth - 8, bottom - innerHeight) > SLACK;
      });
      return [
        ...covered.map((each) => `the hint covers ${label(each)}`),
        ...lost.map((each) => `${label(each)} is off the screen`),
        ...(hint.scrollHeight > hint.clientHeight ? ["the hint overflows"] : []),
      ];
    });

  window.playOnFaults = () =>
    shown("[data-open=play-on]").flatMap((button) => {
      const { top, bottom } = button.getBoundingClientRect();
      return top < 0 || bottom > innerHeight + SLACK ? ["playing on must be scrolled to"] : [];
    });

  // A change of language asks the server for its words again, so count what is unanswered.
  let unanswered = 0;
  const waits = [
    [window, "fetch"],
    [Response.prototype, "arrayBuffer"],
    [Response.prototype, "json"],
  ];
  for (const [owner, name] of waits) {
    const original = owner[name];
    owner[name] = function (...parameters) {
      unanswered++;
      return original.apply(this, parameters).finally(() => unanswered--);
    };
  }
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type === "lang") {
      unanswered++;
      const hear = ({ data }) => {
        if (!["state", "change"].includes(JSON.parse(data).type)) return;
        unanswered--;
        this.removeEventListener("message", hear);
      };
      this.addEventListener("message", hear);
    }
    send.call(this, text);
  };

  // The cloth takes no room, and painting it afresh at each size is slow.
  const bare = new CSSStyleSheet();
  bare.replaceSync("body, body::before { background: none }");
  document.adoptedStyleSheets = [bare];

  const catalogues = {};
  /** As the globe does, which not every screen has. */
  window.switchLanguage = async (code) => {
    const { language, useCatalogue } = await import("/static/lib/i18n.js");
    catalogues[code] ??= await (await fetch(`/api/v1/languages/${code}`)).json();
    const { messages, singular } = catalogues[code];
    if (code !== language())
      useCatalogue({ code, messages, plural: (n) => (singular.includes(n) ? 0 : 1) });
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (unanswered);
  };
})();
