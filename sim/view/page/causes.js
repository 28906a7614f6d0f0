// Why a cycle retires nothing, under the names of `--stats`: a colour and a meaning for each.

const CAUSES = {
    fetch: ['#7fb2e8', 'fetch fell behind, as it can after a predicted jump'],
    empty: ['#7fb2e8', 'the pipeline was filling after reset'],
    instruction_miss: ['#2f7fd1', 'fetch missed in the instruction cache'],
    memory_port: ['#2f7fd1', 'a load or store took the memory port from fetch'],
    data_miss: ['#8257d6', 'a load or store missed in the data cache, or went to a device'],
    device: ['#8257d6', 'a load or store waited for a device'],
    load_use: ['#f0a020', 'an instruction waited for a value being loaded'],
    result_use: ['#f3cf4a', 'an instruction waited for a value being computed'],
    float_use: ['#d9b38c', 'an instruction waited for the floating-point unit'],
    serial: ['#62c4b8', 'an instruction had to run alone'],
    parked: ['#1a9688', 'a division, CSR access or other slow instruction was at work'],
    multiply: ['#62c4b8', 'the multiplier was at work'],
    divide: ['#1a9688', 'the divider was at work'],
    wfi: ['#8a94a6', 'the core waited for an interrupt'],
    mispredict: ['#e04444', 'the wrong instructions were fetched after a branch or jump'],
    false_prediction: ['#f08f8f', 'the predictor saw a jump where there was none'],
    jump: ['#e873a8', 'a jump was not predicted'],
    predicted_taken: ['#f4b0a0', 'a jump was predicted in decode, one fetch too late'],
    trap: ['#8f2d56', 'a trap emptied the pipeline'],
    mret: ['#b5608a', 'a return from a trap emptied the pipeline'],
    atomic: ['#a3763d', 'an atomic operation passed through the pipeline three times'],
    fence_i: ['#6f8f3a', 'fence.i emptied the pipeline'],
    tlb_miss: ['#c2571a', 'an address was not in a TLB, and the walker looked it up'],
    fence_vma: ['#3f6b4a', 'sfence.vma, or a write to satp or PMP, emptied the pipeline'],
    csr_write: ['#a3763d', 'a write to a CSR emptied the pipeline'],
    tohost: ['#a9b86b', 'a store to tohost emptied the pipeline'],
};

// The empty name is that of a cycle in which an instruction retires.
const causeColour = name => name ? CAUSES[name]?.[0] ?? theme('ink') : '#cfd6e2';
const causeMeaning = name => name ? CAUSES[name]?.[1] ?? name : 'an instruction retired';

/** For each cause, the cycles that it has had before each cycle of the page. */
const causeTotals = new Map([...new Set(cycles.map(row => row.cause))].map(cause => {
    const totals = new Uint32Array(cycles.length + 1);
    cycles.forEach((row, i) => totals[i + 1] = totals[i] + Number(row.cause == cause));
    return [texts[cause], totals];
}));

/** Cycles by cause, from `start` to before `end`. */
function countCauses(start, end) {
    const counts = [...causeTotals].map(
        ([name, totals]) => [name, totals[end - firstCycle] - totals[start - firstCycle]]);
    return new Map(/** @type {[string, number][]} */ (counts));
}
