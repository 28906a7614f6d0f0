// The registers and CSRs, as the instructions that have retired left them.

const REGISTER_NAMES = ('zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 ' +
                        's2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6')
                           .split(' ');
const SP = REGISTER_NAMES.indexOf('sp');

function signedDecimal({low, high}) {
    return BigInt.asIntN(64, BigInt(high) << 32n | BigInt(low)).toString();
}

/** Small values are easier to read in decimal. */
function valueText(value) {
    const decimal = signedDecimal(value);
    return decimal.length <= 6 ? decimal : hex64(value);
}

const isFresh = (value, cycle) => value.cycle == cycle && cycle > firstCycle;

function registerCell(name, value, cycle, text) {
    return html('code', {
        class: isFresh(value, cycle) ? 'fresh' : '',
        title: `${hex64(value)} = ${signedDecimal(value)}`
    },
                span('faint', name), text(value));
}

function registersPanel(cycle) {
    const grid = cells => html('div', {class: 'registers'}, cells);
    const csrs = Object.keys(states).filter(name => name.startsWith('m'));
    const csrText = name => name == 'mcycle' || name == 'minstret' ? signedDecimal : hex64;
    return [
        grid(
            REGISTER_NAMES.map((name, number) => registerCell(
                                   name, states.registers.entry(cycle, number), cycle, valueText))),
        html('h3', {}, 'CSRs'),
        grid(csrs.map(name => registerCell(name, states[name].entry(cycle), cycle, csrText(name)))),
    ];
}
