#include <tallykit.h>

int32_t plugin_score(const int32_t *rolls, size_t count) {
    int32_t score;
    return tally_bowling_score(rolls, count, &score, NULL) == TALLY_OK ? score : -1;
}
