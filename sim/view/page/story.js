// What happens in the cursor's cycle, in sentences.

function sentence(heading, style, passage, text) {
    const subject = passage ? [html('code', {}, textOf(passage)), ' '] : [];
    return html('p', {}, html('b', {class: style}, heading), subject, `${text}.`);
}

function outcomeText(passage) {
    const effect = texts[passage.effect];
    if (passage.fate == Fate.unfinished) return 'is still in flight at the end of the page';
    if (passage.fate == Fate.dropped) return `is ${effect}`;
    const when = passage.retired == cursor.cycle ? '' : ` in cycle ${passage.retired}`;
    const late = passage.written == NONE ? '' : `, written in cycle ${passage.written}`;
    return passage.fate == Fate.trapped ? `does not retire${when}: ${effect}`
                                        : `retires${when}${effect ? `: ${effect}` : ''}${late}`;
}

function retirementSentence(cycle) {
    const cause = texts[cycleRow(cycle).cause];
    if (cause)
        return sentence('lost', 'faint', null,
                        `Nothing retires, because ${causeMeaning(cause)} (${cause})`);
    const passage = completed[countRetired(completed, cycle)];
    return sentence('done', '', passage, outcomeText(passage));
}

views.push(cycle => {
    const told = notesIn(cycle).map(note => {
        const kind = NOTE_KINDS[note.kind];
        return sentence(kind, kind, passages[note.passage], texts[note.text]);
    });
    if (run.mismatch?.cycle == cycle)
        told.unshift(
            sentence('differs', 'flush', null,
                     'The RTL departs from the model in this cycle. The diagram shows the model'));
    if (cursor.chosen) told.push(sentence('chosen', '', cursor.chosen, outcomeText(cursor.chosen)));
    byId('story').replaceChildren(...told, retirementSentence(cycle));
});

function mismatchPanel() {
    const {cycle, differences, stages} = run.mismatch;
    const rows = list =>
        list.map(([what, model, rtl]) => tableRow(model == rtl ? '' : 'differs', what, model, rtl));
    return [
        html('h3', {}, `What differs in cycle ${cycle}; all cycles before it agree`),
        table(['', 'model', 'RTL'], rows(differences)),
        html('h3', {}, 'Both pipelines in that cycle'),
        table(['', 'model', 'RTL'], rows(stages)),
    ];
}

function consolePanel(cycle) {
    const bytes = new Uint8Array([...states.console.at(cycle).values()].map(change => change.low));
    return bytes.length ? [html('pre', {}, new TextDecoder().decode(bytes))]
                        : [remark('The program has printed nothing so far on this page.')];
}
