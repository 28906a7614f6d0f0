// How each pipeline is drawn. A lane is a stage or the queue; `stage` is its number in the tables.

const QUEUE = 8;

const withTlb = cache => run.machine.ext_s ? ['TLB', cache] : [cache];

const FAST = {
    lanes: [
        {stage: 0, name: 'fetch', mark: 'F', colour: '#dbe7fb', units: withTlb('I-cache')},
        {stage: 1, name: 'predict', mark: 'P', colour: '#c9dcf8', units: ['predictor']},
        {stage: QUEUE, name: 'queue', mark: 'q', colour: '#eceff4', units: ['aligner']},
        {stage: 2, name: 'decode', mark: 'D', colour: '#dcd6f7', units: ['decoder']},
        {stage: 3, name: 'issue', mark: 'I', colour: '#ebd3f3', units: ['registers']},
        {
            stage: 4,
            name: 'execute',
            mark: 'X',
            colour: '#bfe9e4',
            units: ['ALU', run.machine.ext_fd ? 'FPU' : 'shift']
        },
        {stage: 5, name: 'memory', mark: 'M', colour: '#bde3f5', units: withTlb('D-cache')},
        {stage: 6, name: 'late', mark: 'L', colour: '#d3ecc5', units: ['ALU', 'divide']},
        {stage: 7, name: 'commit', mark: 'C', colour: '#b6c6e3', units: ['registers', 'CSRs']},
    ],
    wordStages: 2,
    retiringStage: 7,
    predictingStage: 1,
    bypasses: [[4, 3], [5, 3], [6, 3], [7, 3]],
    // A value is bypassed at the end of a cycle, for use in the next.
    bypassLead: 1,
};

const TINY = {
    lanes: [
        {stage: 0, name: 'fetch', mark: 'IF', colour: '#dbe7fb', units: ['pc', 'memory']},
        {stage: 1, name: 'decode', mark: 'ID', colour: '#dcd6f7', units: ['decoder', 'registers']},
        {
            stage: 2,
            name: 'execute',
            mark: 'EX',
            colour: '#bfe9e4',
            units: ['ALU', 'multiply', 'divide']
        },
        {stage: 3, name: 'memory', mark: 'MEM', colour: '#bde3f5', units: ['memory', 'CSRs']},
        {stage: 4, name: 'writeback', mark: 'WB', colour: '#b6c6e3', units: ['registers']},
    ],
    wordStages: 0,
    retiringStage: 3,
    predictingStage: 1,
    bypasses: [[3, 2], [4, 2]],
    bypassLead: 0,
};

const pipeline = {
    fast: FAST,
    tiny: TINY
}[run.machine.pipeline];

const enteredAt = (passage, stage) => passage[`entered${stage}`];

/** The lane that a passage is in, in a cycle of its life. */
function laneOf(passage, cycle) {
    return pipeline.lanes
        .filter(({stage}) =>
                    enteredAt(passage, stage) != NONE && enteredAt(passage, stage) <= cycle)
        .pop();
}
