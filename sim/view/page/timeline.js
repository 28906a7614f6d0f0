// The strip that shows where the page's cycles were lost, and where the cursor is.

const timeline = {
    canvas: byId('timeline'),
    picture: html('canvas'),
    width: 0,
};

function paintTimeline(width, height) {
    const pen = startDrawing(timeline.picture, width, height);
    const columns = Math.min(cycles.length, Math.ceil(width / 3));
    const edge = (column, length) => Math.round(column * length / columns);
    for (let column = 0; column < columns; column++) {
        const start = edge(column, cycles.length), end = edge(column + 1, cycles.length);
        const x = edge(column, width);
        let y = 0;
        for (const [cause, count] of [...countCauses(firstCycle + start, firstCycle + end)]
                 .sort()) {
            const share = height * count / (end - start);
            fillBox(pen, causeColour(cause), x, y, edge(column + 1, width) - x, share);
            y += share;
        }
    }
    timeline.width = width;
}

views.push(cycle => {
    const {clientWidth: width, clientHeight: height} = timeline.canvas;
    if (!width) return;
    if (width != timeline.width) paintTimeline(width, height);
    const pen = startDrawing(timeline.canvas);
    const x = (cycle - firstCycle + 0.5) / cycles.length * width;
    pen.drawImage(timeline.picture, 0, 0, width, height);
    fillBox(pen, 'white', x - 3, 0, 6, height);
    fillBox(pen, theme('ink'), x - 1.5, 0, 3, height);
});

timeline.canvas.onpointerdown = timeline.canvas.onpointermove = event => {
    if (event.buttons) goTo(firstCycle + event.offsetX / timeline.width * cycles.length - 0.5);
};
