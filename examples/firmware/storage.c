#include "storage.h"

#include <string.h>

#include "board.h"

static tally_journal journal(void) {
    return (tally_journal){{board_flash_page(0), board_flash_page(1)}, BOARD_PAGE_SIZE};
}

const char *storage_load(tally_lane *lane) {
    const tally_journal pages = journal();
    const uint8_t *saved;
    size_t length;
    tally_status status = tally_journal_newest(&pages, &saved, &length);
    if (status == TALLY_OK)
        status = tally_lane_load(lane, saved, length);
    else if (status == TALLY_ERR_NO_RECORD)
        status = tally_lane_init(lane);
    return status == TALLY_OK ? NULL : tally_status_message(status);
}

const char *storage_save(const tally_lane *lane) {
    static uint8_t saved[TALLY_LANE_MAX_SAVE_LENGTH];
    static uint8_t record[sizeof saved + TALLY_JOURNAL_MAX_OVERHEAD];
    const tally_journal pages = journal();
    tally_flash_write write;
    size_t length;

    tally_status status = tally_lane_save(lane, saved, sizeof saved, &length);
    if (status == TALLY_OK)
        status = tally_journal_next_record(&pages, saved, length, record, sizeof record, &length,
                                           &write);
    if (status != TALLY_OK) return tally_status_message(status);

    if (write.erase) board_flash_erase(write.page);
    for (size_t done = 0; done < length; done += 4) {
        uint32_t word;
        memcpy(&word, record + done, 4);
        board_flash_write(write.page, write.offset + done, word);
    }
    const bool held = memcmp(pages.pages[write.page] + write.offset, record, length) == 0;
    return held ? NULL : "the flash did not take the write";
}
