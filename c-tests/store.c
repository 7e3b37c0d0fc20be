// The store, on two pages of RAM.
#include "harness.h"

enum { PAGE = 2688, UNIT = 8 };

typedef struct {
    uint8_t pages[2][PAGE];
    int is_broken, is_misused, reads_left, is_asleep;
} chip;

static int32_t read_chip(void *context, uint32_t address, uint8_t *bytes, uint32_t length) {
    chip *flash = context;
    flash->is_misused |= address / PAGE > 1 || address % PAGE + length > PAGE;
    if (flash->reads_left == 0) return -1;
    flash->reads_left--;
    if (!flash->is_misused) memcpy(bytes, &flash->pages[address / PAGE][address % PAGE], length);
    if (flash->is_asleep) memset(bytes, 0xFF, length);
    return 0;
}

static int32_t write_chip(void *context, uint32_t address, const uint8_t *bytes, uint32_t length) {
    chip *flash = context;
    flash->is_misused |=
        address / PAGE > 1 || address % UNIT || length != UNIT || (uintptr_t)bytes % UNIT;
    if (flash->is_misused || flash->is_broken) return -1;
    memcpy(&flash->pages[address / PAGE][address % PAGE], bytes, length);
    return 0;
}

static int32_t erase_chip(void *context, uint32_t page) {
    chip *flash = context;
    flash->is_misused |= page > 1;
    if (!flash->is_misused) memset(flash->pages[page], 0xFF, PAGE);
    return 0;
}

static failure refuses_a_bad_region(tally_flash flash) {
    tally_store store;
    CHECK(tally_store_init(&store, NULL) == TALLY_ERR_NULL_POINTER);
    flash.page_count = 1;
    CHECK(tally_store_init(&store, &flash) == TALLY_ERR_REGION_TOO_SMALL);
    flash.page_count = UINT32_MAX;
    CHECK(tally_store_init(&store, &flash) == TALLY_ERR_BAD_GEOMETRY);
    flash.page_count = 2, flash.erased_byte = 0x1FF;
    CHECK(tally_store_init(&store, &flash) == TALLY_ERR_BAD_GEOMETRY);
    flash.erase = NULL;
    CHECK(tally_store_init(&store, &flash) == TALLY_ERR_NULL_POINTER);
    return NULL;
}

// Whether a load returns `status`, and fills in the match that has this handicap.
static int loads(tally_store *store, const tally_flash *flash, tally_match *match,
                 tally_status status, int32_t handicap) {
    tally_totals totals;
    memset(match, 0xAA, sizeof *match);
    return tally_store_load(store, flash, match) == status &&
           !tally_match_totals(match, 9, &totals) && totals.handicap == handicap;
}

// Saves a new match, and then a record for each handicap up to `last`.
static failure save_handicaps(tally_store *store, const tally_flash *flash, tally_match *match,
                              int32_t last) {
    tally_event event = {.kind = TALLY_EVENT_JOIN, .seat = 9};
    OK(tally_match_init(match, 2));
    for (; event.value <= last; event.value++, event.kind = TALLY_EVENT_HANDICAP) {
        OK(tally_match_apply(match, &event, NULL));
        OK(tally_store_save(store, flash, match));
    }
    return NULL;
}

