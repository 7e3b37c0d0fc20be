// A region of flash in RAM, whose power can be cut. It ends the probe if it is misused.
#ifndef CHIP_H
#define CHIP_H

#include <tallykit.h>

#include "transcript.h"

typedef struct {
    const char *name;
    uint32_t page_size, page_count, write_size, erased_byte;
    int is_blank_unreadable;
} part;

enum { MAX_REGION = 256 * 1024, MAX_PAGES = 64, NO_CUT = -1 };

static struct {
    part part;
    uint8_t bytes[MAX_REGION];
    uint8_t is_blank[MAX_REGION]; // Whether each byte has been erased, and not written since.
    int erases[MAX_PAGES];
    int32_t steps_to_cut; // The writes and erases that will finish before one is torn, or NO_CUT.
    int is_off;
} chip;

static uint32_t region_size(void) { return chip.part.page_size * chip.part.page_count; }

// Counts a write or an erase, and says whether the power fails in it.
static int is_cut_now(void) {
    if (chip.steps_to_cut != NO_CUT) chip.is_off = chip.steps_to_cut-- == 0;
    return chip.is_off;
}

static int32_t read_chip(void *context, uint32_t address, uint8_t *bytes, uint32_t length) {
    (void)context;
    MUST(address < region_size() && address % chip.part.page_size + length <= chip.part.page_size);
    if (chip.is_off) return -1;
    if (chip.part.is_blank_unreadable && memchr(&chip.is_blank[address], 1, length)) return -1;
    memcpy(bytes, &chip.bytes[address], length);
    return 0;
}

static int32_t write_chip(void *context, uint32_t address, const uint8_t *bytes, uint32_t length) {
    (void)context;
    MUST(address < region_size() && length == chip.part.write_size && address % length == 0);
    if (chip.is_off) return -1;
    MUST(memchr(&chip.is_blank[address], 0, length) == NULL);
    memset(&chip.is_blank[address], 0, length);
    memcpy(&chip.bytes[address], bytes, length);
    if (!is_cut_now()) return 0;

    // A torn write leaves some bits of its second half erased.
    for (uint32_t at = address + length / 2; at < address + length; at++)
        chip.bytes[at] = (uint8_t)((chip.bytes[at] & 0x0F) | (chip.part.erased_byte & 0xF0));
    return -1;
}

static int32_t erase_chip(void *context, uint32_t page) {
    (void)context;
    MUST(page < chip.part.page_count);
    if (chip.is_off) return -1;
    const uint32_t size = chip.part.page_size, start = page * size;
    if (is_cut_now()) {
        // A torn erase clears one half, and the page must be erased again before it is written.
        memset(&chip.bytes[start + page % 2 * size / 2], (int)chip.part.erased_byte, size / 2);
        memset(&chip.is_blank[start], 0, size);
        return -1;
    }
    memset(&chip.bytes[start], (int)chip.part.erased_byte, size);
    memset(&chip.is_blank[start], 1, size);
    chip.erases[page]++;
    return 0;
}

// Makes the chip a new one of this part, full of rubbish, and returns its callbacks.
static tally_flash new_chip(part part) {
    memset(&chip, 0, sizeof chip);
    chip.part = part;
    chip.steps_to_cut = NO_CUT;
    MUST(region_size() <= MAX_REGION && part.page_count <= MAX_PAGES);
    for (uint32_t at = 0; at < region_size(); at++) chip.bytes[at] = (uint8_t)(at * 37);
    return (tally_flash){NULL,           read_chip,       write_chip,      erase_chip,
                         part.page_size, part.page_count, part.write_size, part.erased_byte};
}

#endif
