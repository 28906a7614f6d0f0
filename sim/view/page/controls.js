// The heading, the tabs, the keys and the buttons. This script comes last, and starts the page.

const PLAY_MILLISECONDS = 400, BOOKMARK_MILLISECONDS = 300;

const PANELS = {
    Registers: registersPanel,
    Stack: stackPanel,
    Caches: cachesPanel,
    Predictor: predictorPanel,
    CPI: cpiPanel,
    Console: consolePanel,
    ...(states.dtlb && {TLBs: tlbsPanel}),
    ...(run.mismatch && {Mismatch: mismatchPanel}),
};
const panelNames = Object.keys(PANELS);
let openPanel = 'Registers', player = 0, bookmarker = 0;

function showPanel(name) {
    openPanel = name;
    byId('panel').scrollTop = 0;
    redraw();
}

function togglePlay() {
    clearInterval(player);
    player = player ? 0
                    : setInterval(
                          () => cursor.cycle < endCycle - 1 ? goTo(cursor.cycle + 1) : togglePlay(),
                          PLAY_MILLISECONDS);
    byId('play').textContent = player ? 'Pause' : 'Play';
}

const stepBy = count =>
    goTo(cursor.cycle + count, cursor.chosen?.end > cursor.cycle + count ? cursor.chosen : null);

const KEYS = {
    ArrowLeft: event => stepBy(event.shiftKey ? -10 : -1),
    ArrowRight: event => stepBy(event.shiftKey ? 10 : 1),
    ArrowUp: () => goToRetirement(-1),
    ArrowDown: () => goToRetirement(1),
    PageUp: () => stepBy(-100),
    PageDown: () => stepBy(100),
    Home: () => goTo(firstCycle),
    End: () => goTo(endCycle),
    p: () => goToEvent(-1),
    n: () => goToEvent(1),
    ' ': togglePlay,
    '?': () => byId('help').showModal(),
    ...Object.fromEntries(panelNames.map((name, i) => [i + 1, () => showPanel(name)])),
};

const BUTTON_KEYS = {
    'previous-event': 'p',
    back: 'ArrowLeft',
    forward: 'ArrowRight',
    'next-event': 'n',
    play: ' ',
    'show-help': '?'
};

function connectControls() {
    document.onkeydown = event => {
        const isForOthers = event.ctrlKey || event.metaKey || event.altKey ||
                            event.target == byId('cycle') || byId('help').open;
        if (isForOthers || !KEYS[event.key]) return;
        event.preventDefault();
        KEYS[event.key](event);
    };
    for (const [id, key] of Object.entries(BUTTON_KEYS)) byId(id).onclick = KEYS[key];
    byId('cycle').onchange = () => {
        goTo(Number(byId('cycle').value));
        byId('cycle').blur();
    };
    for (const name of panelNames)
        byId('tabs').appendChild(html('button', {role: 'tab'}, name)).onclick = () =>
            showPanel(name);
    window.onresize = redraw;
    window.onhashchange = followAddress;
}

function showHeading() {
    const ending = run.stop_reason == 'exit' ? `exit status ${run.guest_status}` : run.stop_reason;
    const isChecked = run.engine == 'lockstep' && !run.mismatch;
    document.title = `${run.program} - Tandem`;
    byId('program').textContent = run.program;
    byId('machine').append(
        ...[run.config, ...run.machine.settings].map(text => html('code', {}, text)),
        ` ${ending} after ${withCommas(run.cycles)} cycles${
            isChecked ? '; RTL and model agree' : ''}`);
    byId('left-out').hidden = !run.window.leftOut;
    byId('left-out').textContent = `This page ${run.window.leftOut}.`;
}

/** An address that ends in #cycle=120&panel=Stack opens there. */
function followAddress() {
    const wanted = new URLSearchParams(location.hash.slice(1));
    openPanel = panelNames.find(name => name == wanted.get('panel')) ??
                (run.mismatch ? 'Mismatch' : openPanel);
    const cycle = parseInt(wanted.get('cycle'));
    goTo(isNaN(cycle) ? run.window.opening : cycle);
}

views.push(cycle => {
    byId('cycle').value = cycle;
    for (const tab of byId('tabs').children)
        tab.setAttribute('aria-selected', tab.textContent == openPanel);
    byId('panel').replaceChildren(...PANELS[openPanel](cycle));
    // Browsers limit how often the address may change.
    clearTimeout(bookmarker);
    bookmarker =
        setTimeout(() => history.replaceState(null, '', `#cycle=${cycle}&panel=${openPanel}`),
                   BOOKMARK_MILLISECONDS);
});

showHeading();
connectControls();
followAddress();
