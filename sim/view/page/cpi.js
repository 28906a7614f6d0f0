// The CPI stack: cycles for each instruction, split by cause.

/** The call in progress, the page and the run, each with its cycles by cause. */
function cpiScopes(cycle) {
    const call = callAt(cycle);
    const start = Math.max(call.start, firstCycle), end = call.end == NONE ? endCycle : call.end;
    const isWhole = call.start != NONE && call.end != NONE;
    const scopes = [
        {
            title:
                `This call of ${texts[call.name]}${isWhole ? '' : ', as far as the page has it'}`,
            heading: 'call',
            counts: countCauses(start, end)
        },
        {title: 'This page', heading: 'page', counts: countCauses(firstCycle, endCycle)},
        {
            title: 'The whole run',
            heading: 'run',
            counts: new Map([['', run.instret], ...Object.entries(run.lost_cycles)])
        },
    ];
    return scopes.filter(({heading}) => heading != 'page' || run.window.leftOut).map(scope => {
        const total = [...scope.counts.values()].reduce((sum, count) => sum + count);
        const retired = scope.counts.get('') ?? 0;
        return {...scope, total, retired, cpi: total / Math.max(retired, 1)};
    });
}

function drawCpiBar({title, counts, total, retired, cpi}, causes, highestCpi) {
    const parts =
        causes.filter(cause => counts.get(cause))
            .map(cause => html('span', {
                     style: `flex: ${counts.get(cause)}; background: ${causeColour(cause)}`,
                     title: causeMeaning(cause),
                 }));
    return [
        html('h3', {},
             `${title}: ${withCommas(total)} cycles, ${withCommas(retired)} instructions, CPI ${
                 cpi.toFixed(3)}`),
        html('div', {class: 'bar', style: `width: ${100 * cpi / highestCpi}%`}, parts),
    ];
}

function cpiPanel(cycle) {
    const scopes = cpiScopes(cycle), lost = run.lost_cycles;
    const causes =
        ['', ...Object.keys(lost).filter(cause => lost[cause]).sort((a, b) => lost[b] - lost[a])];
    const highestCpi = Math.max(...scopes.map(scope => scope.cpi));
    const rows = causes.map(
        cause => tableRow(
            '',
            html('span', {title: causeMeaning(cause)}, swatch(causeColour(cause)),
                 cause || 'retiring'),
            ...scopes.map(({counts, retired}) =>
                              ((counts.get(cause) ?? 0) / Math.max(retired, 1)).toFixed(3))));
    return [
        ...scopes.flatMap(scope => drawCpiBar(scope, causes, highestCpi)),
        html('h3', {}, 'Cycles for each instruction'),
        table(['', ...scopes.map(scope => scope.heading)], rows),
    ];
}
