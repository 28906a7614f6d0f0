# `tandem grade` on classes with every kind of bad submission.

right='li a7, 5; ecall; add a0, a0, a0; li a7, 1; ecall'

# assignment [KEYS [TEST-KEYS]]: doubles a number.
assignment() {
    mkdir -p lab
    cat >lab/check.json <<END
{"version": 1, "files": ["double.s"], ${1-}
 "tests": [{"name": "doubles", "points": 2.5, "input": "21\n", "output": "42\n" ${2-}}]}
END
}

# submit NAME TEXT
submit() {
    mkdir -p "class/$1"
    printf '%s\n' "$2" >"class/$1/double.s"
}

test_each_failure_costs_only_its_own_marks() {
    assignment '"max_cycles": 500000, "output_bytes": 500,' ', "cycles": 5000, "convention": true'
    submit right "$right"
    submit wrong 'li a0, 41; li a7, 1; ecall'
    submit status "$right; li a0, 123; li a7, 93; ecall"
    submit hangs '1: addi t0, t0, 1; j 1b'
    submit crashes 'ld a0, 0(zero)'
    submit typo 'lii a0, 1'
    submit floods "1: li a0, 'x'; li a7, 11; ecall; j 1b"
    submit breaks "main: li s1, 1; ret"
    submit slow "li t0, 9000; 1: addi t0, t0, -1; bnez t0, 1b; csrwi mcycle, 0; $right"
    mkdir class/empty
    expect_status 1 tandem grade lab class --csv marks.csv --jobs 2
    expect_in marks.csv '^submission,score,max_score,"doubles","doubles: cycles","doubles: reason"$' \
        '^"right",2.5,2.5,2.5,[0-9]+,""$' '^"wrong",0,.* is ""41"", not ""42"""$' \
        '^"status",0,.*exits with 123, not 0' '^"hangs",0,.*does not end' '^"crashes",0,.*it crashes' \
        '^"typo",0,.*does not build' '^"floods",0,.*prints over 500 bytes' \
        '^"breaks",0,.*calling convention' '^"slow",0,.*over the budget of 5,000' \
        '^"empty",0,.*double.s is missing'
    expect_in stdout 'double.s:1: Error: unrecognized opcode'
}

test_time_limit_covers_the_assembler() {
    assignment '"seconds": 1,'
    submit endless $'.rept 50000\n.rept 50000\n.set x, 1\n.endr\n.endr'
    expect_status 1 tandem grade lab class
    expect_in stdout 'takes over 1 s'
}

test_solutions_are_out_of_reach() {
    assignment
    echo "$right # secret" >lab/solution.s
    submit include ".include \"$PWD/lab/solution.s\""
    submit incbin ".data; .incbin \"$PWD/lab/check.json\"; .text; $right"
    submit neighbour ".include \"$PWD/class/right/double.s\""
    submit repository ".data; .incbin \"$ROOT/labs/solutions/2-stack-frames/frames.s\"; .text; $right"
    submit right "$right"
    mkdir class/link
    ln -s "$PWD/lab/solution.s" class/link/double.s
    for name in include incbin neighbour repository link; do
        expect_equal "$(tandem run -q "class/$name/double.s" <<<21)" 42
    done
    expect_status 1 tandem grade lab class --csv marks.csv
    expect_equal "$(grep -c 'does not build' marks.csv)" 4
    expect_in marks.csv '^"link",0,.*not a link' '^"right",2.5'
}

test_c_includes_neither_solution_nor_driver() {
    mkdir -p lab class/{solution,driver,header}
    echo '{"version": 1, "files": ["f.c"], "headers": ["f.h"],
           "tests": [{"name": "f", "drivers": ["main.c"], "status": 7}]}' >lab/check.json
    echo 'int f(void); int main(void) { return f(); }' >lab/main.c
    echo '#define SEVEN 7' >lab/f.h
    echo 'int f(void) { return 7; }' >lab/solution.c
    echo "#include \"$PWD/lab/solution.c\"" >class/solution/f.c
    printf '#define main other\n#include "main.c"\nint f(void) { return 7; }' >class/driver/f.c
    printf '#include "f.h"\nint f(void) { return SEVEN; }' >class/header/f.c
    expect_status 1 tandem grade lab class
    expect_in stdout '^header: 1 of 1' 'solution.c: No such file' 'main.c: No such file'
}

