// Counts the instructions of a load, and of the first save after it, on each part in the manual.
//
// A load is slowest when its chapter is full. So each round saves until a new chapter would begin,
// and counts there. It needs a micro:bit that has been given 1 MiB of RAM.
#include <stdbool.h>
#include <string.h>

#include "dice.h"
#include "stopwatch.h"

static const struct part {
    const char *load, *first_save;
    uint32_t page_size, page_count, write_size, erased_byte;
    bool blank_faults;
} PARTS[] = {
#define NAMES(part) "load:" part, "first_save:" part
    {NAMES("nRF51"), 1024, 8, 4, 0xFF, false},     {NAMES("STM32G0"), 2048, 4, 8, 0xFF, false},
    {NAMES("STM32F7"), 262144, 2, 4, 0xFF, false}, {NAMES("STM32H7"), 131072, 2, 32, 0xFF, false},
    {NAMES("STM32L0"), 128, 64, 4, 0, false},      {NAMES("LPC55"), 512, 128, 512, 0, true},
    {NAMES("RP2040"), 4096, 16, 256, 0xFF, false}, {NAMES("SPI_NOR"), 4096, 4, 1, 0xFF, false},
};

static const struct part *part;
static uint8_t memory[2 * 262144];
static bool is_blank[128];

static int32_t read_bytes(void *context, uint32_t address, uint8_t *bytes, uint32_t length) {
    stopwatch_pause();
    memcpy(bytes, memory + address, length);
    const bool faults = part->blank_faults && is_blank[address / part->page_size];
    stopwatch_resume();
    return (void)context, faults;
}

static int32_t write_unit(void *context, uint32_t address, const uint8_t *bytes, uint32_t length) {
    stopwatch_pause();
    memcpy(memory + address, bytes, length);
    is_blank[address / part->page_size] = false;
    stopwatch_resume();
    return (void)context, 0;
}

static int32_t erase_page(void *context, uint32_t page) {
    stopwatch_pause();
    memset(memory + page * part->page_size, (int)part->erased_byte, part->page_size);
    is_blank[page] = true;
    stopwatch_resume();
    return (void)context, 0;
}

// Flash that keeps only its last unit, which is all that a save reads back, and counts its bytes.
enum { SHORTEST_SNAPSHOT = 600 };
static uint8_t trial_unit[512];
static uint32_t trial_bytes;

static int32_t read_trial(void *context, uint32_t address, uint8_t *bytes, uint32_t length) {
    memcpy(bytes, trial_unit + address % part->write_size, length);
    return (void)context, 0;
}

static int32_t write_trial(void *context, uint32_t address, const uint8_t *bytes, uint32_t length) {
    memcpy(trial_unit, bytes, length);
    trial_bytes += length;
    return (void)context, (void)address, 0;
}

static int32_t erase_trial(void *context, uint32_t page) { return (void)context, (void)page, 0; }

static tally_flash flash;
static tally_store store;
static tally_match match;

// Ways to spend a night, each of which makes the load replay something slow.
enum night { TEN_BOWLERS, SIXTEEN_BOWLERS, CORRECTIONS, BLIND_GAMES, SKIPS, NIGHTS };

static bool apply(tally_event event) { return tally_match_apply(&match, &event, NULL) == TALLY_OK; }

static void bowl_or_start_the_next_game(void) {
    const uint32_t first_lane = (uint32_t)below(2);
    for (uint32_t tried = 0; tried < 2; tried++) {
        tally_next_ball next;
        const uint32_t lane = first_lane ^ tried;
        MUST(tally_match_next_ball(&match, lane, &next) == TALLY_OK);
        const tally_ball ball = {TALLY_BALL_STANDING, (int32_t)next.standing & below(0x400)};
        if (apply((tally_event){.kind = TALLY_EVENT_BALL, .lane = lane, .ball = ball})) return;
    }
    MUST(apply((tally_event){.kind = TALLY_EVENT_NEXT_GAME}));
}

