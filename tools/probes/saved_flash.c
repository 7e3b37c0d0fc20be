// `write FILE` saves seeded matches through the store on several parts, with restarts and power
// cuts, and copies the region to the file now and then. `read FILE` loads each of those regions and
// goes on saving in it. Its transcript has the matches, and nothing of what the store writes, since
// a later release may lay that out in another way.
#include "changed_events.h"
#include "chip.h"
#include "match_answers.h"

// The parts of the manual. Most have the fewest pages that 1.1 takes.
static const part PARTS[] = {
    {"nRF51", 1024, 6, 4, 0xFF, 0},
    {"STM32G0", 2048, 4, 8, 0xFF, 0},
    {"STM32H7", 131072, 2, 32, 0xFF, 0},
    {"STM32L0", 128, 46, 4, 0, 0},
    {"LPC55", 512, 14, 512, 0, 1},
    {"RP2040", 4096, 2, 256, 0xFF, 0},
    {"SPI NOR", 4096, 2, 1, 0xFF, 0},
    {"STM32G0, roomy", 2048, 16, 8, 0xFF, 0},
    {"RP2040, roomy", 4096, 16, 256, 0xFF, 0},
};

enum { REGIONS_OF_A_PART = 60, EVENTS_AFTER_LOADING = 40 };

static tally_flash flash;
static tally_store store;
static tally_match match;

static int are_equal(const tally_match *one, const tally_match *other) {
    const saved_match a = save_match(one), b = save_match(other);
    return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

// Does as a firmware does when the power comes on.
static void restart(tally_match *loaded) {
    chip.is_off = 0;
    chip.steps_to_cut = NO_CUT;
    MUST(tally_store_init(&store, &flash) == TALLY_OK);
    MUST(tally_store_load(&store, &flash, loaded) == TALLY_OK);
}

static void apply_an_event(int32_t bowlers) {
    tally_event event;
    do event = any_lasting_event(&match, bowlers);
    while (tally_match_apply(&match, &event, NULL) != TALLY_OK);
}

static void play_and_save(int32_t bowlers, int32_t events) {
    for (int32_t step = 0; step < events; step++) {
        apply_an_event(bowlers);
        MUST(tally_store_save(&store, &flash, &match) == TALLY_OK);
    }
}

// Saves one more event, with a power cut at some step. A short save may finish before it comes.
static void play_with_a_cut(int32_t bowlers) {
    const int32_t snapshot_steps = (int32_t)(save_match(&match).length / flash.write_size) + 8;
    apply_an_event(bowlers);
    chip.steps_to_cut = below(one_in(2) ? 2 : snapshot_steps);
    const tally_status status = tally_store_save(&store, &flash, &match);
    MUST(status == TALLY_OK || chip.is_off);
}

// The line-up of each region's match. A new night starts at every tenth.
static int32_t line_up(int region) {
    static const int32_t line_ups[] = {2, 10, TALLY_MATCH_SEATS};
    return line_ups[region / 10 % LENGTH(line_ups)];
}

static void write_regions(FILE *file, part part) {
    int torn = 0;
    flash = new_chip(part);
    MUST(tally_store_init(&store, &flash) == TALLY_OK);
    for (int region = 0; region < REGIONS_OF_A_PART; region++) {
        const int32_t bowlers = line_up(region);
        if (region % 10 == 0) {
            start_match(&match, 1 + (uint32_t)region / 10 % 2, bowlers);
            MUST(tally_store_save(&store, &flash, &match) == TALLY_OK);
        }
        // With no event since the restart, the cut comes in a snapshot.
        if (!one_in(3)) play_and_save(bowlers, below(one_in(6) ? 1000 : 40));
        if (!one_in(3)) play_with_a_cut(bowlers);
        torn += chip.is_off;
        MUST(fwrite(chip.bytes, region_size(), 1, file) == 1);
        MUST(fwrite(chip.is_blank, region_size(), 1, file) == 1);
        restart(&match);
    }
    MUST(torn >= 5);
    for (uint32_t page = 0; page < part.page_count; page++) MUST(chip.erases[page] >= 2);
}

// Goes on from the match that was just loaded. The first save may be torn, and must lose nothing.
static void go_on_saving(int32_t bowlers) {
    const tally_match before = match;
    tally_match loaded;
    if (one_in(2)) {
        play_with_a_cut(bowlers);
        const int was_torn = chip.is_off;
        restart(&loaded);
        MUST(are_equal(&loaded, &match) || (was_torn && are_equal(&loaded, &before)));
    }
    play_and_save(bowlers, 1 + below(EVENTS_AFTER_LOADING));
    restart(&loaded);
    MUST(are_equal(&loaded, &match));
    describe_save(&loaded);
}

static void read_regions(FILE *file, part part) {
    flash = new_chip(part);
    for (int region = 0; region < REGIONS_OF_A_PART; region++) {
        printf("\nregion %d of %s", region, part.name);
        MUST(fread(chip.bytes, region_size(), 1, file) == 1);
        MUST(fread(chip.is_blank, region_size(), 1, file) == 1);
        restart(&match);
        describe_save(&match);
        describe_lanes(&match);
        describe_teams(&match);
        describe_recap(&match, any_seat(line_up(region)), TALLY_MATCH_SERIES);
        go_on_saving(line_up(region));
    }
}

int main(int argc, char **argv) {
    MUST(argc == 3);
    const int writes = strcmp(argv[1], "write") == 0;
    FILE *file = fopen(argv[2], writes ? "wb" : "rb");
    MUST(file != NULL);
    for (size_t i = 0; i < LENGTH(PARTS); i++)
        writes ? write_regions(file, PARTS[i]) : read_regions(file, PARTS[i]);
    MUST(fclose(file) == 0);
    return puts("") == EOF;
}
