// Counts the instructions of a load, and of the first save after it, on each part in the manual.
//
// A load is slowest when its chapter is full. So each round saves until a new chapter would begin,
// and counts there: after a cut in the last record, after a cut in the next snapshot, and with no
// cut. It needs a micro:bit that has been given 2 MiB of RAM.
#include <stdbool.h>
#include <string.h>

#include "dice.h"
#include "stopwatch.h"

// What the counts of a start are reported as.
struct names {
    const char *load, *first_save;
};

static const struct part {
    struct names clean, cut;
    uint32_t page_size, page_count, write_size, erased_byte;
} PARTS[] = {
#define NAMES(part)                                                                                \
    {"load:" part, "first_save:" part}, { "cut_load:" part, "cut_save:" part }
    {NAMES("nRF51"), 1024, 8, 4, 0xFF},     {NAMES("STM32G0"), 2048, 4, 8, 0xFF},
    {NAMES("STM32F7"), 262144, 2, 4, 0xFF}, {NAMES("STM32H7"), 131072, 2, 32, 0xFF},
    {NAMES("STM32L0"), 128, 64, 4, 0},      {NAMES("LPC55"), 512, 128, 512, 0},
    {NAMES("RP2040"), 4096, 16, 256, 0xFF}, {NAMES("SPI_NOR"), 4096, 4, 1, 0xFF},
};

static const struct part *part;

// The flash, and a copy to go back to. They differ only between the two addresses in `changed`.
static uint8_t memory[2 * 262144], kept[sizeof memory];
static struct { uint32_t from, to; } changed;

// The power fails once `bytes_written` reaches `power`.
static uint32_t bytes_written, power = UINT32_MAX, end_of_last_write;

static void note_change(uint32_t address, uint32_t length) {
    if (changed.to == 0 || address < changed.from) changed.from = address;
    if (address + length > changed.to) changed.to = address + length;
}

static void copy_changes(uint8_t *to, const uint8_t *from) {
    memcpy(to + changed.from, from + changed.from, changed.to - changed.from);
    changed.from = changed.to = bytes_written = 0;
}

static void keep_changes(void) { copy_changes(kept, memory); }
static void undo_changes(void) { copy_changes(memory, kept); }

static int32_t read_bytes(void *context, uint32_t address, uint8_t *bytes, uint32_t length) {
    stopwatch_pause();
    memcpy(bytes, memory + address, length);
    stopwatch_resume();
    return (void)context, 0;
}

static int32_t write_unit(void *context, uint32_t address, const uint8_t *bytes, uint32_t length) {
    if (bytes_written >= power) return 1;
    stopwatch_pause();
    memcpy(memory + address, bytes, length);
    note_change(address, length);
    bytes_written += length, end_of_last_write = address + length;
    stopwatch_resume();
    return (void)context, 0;
}

static int32_t erase_page(void *context, uint32_t page) {
    if (bytes_written >= power) return 1;
    stopwatch_pause();
    memset(memory + page * part->page_size, (int)part->erased_byte, part->page_size);
    note_change(page * part->page_size, part->page_size);
    stopwatch_resume();
    return (void)context, 0;
}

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
    for (int game = 0; game < 8; game++) {
        // A game needs a ball, unless every seat is blind.
        for (uint32_t lane = 0; lane < 2; lane++)
            apply((tally_event){.kind = TALLY_EVENT_BALL, .lane = lane});
        MUST(apply((tally_event){.kind = TALLY_EVENT_NEXT_GAME}));
    }
    if (night != CORRECTIONS) return;
    // A whole game in which no pin falls, for a blind seat, is the slowest to correct.
    const tally_ball miss = {TALLY_BALL_STANDING, TALLY_PINS_ALL};
    for (uint32_t tries = 0; tries < 1000; tries++)
        apply((tally_event){.kind = TALLY_EVENT_BALL, .lane = tries % 2, .ball = miss});
    MUST(apply((tally_event){.kind = TALLY_EVENT_BLIND, .value = 157}));
}

// Saves until a save is a snapshot, and undoes that one. Returns where the last record ends.
static uint32_t fill_a_chapter(enum night night) {
    enum { SHORTEST_SNAPSHOT = 600 };
    uint32_t end;
    MUST(tally_store_init(&store, &flash) == TALLY_OK);
    MUST(tally_store_save(&store, &flash, &match) == TALLY_OK);
    do {
        keep_changes();
        end = end_of_last_write;
        make_one_change(night);
        MUST(tally_store_save(&store, &flash, &match) == TALLY_OK);
    } while (bytes_written < SHORTEST_SNAPSHOT);
    undo_changes();
    return end;
}

static void count_a_start(const struct names *names, tally_status expected) {
    MUST(tally_store_init(&store, &flash) == TALLY_OK);
    stopwatch_start();
    const tally_status loaded = tally_store_load(&store, &flash, &match);
    stopwatch_stop(TALLY_OK, names->load);
    MUST(loaded == expected);
    stopwatch_start();
    MUST(stopwatch_stop(tally_store_save(&store, &flash, &match), names->first_save) == TALLY_OK);
}

// Leaves the last three bytes of the record that ends here unwritten, which is too many to mend.
static void tear_a_record(uint32_t end) {
    for (int torn = 0; torn < 3;) {
        torn += memory[--end] != part->erased_byte;
        memory[end] = (uint8_t)part->erased_byte;
        note_change(end, 1);
    }
}

static tally_status save_after_a_start(void) {
    MUST(tally_store_init(&store, &flash) == TALLY_OK);
    MUST(tally_store_load(&store, &flash, &match) == TALLY_OK);
    return tally_store_save(&store, &flash, &match);
}

// Cuts a snapshot near its end, so that a load reads the most of it in vain.
static void tear_a_snapshot(void) {
    MUST(save_after_a_start() == TALLY_OK);
    const uint32_t whole = bytes_written;
    undo_changes();
    power = whole - 2 * part->write_size - 16;
    MUST(save_after_a_start() == TALLY_ERR_FLASH_FAILED);
    power = UINT32_MAX;
}

static void count_a_round(enum night night) {
    tear_a_record(fill_a_chapter(night));
    count_a_start(&part->cut, TALLY_ERR_RECOVERED);
    undo_changes();
    tear_a_snapshot();
    count_a_start(&part->cut, TALLY_ERR_RECOVERED);
    undo_changes();
    count_a_start(&part->clean, TALLY_OK);
    // With only a snapshot since, the first save reads the full chapter behind it too.
    count_a_start(&part->clean, TALLY_OK);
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
            for (int round = 0; round < 5; round++) count_a_round(night);
        }
        stopwatch_report(night);
    }
    return 0;
}
