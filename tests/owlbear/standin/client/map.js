// Draws the tokens and this tab's local items, and works out the context menu.
const svg = document.getElementById("map");

function add(parent, tag, attributes, text = "") {
  const element = document.createElementNS(svg.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

const CENTRED = { fill: "#fff", "text-anchor": "middle", "font-size": 24 };

function drawToken(group, item, isSelected) {
  const ring = { stroke: isSelected ? "#b9f" : "#222", "stroke-width": 8 };
  add(group, "circle", { r: 68 * item.scale.x, fill: "#776a5c", ...ring });
  add(group, "text", { y: 8, ...CENTRED }, item.text.plainText || item.name);
}

function drawLabel(group, { text, style }) {
  const lines = text.plainText.split("\n");
  const [width, height] = [
    14 * Math.max(...lines.map((each) => each.length)) + 16,
    30 * lines.length,
  ];
  add(group, "rect", {
    x: -width / 2,
    y: -height,
    width,
    height,
    rx: 8,
    fill: style.backgroundColor,
  });
  for (const [index, line] of lines.entries())
    add(group, "text", { y: 23 - height + 30 * index, ...CENTRED }, line);
}

function drawPath(group, { commands, style }) {
  const d = commands.map(([kind, x, y]) => `${"ML"[kind]}${x} ${y}`).join("");
  add(group, "path", {
    d,
    fill: "none",
    stroke: style.strokeColor,
    "stroke-width": style.strokeWidth,
  });
}

export function draw(items, selection) {
  for (const old of svg.querySelectorAll("g")) old.remove();
  for (const item of items) {
    const transform = `translate(${item.position.x} ${item.position.y}) rotate(${item.rotation})`;
    const group = add(svg, "g", { transform, "pointer-events": item.disableHit ? "none" : "all" });
    group.dataset.id = item.id;
    const drawer = { IMAGE: drawToken, LABEL: drawLabel, PATH: drawPath }[item.type];
    drawer(group, item, selection.includes(item.id));
  }
}

function passes(item, { key, value, operator = "==", coordinator }) {
  if (coordinator) throw new Error("A filter's coordinator is not modelled");
  const found = [key].flat().reduce((place, name) => place?.[name], item);
  return (found === value) === (operator === "==");
}

/** Returns the first of a menu's icons whose filter lets this selection and this role through. */
export function iconFor({ icons }, items, role) {
  return icons.find(({ filter: { roles = [role], every = [], min = 1, ...rest } = {} }) => {
    if (Object.keys(rest).length > 0) throw new Error(`${Object.keys(rest)} is not modelled`);
    const fits = items.every((item) => every.every((each) => passes(item, each)));
    return items.length >= min && roles.includes(role) && fits;
  });
}