static failure says_what_it_loaded(chip *memory, const tally_flash *flash, tally_match *match) {
    tally_store store;
    memset(memory->pages, 0xFF, sizeof memory->pages);
    OK(tally_store_init(&store, flash));
    RUN(save_handicaps(&store, flash, match, 5));

    // One bad bit is mended.
    memory->pages[0][30] ^= 4;
    CHECK(loads(&store, flash, match, TALLY_OK, 5));
    memory->pages[0][30] ^= 4;

    // With its last record spoilt, the match before that is filled in. The next save makes it
    // whole.
    size_t end = PAGE;
    while (memory->pages[0][end - 1] == 0xFF) end--;
    memory->pages[0][end - 1] ^= 0x55;
    CHECK(loads(&store, flash, match, TALLY_ERR_RECOVERED, 4));
    OK(tally_store_save(&store, flash, match));
    CHECK(loads(&store, flash, match, TALLY_OK, 4));

    // With every snapshot spoilt, no match is left, but the region has been in use.
    memset(&memory->pages[0][24], 0x55, 16);
    memset(&memory->pages[1][24], 0x55, 16);
    OK(tally_store_init(&store, flash));
    CHECK(tally_store_load(&store, flash, match) == TALLY_ERR_DAMAGED_SAVE);
    RUN(save_handicaps(&store, flash, match, 7));
    CHECK(loads(&store, flash, match, TALLY_OK, 7));

    // A chip that falls silent is an outage. One that wakes late is not saved over.
    memory->is_asleep = 1;
    CHECK(tally_store_load(&store, flash, match) == TALLY_ERR_FLASH_FAILED);
    OK(tally_store_init(&store, flash));
    CHECK(tally_store_load(&store, flash, match) == TALLY_ERR_NO_RECORD);
    memory->is_asleep = 0;
    OK(tally_match_init(match, 2));
    CHECK(tally_store_save(&store, flash, match) == TALLY_ERR_NOT_LOADED);
    CHECK(loads(&store, flash, match, TALLY_OK, 7));
    OK(tally_store_save(&store, flash, match));
    return NULL;
}

failure test_store(void) {
    chip memory = {{{0}}, 0, 0, INT32_MAX, 0};
    const tally_flash flash = {&memory, read_chip, write_chip, erase_chip, PAGE, 2, UNIT, 0xFF};
    const tally_event event = {.kind = TALLY_EVENT_HANDICAP, .seat = 9, .value = 900};
    tally_store store = {{0}};
    tally_match match; // The smallest board has room for only one beside the chip.

    RUN(refuses_a_bad_region(flash));
    OK(tally_match_init(&match, 2));
    CHECK(tally_store_save(&store, &flash, &match) == TALLY_ERR_UNINITIALIZED);
    OK(tally_store_init(&store, &flash));
    CHECK(tally_store_load(&store, &flash, &match) == TALLY_ERR_NO_RECORD);
    RUN(save_handicaps(&store, &flash, &match, 899));
    OK(tally_store_init(&store, &flash));
    CHECK(loads(&store, &flash, &match, TALLY_OK, 899));

    memory.is_broken = 1;
    OK(tally_match_apply(&match, &event, NULL));
    CHECK(tally_store_save(&store, &flash, &match) == TALLY_ERR_FLASH_FAILED);
    CHECK(loads(&store, &flash, &match, TALLY_OK, 899));
    memory.is_broken = 0;

    // An outage in a load never leaves half a match, or an older one.
    tally_progress progress;
    for (int reads = 0; reads < 100; reads += 9) {
        memset(&match, 0, sizeof match);
        memory.reads_left = reads;
        CHECK(tally_store_load(&store, &flash, &match) == TALLY_ERR_FLASH_FAILED);
        CHECK(tally_match_progress(&match, &progress) == TALLY_ERR_UNINITIALIZED);
    }
    memory.reads_left = INT32_MAX;
    CHECK(loads(&store, &flash, &match, TALLY_OK, 899));

    // Neither an overwritten match nor an overwritten store can spoil the last good save.
    for (size_t word = 2; word < 12; word++) {
        tally_store hit = store;
        hit.opaque[word] ^= 1;
        CHECK(tally_store_save(&hit, &flash, &match) == TALLY_ERR_CORRUPT_STATE);
    }
    memset(&match.opaque[2], 0x55, 100);
    CHECK(tally_store_save(&store, &flash, &match) == TALLY_ERR_CORRUPT_STATE);
    CHECK(loads(&store, &flash, &match, TALLY_OK, 899));

    RUN(says_what_it_loaded(&memory, &flash, &match));
    CHECK(!memory.is_misused);
    return NULL;
}
