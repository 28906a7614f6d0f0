// The datapath: what each stage holds in the cursor's cycle, and the wires that are in use.

const PATH = {
    width: 1440,
    height: 214,
    margin: 14,
    gap: 18,
    top: 34,
    bottom: 162,
    unitHeight: 30,
};
const lanePitch = (PATH.width - 2 * PATH.margin + PATH.gap) / pipeline.lanes.length;
const laneWidth = lanePitch - PATH.gap;

function laneMiddle(stage) {
    const place = pipeline.lanes.findIndex(lane => lane.stage == stage);
    return PATH.margin + place * lanePitch + laneWidth / 2;
}

function drawUnits(lane) {
    const y = PATH.top + 25, height = PATH.unitHeight;
    const pitch = Math.min(86, (laneWidth - 8) / lane.units.length), width = pitch - 6;
    return lane.units.flatMap((name, i) => {
        const x = (i - (lane.units.length - 1) / 2) * pitch, left = x - width / 2;
        const outline =
            name == 'ALU' ? `M${left} ${y - 2}l${width} 8v${height - 12}l${- width} 8v-12l7-5-7-5z`
                          : `M${left} ${y}h${width}v${height}h${- width}z`;
        return [
            svg('path', {class: 'unit', d: outline}),
            svg('text', {class: 'unit-name', x, y: y + 19}, name),
        ];
    });
}

/** Three lines of text for what a lane holds; null if it is empty. */
function describeLane(lane, held, cycle) {
    const word = cycleRow(cycle)[`word${lane.stage}`] ?? NONE;
    if (!held.length) return word == NONE ? null : ['', 'the word at', hex(word)];
    const [mnemonic, operands = ''] = textOf(held[0]).split(' ');
    const more = held.length > 1 ? `and ${held.length - 1} more` : hex(siteOf(held[0]).pc);
    return [mnemonic, operands, more];
}

function drawLane(lane, held, cycle) {
    const contents = describeLane(lane, held, cycle);
    const cause = texts[cycleRow(cycle)[`bubble${lane.stage}`] ?? 0];
    const lines = contents ?? ['', cause ? 'bubble' : 'empty', cause];
    const [passage] = held;
    const note = notesIn(cycle).find(({passage: id, kind}) =>
                                         id == passage?.id && NOTE_KINDS[kind] != 'bypass');
    const isDoomed = passage?.fate == Fate.dropped && passage.end == cycle + 1 && !note;
    const box =
        {x: -laneWidth / 2, y: PATH.top, width: laneWidth, height: PATH.bottom - PATH.top, rx: 7};
    const line = (index, style) =>
        svg('text', {class: `mono ${style}`, y: PATH.top + 80 + 18 * index}, lines[index]);
    return svg('g',
               {transform: `translate(${laneMiddle(lane.stage)})`, class: contents ? '' : 'faint'},
               svg('rect', contents ? {...box, fill: lane.colour} : {...box, class: 'empty'}),
               note ? svg('rect', {...box, class: `outline ${NOTE_KINDS[note.kind]}`}) : null,
               svg('text', {class: 'name', y: PATH.top + 17}, lane.name.toUpperCase()),
               drawUnits(lane), line(0, isDoomed ? 'strong doomed flush' : 'strong'),
               line(1, isDoomed ? 'doomed flush' : ''), line(2, 'faint'));
}

/** The pipeline register after a lane. */
function drawLatch({stage}) {
    const x = laneMiddle(stage) + lanePitch / 2, y = PATH.top + 40;
    return svg('path', {
        class: 'latch',
        d: `M${x - 2} ${PATH.top + 8}h4v${PATH.bottom - PATH.top - 16}h-4zM${x - 9} ${
            y - 1}h18v2h-18z`,
    });
}

/** A wire between two stages: above them if `depth` is negative, and else below. */
function drawWire(from, to, depth, style, label = '', shift = 0) {
    const edge = depth < 0 ? PATH.top : PATH.bottom, out = Math.sign(depth);
    const start = laneMiddle(from) + 22 + shift, end = laneMiddle(to) - 10 + shift;
    const x = (start + end) / 2, y = edge + depth, room = label ? 7.3 * (label.length + 1) : 0;
    return svg(
        'g', {class: style},
        svg('path', {class: 'wire', d: `M${start} ${edge}v${depth}H${end}V${edge + 7 * out}`}),
        svg('path', {class: 'head', d: `M${end} ${edge}l5 ${9 * out}h-10z`}),
        svg('rect', {x: x - room / 2, y: y - 7, width: room, height: 14, fill: 'white'}),
        svg('text', {class: 'label mono', x, y: y + 4}, label));
}

function drawOperandWire(note, index, all) {
    const depth = 20 + index * Math.min(18, 25 / Math.max(all.length - 1, 1));
    const kind = NOTE_KINDS[note.kind], name = REGISTER_NAMES[note.number];
    const effect = texts[passages[note.other].effect].split(',')[0];
    const label = kind == 'stall' ? `${name} is not ready`
                  : effect.startsWith(name) ? effect
                                            : name;
    return drawWire(note.from, note.to, depth, kind == 'stall' ? 'stall dashed' : kind, label,
                    -18 * index);
}

function drawWires(cycle, held) {
    const flush = texts[cycleRow(cycle).flush];
    const predicts =
        pipeline.wordStages
            ? !flush && held.some(passage => passage.predictedTaken &&
                                             enteredAt(passage, pipeline.predictingStage) == cycle)
            : flush == 'predicted_taken';
    const flushes = flush && !predicts;
    const bypasses = run.machine.forwarding == 'on' ? pipeline.bypasses : [];
    return [
        ...bypasses.map(([from, to]) => drawWire(from, to, 20, 'idle')),
        drawWire(pipeline.predictingStage, 0, -13, predicts ? 'bypass' : 'idle',
                 predicts ? 'predicted taken' : '', 12),
        drawWire(pipeline.retiringStage, 0, -25, flushes ? 'flush' : 'idle',
                 flushes ? `flush: ${flush}` : '', -12),
        ...notesIn(cycle).filter(note => note.number).map(drawOperandWire),
    ];
}

byId('datapath').setAttribute('viewBox', `0 0 ${PATH.width} ${PATH.height}`);

views.push(cycle => {
    const held = passagesIn(cycle), byLane = groupBy(held, passage => laneOf(passage, cycle));
    byId('datapath')
        .replaceChildren(
            ...pipeline.lanes.slice(0, -1).map(drawLatch),
            ...pipeline.lanes.map(lane => drawLane(lane, byLane.get(lane) ?? [], cycle)),
            ...drawWires(cycle, held));
});
