'use strict';
// The run, as sim/view/history.h lays it out, and the questions that the rest of the page asks of
// it.

const data = JSON.parse(document.getElementById('data').textContent);
const {run, texts, sources} = data;
const {first: firstCycle, end: endCycle} = run.window;

const NONE = -1;
const Fate = {
    unfinished: 0,
    retired: 1,
    trapped: 2,
    dropped: 3
};
const NOTE_KINDS = ['stall', 'flush', 'bypass'];
const MOST_IN_FLIGHT = 80;

/** Turns columns of differences into a list of rows. */
function readTable(columns) {
    const names = Object.keys(columns);
    const row = Object.fromEntries(names.map(name => [name, 0]));
    return columns[names[0]].map((_, id) => {
        for (const name of names) row[name] += columns[name][id];
        return {...row, id};
    });
}

/** A table of the machine, such as its registers, which can be wound to any cycle. */
class State {
    constructor(columns) {
        this.changes = readTable(columns);
        this.entries = new Map();
        this.applied = 0;
    }

    /** By index, the latest change to each entry that has ever had one. */
    at(cycle) {
        const {changes, entries} = this;
        while (this.applied < changes.length && changes[this.applied].cycle <= cycle) {
            const change = changes[this.applied++];
            change.replaced = entries.get(change.index);
            entries.set(change.index, change);
        }
        while (this.applied && changes[this.applied - 1].cycle > cycle) {
            const {index, replaced} = changes[--this.applied];
            if (replaced)
                entries.set(index, replaced);
            else
                entries.delete(index);
        }
        return entries;
    }

    entry(cycle, index = 0) {
        return this.at(cycle).get(index) ?? {cycle: NONE, low: 0, high: 0};
    }
}

function groupBy(rows, keyOf) {
    const groups = new Map();
    for (const row of rows) {
        const key = keyOf(row);
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key).push(row);
    }
    return groups;
}

/** How many rows come before the first for which `isBefore` fails. */
function countBefore(rows, isBefore) {
    let low = 0, high = rows.length;
    while (low < high) {
        const middle = (low + high) >> 1;
        if (isBefore(rows[middle]))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const sites = readTable(data.sites);
const passages = readTable(data.passages);
const cycles = readTable(data.cycles);
const calls = readTable(data.calls);
const savesByCall = groupBy(readTable(data.saves), save => save.call);
const states = Object.fromEntries(
    Object.entries(data.states).map(([name, columns]) => [name, new State(columns)]));

const notesByCycle = groupBy(readTable(data.notes), note => note.cycle);

const completed = passages.filter(({fate}) => fate == Fate.retired || fate == Fate.trapped);
const completedBySite = groupBy(completed, passage => passage.site);

const cycleRow = cycle => cycles[cycle - firstCycle];
const notesIn = cycle => notesByCycle.get(cycle) ?? [];
const siteOf = passage => sites[passage.site];
const textOf = passage => texts[siteOf(passage).text];

/** The oldest first. */
function passagesIn(cycle) {
    const end = countBefore(passages, passage => passage.start <= cycle);
    return passages.slice(Math.max(0, end - MOST_IN_FLIGHT), end)
        .filter(passage => passage.end > cycle);
}
