// The caches: a map of every line, and the sets around the latest access.

const NO_LINE = 0xffffffff, SETS_AROUND = 2;
const LINE_COLOURS = {
    invalid: '#eceff4',
    clean: '#7fb2e8',
    dirty: '#8257d6'
};
const {cache_ways: ways, cache_line_bytes: lineBytes} = run.machine;

const accesses = completed.filter(passage => passage.address != NONE);

class CacheContents {
    constructor(tags, bytes, dirty, cycle) {
        this.sets = bytes / lineBytes / ways;
        this.tags = tags.at(cycle);
        this.dirty = dirty?.at(cycle);
    }

    setOf(address) {
        return Math.floor(address / lineBytes) % this.sets;
    }

    line(set, way) {
        const index = way * this.sets + set, address = this.tags.get(index)?.low ?? 0;
        const state = address == NO_LINE            ? 'invalid'
                      : this.dirty?.get(index)?.low ? 'dirty'
                                                    : 'clean';
        return {address, state};
    }
}

/** The sets run across in bands, and a set's ways are one above another. */
function drawCacheMap(cache, markedSet) {
    const width = byId('panel').clientWidth - 24,
          across = Math.min(cache.sets, cache.sets > 1024 ? 512 : 128);
    const cell = width / across, tall = Math.min(cell, 10) + 1, band = ways * tall + 2;
    const canvas = html('canvas', {class: 'sets'});
    const pen = startDrawing(canvas, width, cache.sets / across * band);
    const corner = set => [set % across * cell, Math.floor(set / across) * band + 1];
    for (let set = 0; set < cache.sets; set++) {
        const [x, y] = corner(set);
        for (let way = 0; way < ways; way++)
            fillBox(pen, LINE_COLOURS[cache.line(set, way).state], x, y + way * tall,
                    Math.max(cell - 1, 1), tall - 1);
    }
    pen.lineWidth = 2;
    pen.strokeRect(...corner(markedSet), cell - 1, ways * tall - 1);
    return canvas;
}

function setRow(cache, set, address) {
    const cells = Array.from({length: ways}, (_, way) => {
        const line = cache.line(set, way);
        const holdsIt = line.address == address - address % lineBytes;
        return span(holdsIt ? 'fresh' : '', swatch(LINE_COLOURS[line.state]),
                    line.state == 'invalid'
                        ? 'empty'
                        : `${hex(line.address)}${line.state == 'dirty' ? ' dirty' : ''}`);
    });
    return tableRow(set == cache.setOf(address) ? '' : 'faint', set, ...cells);
}

function describeCache(title, cache, address, subject) {
    const heading = html('h3', {}, `${title}: ${cache.sets} sets of ${ways} × ${lineBytes} bytes`);
    if ((address ?? NONE) == NONE) return [heading, drawCacheMap(cache, NaN)];
    const set = cache.setOf(address), tag = Math.floor(address / lineBytes / cache.sets);
    const near = Array.from({length: 2 * SETS_AROUND + 1}, (_, i) => set - SETS_AROUND + i)
                     .filter(other => other >= 0 && other < cache.sets);
    return [
        heading,
        drawCacheMap(cache, set),
        html('p', {}, subject,
             ` ${hex(address)}: tag ${hex(tag)}, set ${set}, offset ${address % lineBytes}`),
        table(['set', ...Array.from({length: ways}, (_, way) => `way ${way}`)],
              near.map(other => setRow(cache, other, address))),
    ];
}

function cachesPanel(cycle) {
    if (!states.dcache)
        return [remark('This pipeline has no caches: its memory answers in one cycle.')];
    const access = accesses[countRetired(accesses, cycle)], followed = followedPassage();
    const subject = (passage, verb) => passage && [html('code', {}, textOf(passage)), verb];
    return [
        ...describeCache(
            'Data', new CacheContents(states.dcache, run.machine.dcache_bytes, states.dirty, cycle),
            access?.address, subject(access, ' is next, at')),
        ...describeCache('Instructions',
                         new CacheContents(states.icache, run.machine.icache_bytes, null, cycle),
                         followed?.codeAddress, subject(followed, ' is at')),
    ];
}
