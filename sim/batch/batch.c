#include "sim/batch/batch.h"

#include "sim/batch/junit.h"
#include "sim/support/files.h"
#include "sim/support/process.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// Jobs may finish this far ahead of the one whose result is to be shown next.
enum { MOST_JOBS = 1024, WINDOW = 4 * MOST_JOBS };

enum { SHARD = FIRST_LONG_OPTION, JUNIT };

static void parse_shard(batch_options_t *options, const char *text) {
    const char *slash = strchr(text, '/');
    if (!slash) refuse("--shard cannot be '%s'; write I/N, such as 1/4", text);
    options->shards = parse_count("the N of --shard", slash + 1, 1, UINT32_MAX);
    options->shard = parse_count("the I of --shard", phrase("%.*s", (int)(slash - text), text).text,
                                 1, options->shards);
}

static uint64_t usable_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) ? 1 : (uint64_t)CPU_COUNT(&cores);
}

static error_t parse_option(int key, char *value, struct argp_state *state) {
    batch_options_t *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        *options = (batch_options_t){.jobs = usable_cores(), .shard = 1, .shards = 1};
        return 0;
    case 'j': options->jobs = parse_count("--jobs", value, 1, MOST_JOBS); break;
    case SHARD: parse_shard(options, value); break;
    case JUNIT: options->junit = value; break;
    default: return ARGP_ERR_UNKNOWN;
    }
    options->given = true;
    return 0;
}

static const struct argp_option batch_options[] = {
    {"jobs", 'j', "N", 0, "run N at a time (one for each core)", 0},
    {"shard", SHARD, "I/N", 0, "run only every Nth, starting with the Ith; I counts from 1", 0},
    {"junit", JUNIT, "FILE", 0, "write the results as JUnit XML", 0},
    {0},
};

const struct argp batch_argp = {.options = batch_options, .parser = parse_option};

typedef struct {
    pid_t process; // zero once it has ended
    int status;
    double seconds; // of its start, then of its length
} job_t;

typedef struct {
    const batch_t *batch;
    const batch_options_t *options;
    const char *logs; // how the names of the jobs' output files begin
    job_t jobs[WINDOW];
    size_t started, running, shown, failed; // counted within the shard
    int status;
    junit_t junit;
} pool_t;

static size_t index_of(const pool_t *pool, size_t turn) {
    return turn * pool->options->shards + pool->options->shard - 1;
}

static phrase_t log_path(const pool_t *pool, size_t turn, const char *stream) {
    return phrase("%s-%zu.%s", pool->logs, turn, stream);
}

static void start_job(pool_t *pool) {
    size_t turn = pool->started++;
    fflush(NULL);
    pid_t process = fork();
    if (process < 0) refuse("cannot start a job (%s); use fewer --jobs", strerror(errno));
    if (process == 0) {
        if (!freopen("/dev/null", "r", stdin) ||
            !freopen(log_path(pool, turn, "out").text, "w", stdout) ||
            !freopen(log_path(pool, turn, "err").text, "w", stderr))
            exit(STATUS_REFUSED);
        setvbuf(stderr, NULL, _IOLBF, 0);
        exit(pool->batch->run(pool->batch->context, index_of(pool, turn)));
    }
    pool->jobs[turn % WINDOW] = (job_t){.process = process, .seconds = seconds_now()};
    pool->running++;
}

static void await_job(pool_t *pool) {
    for (size_t turn = pool->shown; stop_signal() && turn < pool->started; turn++)
        if (pool->jobs[turn % WINDOW].process)
            kill(pool->jobs[turn % WINDOW].process, stop_signal());

    int status = 0;
    pid_t ended = wait(&status);
    for (size_t turn = pool->shown; turn < pool->started; turn++) {
        job_t *job = &pool->jobs[turn % WINDOW];
        if (job->process == ended) {
            *job = (job_t){
                .status =
                    WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNAL + WTERMSIG(status),
                .seconds = seconds_now() - job->seconds,
            };
            pool->running--;
        }
    }
}

static void show_result(pool_t *pool) {
    size_t turn = pool->shown++;
    const job_t *job = &pool->jobs[turn % WINDOW];
    phrase_t name = pool->batch->name(pool->batch->context, index_of(pool, turn));
    phrase_t output = log_path(pool, turn, "out"), messages = log_path(pool, turn, "err");

    print_file(output.text, stdout);
    if (job->status) {
        fprintf(stderr, "FAIL  %s (status %d)\n", name.text, job->status);
        print_file(messages.text, stderr);
        if (!pool->failed++) pool->status = job->status;
    } else {
        fprintf(stderr, "pass  %s\n", name.text);
    }
    if (pool->options->junit)
        junit_add(&pool->junit, &(junit_case_t){name.text, job->status, job->seconds, output.text,
                                                messages.text});
    unlink(output.text);
    unlink(messages.text);
}

static bool has_job_to_start(const pool_t *pool) {
    return index_of(pool, pool->started) < pool->batch->count && !stop_signal();
}

int batch_run(const batch_t *batch, const batch_options_t *options) {
    static pool_t pool;
    pool = (pool_t){.batch = batch, .options = options, .logs = scratch_path("job")};
    output_t junit = {0};
    if (options->junit) {
        junit = output_open(options->junit);
        pool.junit = junit_start(batch->title);
    }

    while (pool.shown < pool.started || has_job_to_start(&pool)) {
        if (has_job_to_start(&pool) && pool.running < options->jobs &&
            pool.started - pool.shown < WINDOW)
            start_job(&pool);
        else if (!pool.jobs[pool.shown % WINDOW].process)
            show_result(&pool);
        else
            await_job(&pool);
    }

    if (options->junit) {
        junit_finish(&pool.junit, junit.stream);
        output_close(&junit);
    }
    fprintf(stderr, "%zu passed, %zu failed\n", pool.shown - pool.failed, pool.failed);
    return stop_signal() ? STATUS_SIGNAL + stop_signal() : pool.status;
}
