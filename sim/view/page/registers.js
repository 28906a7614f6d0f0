// The registers and CSRs, as the instructions that have retired left them.

const REGISTER_NAMES = ('zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 ' +
                        's2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6 ' +
                        'ft0 ft1 ft2 ft3 ft4 ft5 ft6 ft7 fs0 fs1 fa0 fa1 fa2 fa3 fa4 fa5 ' +
                        'fa6 fa7 fs2 fs3 fs4 fs5 fs6 fs7 fs8 fs9 fs10 fs11 ft8 ft9 ft10 ft11')
                           .split(' ');
const SP = REGISTER_NAMES.indexOf('sp'), FIRST_F = REGISTER_NAMES.indexOf('ft0');

const CSR_NAME = /^(m(?!ode)|s(?!tack)|fcsr)/, MODES = ['U', 'S', '', 'M'];

function signedDecimal({low, high}) {
    return BigInt.asIntN(64, BigInt(high) << 32n | BigInt(low)).toString();
}

/** Small values are easier to read in decimal. */
function valueText(value) {
    const decimal = signedDecimal(value);
    return decimal.length <= 6 ? decimal : hex64(value);
}

/** A single if the register is NaN-boxed, and else a double. */
function realText({low, high}) {
    const {buffer} = Uint32Array.of(low, high), isSingle = high == 0xffffffff;
    const [real] = isSingle ? new Float32Array(buffer) : new Float64Array(buffer);
    return (Object.is(real, -0) ? '-0' : Number(real.toPrecision(isSingle ? 7 : 12))) +
           (isSingle ? 'f' : '');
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
    const registers = (first, text) =>
        grid(REGISTER_NAMES.slice(first, first + FIRST_F)
                 .map((name, i) => registerCell(name, states.registers.entry(cycle, first + i),
                                                cycle, text)));
    const csrs = Object.keys(states).filter(name => CSR_NAME.test(name));
    const csrText = name => name == 'mcycle' || name == 'minstret' ? signedDecimal : hex64;
    return [
        registers(0, valueText),
        ...states.fcsr ? [html('h3', {}, 'Floating point'), registers(FIRST_F, realText)] : [],
        html('h3', {},
             states.mode ? `CSRs, in ${MODES[states.mode.entry(cycle).low]} mode` : 'CSRs'),
        grid(csrs.map(name => registerCell(name, states[name].entry(cycle), cycle, csrText(name)))),
    ];
}
