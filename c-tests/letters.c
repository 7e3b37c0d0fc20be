// The 26-entry table.
#include "harness.h"

failure test_letters(void) {
    static const struct {
        tally_letter_group group;
        tally_status status;
        int32_t value;
    } faults[] = {
        {{2, TEXT("DA")}, TALLY_ERR_TWO_SCORES, 'A'},
        {{256, TEXT("D")}, TALLY_ERR_SCORE_OUT_OF_RANGE, 256},
        {{-1, TEXT("D")}, TALLY_ERR_SCORE_OUT_OF_RANGE, -1},
        {{2, TEXT("DÆ")}, TALLY_ERR_OUTSIDE_A_TO_Z, 0xC6},
        {{2, TEXT("\xC6")}, TALLY_ERR_NOT_UTF8, 0},
        {{2, NULL, 1}, TALLY_ERR_NULL_POINTER, 0},
    };
    tally_letter_group groups[] = {
        {0, TEXT("Aa")}, {TALLY_LETTERS_MAX_POINTS, TEXT("Z")}, {7, NULL, 0}};
    tally_letter_table table;
    tally_error error;

    OK(tally_letters_transform(groups, 3, &table, NULL));
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        groups[2] = faults[i].group;
        CHECK(tally_letters_transform(groups, 3, &table, &error) == faults[i].status);
        CHECK(error.index == 2 && error.value == faults[i].value && error.line == 0);
    }
    CHECK(table.points[0] == 0 && table.points['z' - 'a'] == 255);
    for (int i = 1; i < 25; i++) CHECK(table.points[i] == -1);

    OK(tally_letters_transform(NULL, 0, &table, NULL));
    CHECK(table.points[0] == -1);
    return NULL;
}
