// The predictor: how each recent branch has fared, and what its tables hold.

const COUNTER_NAMES = ['strongly not taken', 'weakly not taken', 'weakly taken', 'strongly taken'];
const TARGET_KINDS = ['', 'branch', 'jump', 'call', 'return'];
const RECENT_BRANCHES = 200, MOST_BRANCH_ROWS = 6, MOST_OUTCOMES = 12, MOST_TABLE_ROWS = 6;

const isBranch = passage => /^(c\.)?b(eq|ne|lt|ge)/.test(textOf(passage));
const branches = completed.filter(passage => passage.fate == Fate.retired && isBranch(passage));
const branchesBySite = groupBy(branches, passage => passage.site);
const wasWrong = passage => passage.taken != passage.predictedTaken;

function branchRow(site, cycle) {
    const all = branchesBySite.get(site), past = all.slice(0, countRetired(all, cycle + 1));
    const outcomes =
        past.slice(-MOST_OUTCOMES)
            .map(passage => span(wasWrong(passage) ? 'differs' : '', passage.taken ? 'T' : 'n'));
    const latest = past[past.length - 1];
    return tableRow(latest.retired == cycle ? 'fresh' : '',
                    `${digits(sites[site].pc, 8)} ${textOf(latest).split(' ')[0]}`,
                    `${past.filter(wasWrong).length} of ${past.length}`, span('counter', outcomes),
                    COUNTER_NAMES[latest.counter] ?? '');
}

function describeBranches(cycle) {
    const end = countRetired(branches, cycle + 1);
    const recent = branches.slice(Math.max(0, end - RECENT_BRANCHES), end).reverse();
    const shown = [...new Set(recent.map(passage => passage.site))].slice(0, MOST_BRANCH_ROWS);
    if (!shown.length) return remark('No branch has retired yet on this page.');
    return table(
        ['branch', 'wrong', 'Taken or not', states.counters ? 'its counter said' : ''],
        shown.sort((a, b) => sites[a].pc - sites[b].pc).map(site => branchRow(site, cycle)));
}

/** The entries of a table that were written last, as rows. */
function describeLatest(title, state, cycle, headings, cellsOf) {
    const latest =
        [...state.at(cycle).values()].sort((a, b) => b.id - a.id).slice(0, MOST_TABLE_ROWS);
    const rows = latest.map(entry => tableRow(isFresh(entry, cycle) ? 'fresh' : '',
                                              hex(entry.index), ...cellsOf(entry)));
    return [
        html('h3', {}, title),
        rows.length ? table(['index', ...headings], rows) : remark('None has changed since reset.')
    ];
}

function counterCells({low}) {
    const value = low << 24 >> 24;
    return [value, COUNTER_NAMES[value + 2]];
}

function targetCells({low, high}) {
    const kind = TARGET_KINDS[high & 0xff];
    return kind ? [ hex(high >> 8 & 0xff), kind, kind == 'return' ? 'from the stack' : `…${digits(low & 0xffffff, 6)}` ]
                : [ '', 'invalid', '' ];
}

function describeReturns(cycle) {
    const RING = 16, top = states.return_pointer.entry(cycle).low;
    const addresses = [0, 1, 2, 3].map(
        depth => hex(states.returns.entry(cycle, (top + RING - depth) % RING).low));
    return [html('h3', {}, 'Return stack, from the top'), html('code', {}, addresses.join(' '))];
}

function predictorPanel(cycle) {
    const {predictor, pht_entries: counters, btb_entries: targets} = run.machine;
    const parts =
        [html('h3', {}, `Recent branches, with predictor=${predictor}`), describeBranches(cycle)];
    if (states.history)
        parts.push(
            html('h3', {}, 'History'),
            html('code', {},
                 states.history.entry(cycle).low.toString(2).padStart(Math.log2(counters), '0')));
    if (states.counters)
        parts.push(...describeLatest(`Counters that changed last, of ${withCommas(counters)}`,
                                     states.counters, cycle, ['value', ''], counterCells));
    if (states.targets)
        parts.push(...describeLatest(`Targets that changed last, of ${withCommas(targets)}`,
                                     states.targets, cycle, ['tag', 'kind', 'target'], targetCells),
                   ...describeReturns(cycle));
    return parts;
}
