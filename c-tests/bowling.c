// Bowling that needs no state.
#include "harness.h"

static failure scores_in_one_call(void) {
    int32_t rolls[] = {10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1, 4};
    int32_t score = -1;
    tally_error error = {9, 9, 9};

    CHECK(tally_bowling_score(rolls, 16, &score, &error) == TALLY_ERR_INCOMPLETE_GAME);
    CHECK(tally_bowling_score(NULL, 0, &score, NULL) == TALLY_ERR_INCOMPLETE_GAME);
    CHECK(tally_bowling_score(rolls, 18, &score, &error) == TALLY_ERR_INVALID_ROLL);
    CHECK(error.index == 17 && error.value == 4 && error.line == 0 && score == -1);
    OK(tally_bowling_score(rolls, 17, &score, NULL));
    CHECK(score == 167);

    rolls[2] = INT32_MIN;
    CHECK(tally_bowling_score(rolls, 17, &score, &error) == TALLY_ERR_INVALID_ROLL);
    CHECK(error.index == 2 && error.value == INT32_MIN);
    return NULL;
}

static failure knows_the_splits(void) {
    int32_t splits = 0;
    for (uint32_t mask = 0; mask < 2048; mask++) splits += tally_bowling_is_split(mask);
    CHECK(splits == 459);
    CHECK(tally_bowling_is_split(0x240) == 1 && tally_bowling_is_split(0x10240) == 0);
    CHECK(tally_bowling_is_split(TALLY_PINS_ALL) == 0);
    return NULL;
}

static failure works_out_handicaps(void) {
    int32_t pins;
    OK(tally_bowling_handicap(220, 153, 90, TALLY_NO_CAP, &pins));
    CHECK(pins == 60);
    OK(tally_bowling_handicap(220, 153, 90, 50, &pins));
    CHECK(tally_bowling_handicap(220, -1, 90, 50, &pins) == TALLY_ERR_HANDICAP_OUT_OF_RANGE);
    CHECK(tally_bowling_handicap(220, 153, 101, 50, &pins) == TALLY_ERR_HANDICAP_OUT_OF_RANGE);
    CHECK(tally_bowling_handicap(220, 153, 90, -2, &pins) == TALLY_ERR_HANDICAP_OUT_OF_RANGE);
    CHECK(pins == 50);
    return NULL;
}

failure test_bowling(void) {
    RUN(scores_in_one_call());
    RUN(knows_the_splits());
    return works_out_handicaps();
}
