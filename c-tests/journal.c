// The journal, on two pages of RAM.
#include "harness.h"

failure test_journal(void) {
    uint8_t flash[2][64] = {{0}};
    const tally_journal journal = {{flash[0], flash[1]}, sizeof flash[0]};
    uint8_t payload[53] = {0}, record[sizeof payload + TALLY_JOURNAL_MAX_OVERHEAD] = {0};
    const uint8_t *newest;
    size_t length;
    tally_flash_write write;

    CHECK(tally_journal_newest(&journal, &newest, &length) == TALLY_ERR_NO_RECORD);
    for (uint8_t round = 0; round < 9; round++) {
        payload[0] = round;
        OK(tally_journal_next_record(&journal, payload, 5, record, sizeof record, &length, &write));
        CHECK(length == 24 && write.page == round / 2u % 2 && write.offset == round % 2 * 24u);
        CHECK(write.erase == (write.offset == 0));
        if (write.erase) memset(flash[write.page], 0xFF, sizeof flash[0]);
        memcpy(flash[write.page] + write.offset, record, length);
        OK(tally_journal_newest(&journal, &newest, &length));
        CHECK(length == 5 && newest[0] == round);
    }
    CHECK(tally_journal_next_record(&journal, payload, 53, record, sizeof record, &length,
                                    &write) == TALLY_ERR_RECORD_TOO_LONG);
    CHECK(tally_journal_next_record(&journal, NULL, 0, record, 15, &length, &write) ==
          TALLY_ERR_BUFFER_TOO_SMALL);
    CHECK(length == 16 && write.offset == 0);

    // The record takes 24 bytes. Its payload may lie in the same buffer, but not in those.
    CHECK(tally_journal_next_record(&journal, record, 5, record, 64, &length, &write) ==
          TALLY_ERR_OVERLAP);
    CHECK(tally_journal_next_record(&journal, record + 23, 5, record, 64, &length, &write) ==
          TALLY_ERR_OVERLAP);
    CHECK(tally_journal_next_record(&journal, record, 5, record + 4, 60, &length, &write) ==
          TALLY_ERR_OVERLAP);
    OK(tally_journal_next_record(&journal, record + 24, 5, record, 64, &length, &write));
    OK(tally_journal_next_record(&journal, record, 5, record + 5, 59, &length, &write));

    // A record may fill either page to its last byte.
    for (uint8_t round = 0; round < 2; round++) {
        payload[51] = round;
        OK(tally_journal_next_record(&journal, payload, 52, record, sizeof record, &length,
                                     &write));
        CHECK(length == sizeof flash[0] && write.erase);
        memcpy(flash[write.page], record, length);
        OK(tally_journal_newest(&journal, &newest, &length));
        CHECK(length == 52 && newest[51] == round);
    }

    // Pages that have been in use are damaged when no good record is left, until they are erased.
    flash[0][20] ^= 1, flash[1][20] ^= 1;
    CHECK(tally_journal_newest(&journal, &newest, &length) == TALLY_ERR_DAMAGED_SAVE);
    memset(flash, 0xFF, sizeof flash);
    CHECK(tally_journal_newest(&journal, &newest, &length) == TALLY_ERR_NO_RECORD);
    return NULL;
}
