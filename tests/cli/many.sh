# Many programs in one command.
source "$HERE/common.sh"

# program NAME STATUS: prints its name and exits.
program() {
    main_is "puts(argv[0]); return $2;"
    mv main.c "$1.c"
}

test_results_come_in_order() {
    main_is 'for (volatile int i = 0; i < 20000; i++) {} puts("slow");'
    mv main.c slow.c
    program quick 0
    expect_status 0 tandem run --jobs 2 slow.c quick.c
    expect_equal "$(xargs <stdout)" 'slow quick'
    expect_equal "$(xargs <stderr)" 'pass slow.c pass quick.c 2 passed, 0 failed'
}

test_files_that_each_have_a_main_are_separate() {
    program a 0
    program b 4
    tandem cc a.c -o a.elf
    expect_status 4 tandem run a.c b.c a.elf
    expect_in stderr '^FAIL  b.c \(status 4\)' '^2 passed, 1 failed'
}

test_each_failure_costs_only_itself() {
    program good 0
    program broken undeclared
    program endless '({ for (volatile int i = 0;; i++) {} 0; })'
    expect_status 124 tandem run -j 2 --max-cycles 50k endless.c broken.c absent.elf good.c
    expect_in stderr 'endless.c \(status 124' 'broken.c \(status 125' '^1 passed, 3 failed'
}

test_shards_divide_the_programs() {
    for name in a b c d e; do program $name 0; done
    expect_equal "$(tandem run --engine isa --shard 1/2 ./*.c | xargs)" 'a c e'
    expect_equal "$(tandem run --engine isa --shard 2/2 ./*.c | xargs)" 'b d'
    expect_status 0 tandem run --engine isa --shard 6/6 ./*.c
    expect_in stderr '^0 passed, 0 failed'
}

test_junit_keeps_text_as_text() {
    program good 0
    main_is 'fputs("</a>&é\033\xff]]>", stdout); return 3;'
    mv main.c '<b "&">.c'
    expect_status 3 tandem run --junit results.xml good.c '<b "&">.c'
    query() { xmllint --xpath "string($1)" results.xml; }
    expect_equal "$(query //testsuite/@tests)/$(query //testsuite/@failures)" 2/1
    expect_equal "$(query '//testcase[failure]/@name')" '<b "&">.c'
    expect_equal "$(query '//testcase[failure]/system-out')" '</a>&é\x1b\xff]]>'
}

test_interrupt_stops_every_job() {
    program first 0
    program endless '({ for (volatile int i = 0;; i++) {} 0; })'
    mkfifo console
    tandem run -j 2 --junit results.xml first.c endless.c endless.c first.c >console 2>messages &
    read -r _ <console
    kill -INT $!
    expect_status 130 wait $!
    expect_equal "$(xmllint --xpath 'string(//testcase[not(failure)]/@name)' results.xml)" first.c
}

test_one_file_for_many_runs_is_refused() {
    expect_sentence 125 'each program would write the same file' run -j 2 --stats s.json a.c b.c
}