static void make_one_change(enum night night) {
    static bool is_odd;
    is_odd = !is_odd;
    if (night == CORRECTIONS)
        MUST(apply((tally_event){
            .kind = TALLY_EVENT_CHANGE_PIN, .frame = 9, .ball_number = 1, .pin = 1, .value = 1}));
    else if (night == BLIND_GAMES)
        MUST(apply((tally_event){.kind = TALLY_EVENT_NEXT_GAME}));
    else if (night == SKIPS)
        MUST(apply((tally_event){.kind = is_odd ? TALLY_EVENT_SKIP : TALLY_EVENT_GIVE_TURN}));
    else
        bowl_or_start_the_next_game();
}

static void start_night(enum night night) {
    static const char NAME[] = "twenty-four bytes long..";
    const int32_t bowlers = night == TEN_BOWLERS ? 10 : TALLY_MATCH_SEATS;
    const uint32_t rules = night == TEN_BOWLERS ? TALLY_RULES_TEN_PIN : TALLY_RULES_DUCKPIN;
    MUST(tally_match_init(&match, 2) == TALLY_OK);
    for (int32_t bowler = 0; bowler < bowlers; bowler++) {
        const int32_t seat = bowler % 2 * 8 + bowler / 2;
        MUST(apply((tally_event){
            .kind = TALLY_EVENT_JOIN, .seat = seat, .rules = rules, .text = NAME, .length = 24}));
        if (night == BLIND_GAMES)
            MUST(apply((tally_event){.kind = TALLY_EVENT_BLIND, .seat = seat, .value = 157}));
    }
    for (int game = 0; game < 8; game++) MUST(apply((tally_event){.kind = TALLY_EVENT_NEXT_GAME}));
    if (night != CORRECTIONS) return;
    // A whole game in which no pin falls, for a blind seat, is the slowest to correct.
    const tally_ball miss = {TALLY_BALL_STANDING, TALLY_PINS_ALL};
    for (uint32_t tries = 0; tries < 1000; tries++)
        apply((tally_event){.kind = TALLY_EVENT_BALL, .lane = tries % 2, .ball = miss});
    MUST(apply((tally_event){.kind = TALLY_EVENT_BLIND, .value = 157}));
}

// Saves until the chapter is full. A copy of the store tries each save first, on flash that keeps
// nothing, and so shows which save would be a snapshot.
static void fill_a_chapter(enum night night) {
    tally_flash trial = flash;
    trial.read = read_trial, trial.write = write_trial, trial.erase = erase_trial;
    MUST(tally_store_init(&store, &flash) == TALLY_OK);
    for (trial_bytes = 0; trial_bytes < SHORTEST_SNAPSHOT;) {
        MUST(tally_store_save(&store, &flash, &match) == TALLY_OK);
        make_one_change(night);
        tally_store copy = store;
        trial_bytes = 0;
        MUST(tally_store_save(&copy, &trial, &match) == TALLY_OK);
    }
}

static void count_a_start(const char *load, const char *first_save) {
    MUST(tally_store_init(&store, &flash) == TALLY_OK);
    stopwatch_start();
    MUST(stopwatch_stop(tally_store_load(&store, &flash, &match), load) == TALLY_OK);
    stopwatch_start();
    MUST(stopwatch_stop(tally_store_save(&store, &flash, &match), first_save) == TALLY_OK);
}

int main(void) {
    stopwatch_init();
    for (enum night night = 0; night < NIGHTS; night++) {
        for (part = PARTS; part < PARTS + LENGTH(PARTS); part++) {
            flash = (tally_flash){NULL,
                                  read_bytes,
                                  write_unit,
                                  erase_page,
                                  part->page_size,
                                  part->page_count,
                                  part->write_size,
                                  part->erased_byte};
            for (uint32_t page = 0; page < part->page_count; page++) erase_page(NULL, page);
            start_night(night);
            for (int round = 0; round < 5; round++) {
                fill_a_chapter(night);
                count_a_start(part->load, part->first_save);
                // With only a snapshot since, the first save reads the full chapter behind it too.
                count_a_start(part->load, part->first_save);
            }
        }
        stopwatch_report(night);
    }
    return 0;
}
