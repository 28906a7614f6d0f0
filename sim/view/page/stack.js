// The calls in progress, the innermost first, each with the words of its frame.

const MOST_FRAMES = 24, MOST_FRAME_WORDS = 16, WORD_BYTES = 8;

const callAt = cycle => calls[states.call.entry(cycle).low];

/** The frame reaches from `sp` up to where sp was when the call began. */
function frameWords(call, sp, cycle) {
    const saves = new Map((savesByCall.get(call.id) ?? [])
                              .filter(save => save.cycle <= cycle && save.address >= sp)
                              .map(save => [save.address, REGISTER_NAMES[save.number]]));
    const {high} = states.registers.entry(cycle, SP);
    const count = Math.floor((call.sp - sp) / WORD_BYTES);
    const lowest =
        Array.from({length: Math.min(count, MOST_FRAME_WORDS)}, (_, i) => sp + i * WORD_BYTES);
    const addresses = [...new Set([...lowest, ...saves.keys()])].sort((a, b) => a - b);
    const rows = addresses.map(address => {
        const word = states.stack.at(cycle).get(address);
        const isOwn = word && word.cycle >= call.start;
        return tableRow(isOwn && isFresh(word, cycle) ? 'fresh' : '',
                        span('faint', hex64({low: address, high})),
                        span('faint', `sp+${address - sp}`),
                        isOwn ? valueText(word) : span('faint', '·'),
                        saves.has(address) ? span('bypass', `saved ${saves.get(address)}`) : '');
    });
    const rest = count - rows.length;
    return [
        html('table', {}, rows), rest > 0 ? remark(`and ${withCommas(rest)} more words`) : null
    ];
}

function drawFrame(call, sp, cycle, isRunning) {
    const hasFrame = call.sp != NONE && call.sp >= sp;
    const facts = [texts[call.site], hasFrame ? `${withCommas(call.sp - sp)} bytes` : ''];
    return html('div', {class: isRunning ? 'frame running' : 'frame'},
                html('b', {}, texts[call.name]), ' ',
                span('faint', facts.filter(Boolean).join(', ')),
                hasFrame ? frameWords(call, sp, cycle) : null);
}

function stackPanel(cycle) {
    const frames = [];
    let call = callAt(cycle), sp = states.registers.entry(cycle, SP).low;
    for (; call && frames.length < MOST_FRAMES; sp = call.sp, call = calls[call.caller])
        frames.push(drawFrame(call, sp, cycle, !frames.length));
    return call ? [...frames, remark('The outer calls are left out.')] : frames;
}