test_no_grading_without_the_sandbox() {
    assignment
    submit right "$right"
    echo earlier >marks.csv
    mkdir tools
    expect_status 125 env PATH="$PWD/tools" "$ROOT/build/tandem" grade lab class --csv marks.csv
    expect_in stderr 'cannot start bwrap.*nothing is graded'
    printf '#!/bin/sh\necho "bwrap: No permissions to create new namespace" >&2; exit 1' >tools/bwrap
    chmod +x tools/bwrap
    expect_status 125 env PATH="$PWD/tools:$PATH" tandem grade lab class --csv marks.csv
    expect_in stderr 'No permissions to create new namespace'
    expect_equal "$(<marks.csv)" earlier
}

test_files_as_students_hand_them_in() {
    assignment
    mkdir -p 'class/Zoë Ng/lab 1' 'class/Zoë Ng/__MACOSX' class/twice/{a,b}
    printf '\xef\xbb\xbf# lab\r\n%s' "$right" >'class/Zoë Ng/lab 1/Double.S'
    echo junk >'class/Zoë Ng/__MACOSX/double.s'
    echo "$right" | tee class/twice/{a,b}/double.s >class/ada_1234.s
    touch class/late.zip
    expect_status 1 tandem grade lab class
    expect_in stdout '^Zoë Ng: 2.5 of' '^ada_1234.s: 2.5 of' 'there are 2 of double.s'
    expect_in stderr 'late.zip is left out'
}

test_names_and_output_stay_text() {
    assignment
    submit '=1+1,"x"' "$right"
    submit bytes 'la a0, 1f; li a7, 4; ecall; .data; 1: .string "\033[2J\377<b>"'
    expect_status 1 tandem grade lab class --csv marks.csv --gradescope out
    expect_in marks.csv "^\"'=1\+1,\"\"x\"\"\",2.5,"
    expect_in stdout '"\?\[2J\?<b>"'
    expect_equal "$(jq -c '[.score + 0, .test_output_format]' out/bytes/results.json)" '[0,"text"]'
}

test_gradescope_for_one_submission() {
    assignment '' ', "hidden": true'
    submit right "$right"
    expect_status 0 tandem grade lab --submission class/right --gradescope results
    expect_equal "$(jq -c '[.score, (.tests[] | .name, .score, .max_score, .status, .visibility)]' \
        results/results.json)" '[2.5,"doubles",2.5,2.5,"passed","after_published"]'
}

test_shards_split_a_class() {
    assignment
    for name in a b c; do submit $name "$right"; done
    expect_status 0 tandem grade lab class --shard 1/2 --csv marks.csv
    expect_equal "$(cut -d, -f1 marks.csv | xargs)" 'submission a c'
}

refuses() {
    assignment "$1" "$2"
    expect_status 125 tandem grade lab class
    expect_in stderr "$3"
}

test_a_wrong_assignment_is_refused() {
    submit right "$right"
    refuses '' ', "cylces": 5' 'test 1: .*cylces'
    refuses '' ', "drivers": ["main.c"]' 'put that file in lab'
    refuses '' ', "drivers": ["../main.c"]' 'plain name'
    refuses '' ', "options": "-O2"' 'list of strings'
    refuses '' ', "options": ["--config=huge"]' 'huge'
    refuses '"seconds": 0,' '' '"seconds" must be from 1'
    refuses '' ', "cycles": "5"' '"cycles" has the wrong type'
    refuses 'oops' '' 'check.json:1: '
    expect_status 125 tandem grade class
    expect_in stderr 'no check.json'
}
