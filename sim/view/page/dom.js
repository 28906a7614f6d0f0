// Making elements. A child that is a string always becomes text, never markup.

/** @returns {any} */
const byId = id => document.getElementById(id);

function fill(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children.flat().filter(child => child !== null));
    return node;
}

function html(tag, attributes = {}, ...children) {
    return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
    return fill(document.createElementNS(byId('datapath').namespaceURI, tag), attributes, children);
}

const span = (style, ...children) => html('span', {class: style}, ...children);
const remark = text => html('p', {class: 'faint'}, text);
const swatch = colour => html('span', {class: 'swatch', style: `background: ${colour}`});

function tableRow(style, ...cells) {
    return html('tr', {class: style}, cells.map(cell => html('td', {}, cell)));
}

function table(headings, rows) {
    return html('table', {}, html('tr', {}, headings.map(text => html('th', {}, text))), rows);
}

/** Clears a canvas, and scales it so that it is drawn on in CSS pixels. */
function startDrawing(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const pen = canvas.getContext('2d');
    pen.scale(devicePixelRatio, devicePixelRatio);
    return pen;
}

function fillBox(pen, colour, x, y, width, height) {
    pen.fillStyle = colour;
    pen.fillRect(x, y, width, height);
}

const themeValues = {};
const theme = name => themeValues[name] ??=
    getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();

// A pc in the high half is negative.
const digits = (number, count) => (number >>> 0).toString(16).padStart(count, '0');
const hex = number => `0x${BigInt.asUintN(64, BigInt(number)).toString(16)}`;
const hex64 = ({low, high}) => high ? hex(high) + digits(low, 8) : hex(low);
const withCommas = number => number.toLocaleString('en-US');
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
