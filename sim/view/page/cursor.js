// The cycle that the page shows, and the instruction that it follows.

const cursor = {
    cycle: firstCycle,
    chosen: null,  // a passage that was clicked
};

/** Functions that each draw a part of the page for the cursor. */
const views = [];

function redraw() {
    for (const draw of views) draw(cursor.cycle);
}

function goTo(cycle, chosen = null) {
    cursor.cycle = clamp(Math.round(cycle), firstCycle, endCycle - 1);
    cursor.chosen = chosen;
    redraw();
}

/** How many of some completed passages have retired before a cycle. */
const countRetired = (list, cycle) => countBefore(list, passage => passage.retired < cycle);

/** The chosen passage, or else the next to retire: the registers are as they are before it. */
function followedPassage() {
    return cursor.chosen ?? completed[countRetired(completed, cursor.cycle)] ??
           passagesIn(cursor.cycle)[0] ?? completed[completed.length - 1];
}

function goToRetirement(direction) {
    const passage = direction > 0 ? completed[countRetired(completed, cursor.cycle + 1)]
                                  : completed[countRetired(completed, cursor.cycle) - 1];
    if (passage) goTo(passage.retired);
}

/** Goes to where a stall or flush begins. */
function goToEvent(direction) {
    const events = cycle => notesIn(cycle)
                                .filter(note => NOTE_KINDS[note.kind] != 'bypass')
                                .map(note => `${note.passage} ${note.text}`);
    for (let cycle = cursor.cycle + direction; cycleRow(cycle); cycle += direction) {
        const earlier = events(cycle - 1);
        if (events(cycle).some(event => !earlier.includes(event))) return goTo(cycle);
    }
}

/** Goes to the next time that one of some sites retires, or else to the first time. */
function goToSites(list) {
    const runs =
        list.flatMap(site => completedBySite.get(site.id) ?? []).sort((a, b) => a.id - b.id);
    const passage = runs[countRetired(runs, cursor.cycle + 1)] ?? runs[0];
    if (passage) goTo(passage.retired);
}
