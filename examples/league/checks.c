// The night checks itself as it goes. A real scorer would show the message and carry on.
#include "league.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void check(bool holds, const char *claim) {
    if (holds) return;
    printf("Failed: %s\n", claim);
    exit(EXIT_FAILURE);
}

void must(tally_status status) { check(status == TALLY_OK, tally_status_message(status)); }

bool same_match(const tally_match *one, const tally_match *other) {
    static uint8_t saves[2][TALLY_MATCH_MAX_SAVE_LENGTH];
    size_t lengths[2];
    must(tally_match_save(one, saves[0], sizeof saves[0], &lengths[0]));
    must(tally_match_save(other, saves[1], sizeof saves[1], &lengths[1]));
    return lengths[0] == lengths[1] && memcmp(saves[0], saves[1], lengths[0]) == 0;
}
