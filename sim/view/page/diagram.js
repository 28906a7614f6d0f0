// The diagram of instructions by cycles. Only the part in sight is drawn, so its size costs
// nothing.

const GRID = {
    labelWidth: 250,
    headHeight: 22,
    rowHeight: 20,
    thinRowHeight: 4,
    cellWidth: pipeline.wordStages ? 24 : 32,
};

const diagram = {
    canvas: byId('diagram'),
    top: 0,   // pixels of rows above those in sight
    left: 0,  // the first cycle in sight
    height: 0,
    columns: 0,
};

// A flush drops a dozen instructions from the queue, which would crowd out those that matter.
const isThin = passage =>
    passage.fate == Fate.dropped && laneOf(passage, passage.end).stage == QUEUE;

const rowTops = [0];
for (const passage of passages)
    rowTops.push(rowTops[passage.id] + (isThin(passage) ? GRID.thinRowHeight : GRID.rowHeight));

const cellX = cycle => GRID.labelWidth + (cycle - diagram.left) * GRID.cellWidth;
const rowY = id => GRID.headHeight + rowTops[id] - diagram.top;
const rowMiddle = id => rowY(id) + GRID.rowHeight / 2;
const rowAt = y => countBefore(rowTops, top => top <= y - GRID.headHeight + diagram.top) - 1;

/** Scrolls only when the cursor or the oldest instruction nears an edge, so that steps are calm. */
function scrollDiagram(cycle) {
    const {height, columns} = diagram;
    const oldest =
        passagesIn(cycle)[0]?.id ?? countBefore(passages, passage => passage.start <= cycle);
    const y = rowTops[cursor.chosen?.id ?? oldest] - diagram.top, column = cycle - diagram.left;
    const needed = pipeline.lanes.length * GRID.rowHeight;
    const isComfortable = cursor.chosen ? y >= 0 && y < height && column >= 0 && column < columns
                                        : y >= GRID.rowHeight && y <= height - needed &&
                                              column >= 6 && column < columns - 3;
    if (isComfortable) return;
    diagram.top = Math.max(0, rowTops[oldest] - Math.floor(height / 5));
    diagram.left = Math.max(firstCycle, cycle - Math.floor(columns / 2));
}

function drawCycleNumbers(pen, cycle, height) {
    const step = 5 * Math.ceil(String(cycle).length / 8);
    fillBox(pen, theme('now-wash'), cellX(cycle), 0, GRID.cellWidth, height);
    pen.textAlign = 'center';
    for (let shown = diagram.left; shown <= diagram.left + diagram.columns; shown++) {
        if (shown % step == 0)
            fillBox(pen, theme('wash'), cellX(shown), GRID.headHeight, 1, height);
        if (shown != cycle && (shown % step || Math.abs(shown - cycle) < 0.6 * step)) continue;
        pen.fillStyle = theme(shown == cycle ? 'now' : 'faint');
        pen.fillText(String(shown), cellX(shown + 0.5), GRID.headHeight / 2);
    }
}

function drawCell(pen, passage, cycle) {
    const lane = laneOf(passage, cycle);
    const kinds = notesIn(cycle)
                      .filter(note => note.passage == passage.id)
                      .map(note => NOTE_KINDS[note.kind]);
    const isRepeat = enteredAt(passage, lane.stage) < cycle;
    const [paper, ink] = kinds.includes('flush')   ? [theme('flush'), 'white']
                         : kinds.includes('stall') ? [theme('stall-wash'), theme('stall')]
                         : isRepeat                ? [theme('wash'), theme('faint')]
                                                   : [lane.colour, theme('ink')];
    const x = cellX(cycle), y = rowY(passage.id);
    pen.globalAlpha = passage.fate == Fate.dropped && !kinds.includes('flush') ? 0.4 : 1;
    fillBox(pen, paper, x + 1, y + 1, GRID.cellWidth - 2, GRID.rowHeight - 2);
    pen.fillStyle = ink;
    pen.fillText(lane.mark, x + GRID.cellWidth / 2, y + GRID.rowHeight / 2 + 1);
    pen.globalAlpha = 1;
}

