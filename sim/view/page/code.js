// The source beside the disassembly, both at the instruction that the cursor follows.

// Each shows this many lines on either side of the current one, so a huge one stays quick.
const LISTING_REACH = 200;

const sitesByFunction = groupBy([...sites].sort((a, b) => a.pc - b.pc), site => site.function);
const sitesByLine = groupBy(sites, site => `${site.file}:${site.line}`);

class Listing {
    constructor(box) {
        this.box = box;
        this.subject = null;
        this.first = 0;
    }

    /** Returns the lines' elements, which start with that of `items[this.first]`. */
    show(items, current, makeLine) {
        const {box} = this;
        if (items != this.subject || !box.children[current - this.first]) {
            this.subject = items;
            this.first = Math.max(0, current - LISTING_REACH);
            box.replaceChildren(...items.slice(this.first, current + LISTING_REACH)
                                    .map((item, i) => makeLine(item, this.first + i)));
        }
        const lines = [...box.children], line = lines[current - this.first];
        lines.forEach(other => other.classList.toggle('current', other == line));
        const place = line.offsetTop - box.scrollTop, margin = 2 * line.offsetHeight;
        if (place < margin || place > box.clientHeight - 2 * margin)
            box.scrollTop = line.offsetTop - box.clientHeight / 3;
        return lines;
    }

    showNothing(reason) {
        this.subject = null;
        this.box.replaceChildren(html('p', {class: 'faint', style: 'margin: 8px'}, reason));
    }
}

const sourceListing = new Listing(byId('source'));
const disassemblyListing = new Listing(byId('disassembly'));

function codeLine(lineSites, ...children) {
    const line = html('div', {class: 'line'}, ...children);
    line.onclick = () => goToSites(lineSites);
    return line;
}

function showSource(site) {
    const path = texts[site.file], source = sources[path];
    byId('file').textContent = path ? `${path.split('/').pop()}:${site.line}` : 'source';
    if (source?.lines[site.line - source.first] === undefined)
        return sourceListing.showNothing(path ? 'Its file could not be read.'
                                              : 'This code has no line numbers.');
    sourceListing.show(source.lines, site.line - source.first, (text, index) => {
        const number = source.first + index;
        return codeLine(sitesByLine.get(`${site.file}:${number}`) ?? [], span('number', number),
                        text);
    });
}

function showDisassembly(site, cycle) {
    const listed = sitesByFunction.get(site.function);
    const lanes =
        new Map(passagesIn(cycle).reverse().map(passage => [passage.site, laneOf(passage, cycle)]));
    byId('function').textContent = texts[site.function] || 'disassembly';
    const lines = disassemblyListing.show(
        listed, listed.indexOf(site),
        other => codeLine([other], span('badge'), span('number', digits(other.pc, 8).slice(-4)),
                          texts[other.text]));
    lines.forEach((line, i) => {
        const other = listed[disassemblyListing.first + i], lane = lanes.get(other.id);
        const badge = line.firstChild;
        line.classList.toggle('related',
                              site.line && other.line == site.line && other.file == site.file);
        if (badge.textContent == (lane?.mark ?? '')) return;
        badge.textContent = lane?.mark ?? '';
        badge.style.background = lane?.colour ?? '';
    });
}

views.push(cycle => {
    const followed = followedPassage();
    if (!followed) return;
    showSource(siteOf(followed));
    showDisassembly(siteOf(followed), cycle);
});
