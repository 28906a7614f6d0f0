// The TLBs: each valid entry, with its page and rights.

const NO_PAGE = 0xffffffff;

const letters = (bits, names) => [...names].filter((_, bit) => bits >> bit & 1).join('');

function tlbRow(tag, page, cycle) {
    const isPaged = page.high >> 16 & 1, isForMachine = page.high >> 24 & 1;
    return tableRow(isFresh(tag, cycle) || isFresh(page, cycle) ? 'fresh' : '', tag.index,
                    hex64(tag), hex(page.low),
                    isPaged        ? letters(page.high, 'VRWXUGAD')
                    : isForMachine ? 'M mode'
                                   : 'not paged',
                    letters(page.high >> 8, 'RWX'));
}

function describeTlb(title, tags, pages, cycle) {
    const count = run.machine.tlb_entries;
    const rows = Array.from({length: count}, (_, index) => ({...tags.entry(cycle, index), index}))
                     .filter(tag => tag.low != NO_PAGE)
                     .map(tag => tlbRow(tag, pages.entry(cycle, tag.index), cycle));
    return [
        html('h3', {}, `${title}: ${rows.length} of ${count} entries`),
        rows.length ? table(['index', 'virtual', 'physical', 'page', 'PMP'], rows)
                    : remark('It is empty.'),
    ];
}

function tlbsPanel(cycle) {
    return [
        ...describeTlb('Data', states.dtlb, states.dtlb_pages, cycle),
        ...describeTlb('Instructions', states.itlb, states.itlb_pages, cycle),
    ];
}
