# What the command says about itself: the help, the manual page and completion.
source "$HERE/common.sh"

commands() {
    tandem --help | awk '/^  [a-z]/ { print $1 }'
}

# offered WORD...: the completions of the last word, on one line.
offered() {
    tandem --complete "$@" | cut -f 1 | xargs
}

test_version() {
    tandem --version >version
    expect_in version '^tandem [0-9]+\.[0-9]+\.[0-9]+$'
    expect_in "$ROOT/CHANGELOG.md" "^## $(cut -d ' ' -f 2 version)"
    tandem run --version | cmp - version
    expect_status 125 bash -c 'tandem --version >/dev/full'
}

test_every_option_is_in_the_help_and_the_manual() {
    tandem --manual | groff -man -ww -Tascii -P-cbou >manual 2>warnings
    expect_equal "$(cat warnings)" ''
    for command in $(commands); do
        tandem "$command" --help >help
        expect_in help "^Usage: tandem $command" "^  tandem $command "
        tandem help "$command" | cmp - help
        tandem "$command" -h | cmp - help
        expect_equal "$(awk 'length > 80' help)" ''
        for option in $(offered "$command" --); do
            [[ $option != --help ]] || continue
            expect_in help "^  (-., )?$option\b"
            expect_in manual "^ +(-., )?$option\b"
        done
    done
}

test_examples_work() {
    cp "$EXAMPLES/hello.c" .
    cp -r "$ROOT/labs/1-return-values" assignment
    cp "$ROOT"/labs/solutions/1-return-values/* assignment
    mkdir class
    cp -r assignment class/first
    for command in $(commands); do
        tandem "$command" --help | sed -n '/^Examples:/,/^$/s/^  //p'
    done >examples
    # These need a board, a kernel or a debugger.
    grep -vE -e '--gdb|--kernel|--jtag' examples | awk '!/^tandem load/ || /--image/' | bash -ex
}

# The choices that an option shows are those that its refusal lists.
test_choices_are_complete() {
    for words in 'run --engine' 'run --config' 'run --board' 'config --format'; do
        read -r command option <<<"$words"
        expect_status 125 tandem "$command" "$option" other
        expect_equal "$(offered "$command" "$option" '')" "$(sed 's/.*one of: //; s/,//g' stderr)"
    done
}

test_completions() {
    expect_equal "$(offered v)" 'view verilate'
    expect_equal "$(offered run --max)" --max-cycles
    expect_equal "$(offered run --engine=t)" --engine=timing
    expect_equal "$(offered run --set predi)" predictor=
    expect_equal "$(offered sweep --set predictor=none,g)" predictor=none,gshare
    expect_equal "$(offered sweep --config fast,t)" fast,tiny
    expect_equal "$(offered view -o '')" '<file>'
    expect_equal "$(offered run --rtl '')" '<folder>'
    expect_equal "$(offered run --max-cycles '')" ''
    expect_equal "$(offered run --stats --engine '')" '<file>'
    expect_equal "$(offered run x.c -- --e)" '<file>'
}

test_tab_in_bash() {
    touch program.c
    cat >keys <<'END'
spawn bash --norc
send "source \"\$ROOT/sim/cli/shells/tandem.bash\"\r"
send "tandem ru\t--eng\tti\t--set=predi\tgs\tprog\t\001echo >typed \r"
send "exit\r"
expect eof
END
    TERM=xterm HISTFILE='' expect keys
    expect_equal "$(cat typed)" 'tandem run --engine timing --set=predictor=gshare program.c'
}
