// Real processes: four logins and their party's, which are killed at random moments.
#include "arpg/io/builtin.h"
#include "arpg/io/file.h"
#include "net/logins.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

SUITE(party_kills);

enum { KILLS_A_TEST = 50, PARTY = MAX_PLAYERS };

// What a login has seen, in memory that the test shares.
typedef struct Report {
    atomic_llong tick;
    atomic_llong most_lost; // ticks, in one step back
    atomic_int snapshots, resyncs;
    atomic_bool has_ended;
} Report;

static Report *reports;
static pid_t logins[MAX_PLAYERS];
static Random dice;

static double seconds(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void report(Report *own, const Guest *guest, ClientNews news) {
    const int64_t tick = guest->match.run ? match_world(&guest->match)->tick : own->tick;
    if (own->tick - tick > own->most_lost)
        own->most_lost = own->tick - tick;
    own->tick = tick;
    own->snapshots += news.has_jumped;
    own->resyncs |= guest->client.resyncs;
    own->has_ended |= guest->client.state == CLIENT_ENDED;
}

// It ends by itself if the test does.
static void log_in(int number, Channel channel) {
    const pid_t test = getpid();
    Random random = {random_next(&dice)};
    logins[number] = fork();
    cr_assert_geq(logins[number], 0);
    if (logins[number])
        return;
    Guest guest = {0};
    guest_join(&guest, GUEST_NAMES[number], channel, seconds());
    while (getppid() == test) {
        if (!random_between(&random, 0, 9))
            guest_press_at_random(&guest, &random);
        report(&reports[number], &guest, guest_work(&guest, seconds()));
        poll(NULL, 0, 10);
    }
    _exit(0);
}

static void kill_login(int number) {
    kill(logins[number], SIGKILL);
    waitpid(logins[number], NULL, 0);
}

// The process holds its lock for as long as it lives.
static bool party_lives(void) {
    const int lock = open(scratch_path("host/parties/TEST/" PARTY_LOCK), O_RDONLY);
    const bool is_held = flock(lock, LOCK_SH | LOCK_NB) != 0;
    close(lock);
    return is_held;
}

static void wait_until_playing(int number, int snapshots_before) {
    const Report *own = &reports[number];
    int64_t first = INT64_MAX;
    while (own->tick <= first) {
        cr_assert_not(own->has_ended);
        if (first == INT64_MAX && own->snapshots > snapshots_before)
            first = own->tick;
        poll(NULL, 0, 2);
    }
}

static void kill_one(int victim) {
    int before[MAX_PLAYERS];
    if (victim != PARTY)
        kill_login(victim);
    for (int number = 0; number < MAX_PLAYERS; number++)
        before[number] = reports[number].snapshots;
    if (victim == PARTY) {
        const long party =
            strtol(scratch_read(scratch_path("host/parties/TEST/" PARTY_LOCK))->data, NULL, 10);
        cr_assert(party > 1 && party_lives() && kill((pid_t)party, SIGKILL) == 0);
    } else {
        log_in(victim, (Channel){0});
    }
    for (int number = 0; number < MAX_PLAYERS; number++)
        if (victim == PARTY || victim == number)
            wait_until_playing(number, before[number]);
}

static void found(const char *level, uint64_t seed) {
    const Login founder = guest_login(GUEST_NAMES[0]);
    Problems problems = {0};
    Channel channel = {0};
    Run *run = party_run(level, seed);
    cr_assert(party_process_found(&founder, &CODE, run, PARTY_RECORDING, &channel, &problems));
    run_free(run);
    for (int number = 0; number < MAX_PLAYERS; number++) {
        log_in(number, channel);
        channel_close(&channel);
        wait_until_playing(number, 0);
    }
}

static void kill_at_random(const char *level, uint64_t seed) {
    reports = mmap(NULL, MAX_PLAYERS * sizeof *reports, PROT_READ | PROT_WRITE,
                   MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    dice = (Random){seed};
    found(level, seed);
    for (int kills = 0; kills < KILLS_A_TEST; kills++) {
        // Now and then more than a second is played, or else less could not help being lost.
        const bool is_long = kills % 25 == 10;
        for (const int64_t until = reports->tick + (is_long ? 150 : 0); reports->tick < until;)
            poll(NULL, 0, 10);
        poll(NULL, 0, random_between(&dice, 0, 100));
        kill_one(is_long ? PARTY : int_min(random_between(&dice, 0, 2 * MAX_PLAYERS - 1), PARTY));
    }
    for (int number = 0; number < MAX_PLAYERS; number++) {
        kill_login(number);
        cr_expect_leq(reports[number].most_lost, DEFAULT_TICK_RATE);
        cr_expect_eq(reports[number].resyncs, 0);
    }
    while (party_lives())
        poll(NULL, 0, 5);
    cr_assert_not(file_exists(scratch_path("host/parties/TEST/" PARTY_SOCKET)));
    cr_assert_geq(party_verify_recording(level, seed), reports->tick);
}

Test(party_kills, with_every_kind_of_body) {
    kill_at_random(EVERY_KIND_LEVEL, 1);
}

Test(party_kills, with_every_kind_of_body_and_another_seed) {
    kill_at_random(EVERY_KIND_LEVEL, 2);
}

Test(party_kills, in_the_quest) {
    kill_at_random(BUILTIN_QUEST, 3);
}

Test(party_kills, in_the_dungeon) {
    kill_at_random(BUILTIN_DUNGEON, 4);
}
