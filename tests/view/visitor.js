// Uses a page as a reader would, and replaces it with lines on what was to be seen. browser.sh
// appends this to the page, and ends it with a call of `visit`.

const seen = [];

function press(...keys) {
    for (const key of keys) document.dispatchEvent(new KeyboardEvent('keydown', {key}));
}

function look(label, selector) {
    const text = [...document.querySelectorAll(selector)].map(found => {
        const walker = document.createTreeWalker(found, NodeFilter.SHOW_TEXT), words = [];
        while (walker.nextNode()) words.push(walker.currentNode.textContent);
        return found.value ?? words.join(' ');
    });
    seen.push(`${label}: ${text.join(' | ').replace(/\s+/g, ' ').trim()}`);
}

function pressUntil(key, sentence) {
    for (let tries = 0; tries < 400; tries++) {
        if (document.getElementById('story').textContent.includes(sentence)) return;
        press(key);
    }
    throw new Error(`never saw: ${sentence}`);
}

function lookAround(place) {
    look(`${place} cycle`, '#cycle');
    look(`${place} story`, '#story');
    look(`${place} datapath`, '#datapath');
    look(`${place} code`, '.current');
    document.querySelectorAll('#tabs button').forEach((tab, i) => {
        press(String(i + 1));
        look(`${place} ${tab.textContent}`, '#panel');
    });
}

function visit(...steps) {
    try {
        look('heading', 'h1');
        look('open tab', '#panel h3');
        lookAround('opening');
        steps.forEach(step => step());
        press('Home', 'ArrowLeft');
        lookAround('first');
        press('End', 'ArrowRight');
        lookAround('last');
        seen.push(`images: ${document.images.length}`, `errors: ${errors.length} ${errors}`);
    } catch (error) {
        seen.push(`failed: ${error.stack}`);
    }
    document.documentElement.textContent = `\n${seen.join('\n')}\n`;
}

function toTheLoad() {
    pressUntil('n', 'waits for a5, loaded');
    lookAround('stall');
    press('ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowLeft');
    look('back again', '#cycle');
    pressUntil('ArrowDown', 'retires: a4 = 0x2a');
    press('ArrowRight');
    lookAround('shifted');
    [...document.querySelectorAll('#source .line')]
        .find(line => line.textContent.includes('bnez'))
        .dispatchEvent(new MouseEvent('click'));
    lookAround('branch');
}

function toThePageFault() {
    pressUntil('n', 'misses in the data TLB at 0x40000000');
    lookAround('fault');
}

const errors = [];
window.onerror = message => errors.push(message);