function drawCells(pen, passage) {
    if (isThin(passage)) {
        const x = cellX(passage.start) + 1;
        return fillBox(pen, theme('line'), x, rowY(passage.id) + 1, cellX(passage.end) - 1 - x, 2);
    }
    const end = Math.min(passage.end, diagram.left + diagram.columns + 1);
    for (let cycle = Math.max(passage.start, diagram.left); cycle < end; cycle++)
        drawCell(pen, passage, cycle);
    for (let cycle = passage.end; cycle <= passage.written; cycle++) {
        pen.fillStyle = theme('faint');
        pen.fillText(cycle == passage.written ? 'W' : 'f', cellX(cycle + 0.5),
                     rowMiddle(passage.id) + 1);
    }
    if (passage.fate != Fate.dropped) return;
    pen.fillStyle = theme('flush');
    pen.fillText('×', cellX(passage.end) + 7, rowMiddle(passage.id) + 1);
}

/** From the end of the writer's cell in one cycle to the start of the reader's in the next. */
function drawArrow(pen, note) {
    const kind = NOTE_KINDS[note.kind], isBypass = kind == 'bypass';
    const x = isBypass ? cellX(note.cycle + pipeline.bypassLead) : cellX(note.cycle + 1) - 3;
    const lean = isBypass ? 4 : 0;
    const start = [x - lean - 1, rowMiddle(note.other)], end = [x + lean, rowMiddle(note.passage)];
    pen.strokeStyle = pen.fillStyle = theme(kind);
    pen.lineWidth = 1.6;
    pen.globalAlpha = passages[note.passage].fate == Fate.dropped ? 0.3 : 1;
    pen.setLineDash(isBypass ? [] : [3, 2]);
    pen.stroke(new Path2D(`M${start}L${end[0]} ${end[1] - 5}`));
    pen.fill(new Path2D(`M${end}l-3.5-7h7zM${start}m-2.5 0a2.5 2.5 0 1 0 0-.1z`));
    pen.globalAlpha = 1;
}

function drawLabel(pen, passage, isFocus) {
    const y = rowY(passage.id), middle = y + GRID.rowHeight / 2 + 1;
    if (isFocus) fillBox(pen, theme('now-wash'), 0, y, GRID.labelWidth, GRID.rowHeight);
    pen.globalAlpha = passage.fate == Fate.dropped ? 0.45 : 1;
    pen.fillStyle = theme('faint');
    pen.fillText(digits(siteOf(passage).pc, 8), 10, middle);
    pen.fillStyle = theme('ink');
    pen.fillText(textOf(passage).replace(/0x\w+ </, '<'), 74, middle, GRID.labelWidth - 80);
    pen.globalAlpha = 1;
}

views.push(cycle => {
    const {clientWidth: width, clientHeight: height} = diagram.canvas;
    diagram.height = height - GRID.headHeight;
    diagram.columns = Math.floor((width - GRID.labelWidth) / GRID.cellWidth);
    scrollDiagram(cycle);

    const pen = startDrawing(diagram.canvas), followed = followedPassage();
    const shown = passages.slice(rowAt(GRID.headHeight), rowAt(height) + 1);
    pen.font = `11.5px ${theme('mono')}`;
    pen.textBaseline = 'middle';
    drawCycleNumbers(pen, cycle, height);
    pen.clip(new Path2D(`M0 ${GRID.headHeight}H${width}V${height}H0z`));
    shown.forEach(passage => drawCells(pen, passage));
    for (let column = 0; column <= diagram.columns; column++)
        for (const note of notesIn(diagram.left + column))
            if (note.number) drawArrow(pen, note);

    fillBox(pen, 'white', 0, 0, GRID.labelWidth, height);
    pen.textAlign = 'left';
    shown.filter(passage => !isThin(passage))
        .forEach(passage => drawLabel(pen, passage, passage == followed));
});

/** The passage under the mouse, if any, and the cycle; the cursor's, over a label. */
function pointedAt({offsetX: x, offsetY: y}) {
    const column = Math.floor((x - GRID.labelWidth) / GRID.cellWidth);
    return {
        passage: y < GRID.headHeight ? undefined : passages[rowAt(y)],
        cycle: column < 0 ? cursor.cycle : diagram.left + column,
    };
}

diagram.canvas.onclick = event => {
    const {passage, cycle} = pointedAt(event);
    goTo(cycle, passage);
};

diagram.canvas.onmousemove =
    event => {
        const {passage, cycle} = pointedAt(event);
        const sentences = notesIn(cycle).filter(note => note.passage == passage?.id);
        diagram.canvas.title = passage ? [ textOf(passage), ...sentences.map(note => texts[note.text]), texts[passage.effect] ].join('\n').trim() : '';
    };

diagram.canvas.onwheel = event => {
    event.preventDefault();
    const turn = event.deltaY + event.deltaX;
    goTo(cursor.cycle + Math.sign(turn) * Math.ceil(Math.abs(turn) / 50));
};
