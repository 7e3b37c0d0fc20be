// The repairs of a match, and the questions that go with them.
#include "harness.h"

#define APPLY(...) tally_match_apply(match, &(tally_event){__VA_ARGS__}, NULL)

static failure names_each_refusal(tally_match *match) {
    for (int bit = 9; bit < 32; bit++) {
        const int32_t high = (int32_t)(1u << bit);
        CHECK(tally_match_arrive(match, high, 1) == TALLY_ERR_NO_SUCH_SEAT);
        CHECK(tally_match_arrive(match, 0, (uint32_t)high) == TALLY_ERR_NO_SUCH_FRAME);
        CHECK(tally_match_set_blind_score(match, 0, high) == TALLY_ERR_BLIND_OUT_OF_RANGE);
        CHECK(tally_match_swap(match, 0, high) == TALLY_ERR_NO_SUCH_SEAT);
        CHECK(tally_match_set_lanes(match, 2, (uint32_t)high) == TALLY_ERR_NO_SUCH_LANE);
        CHECK(tally_match_amend(match, 0, 1, high, 0, 0) == TALLY_ERR_NO_SUCH_TEAM);
        CHECK(tally_match_amend(match, 0, 1, 0, high, 0) == TALLY_ERR_AMENDMENT_OUT_OF_RANGE);
        CHECK(tally_match_amend(match, 0, high + 1u, 0, 0, 0) == TALLY_ERR_NO_SUCH_GAME);
    }
    CHECK(tally_match_amend(match, 0, 1, 0, 0, 32768) == TALLY_ERR_HANDICAP_OUT_OF_RANGE);
    CHECK(tally_match_substitute(match, 0, TEXT(""), -32769) == TALLY_ERR_HANDICAP_OUT_OF_RANGE);
    CHECK(tally_match_substitute(match, 0, TEXT("Jos\xE9"), 0) == TALLY_ERR_NOT_UTF8);
    CHECK(tally_match_substitute(match, 0, NULL, 1, 0) == TALLY_ERR_NULL_POINTER);
    CHECK(tally_match_swap(NULL, 0, 1) == TALLY_ERR_NULL_POINTER);
    return NULL;
}

static failure puts_a_night_right(tally_match *match) {
    tally_totals totals;
    int32_t answer;
    OK(tally_match_init(match, 2));
    OK(APPLY(.kind = TALLY_EVENT_JOIN, .seat = 0, .value = 20));
    OK(APPLY(.kind = TALLY_EVENT_JOIN, .seat = 9));
    OK(APPLY(.kind = TALLY_EVENT_BLIND, .seat = 9, .value = 15));
    OK(tally_match_swap(match, 9, 1));
    OK(tally_match_set_blind_score(match, 1, 150));
    OK(tally_match_set_lanes(match, 2, 1));
    OK(APPLY(.kind = TALLY_EVENT_BALL, .lane = 1, .ball = {TALLY_BALL_COUNT, 10}));
    OK(tally_match_team_display_totals(match, 0, &totals));
    OK(tally_match_blind_score(match, 1, &answer));
    CHECK(totals.scratch == 25 && answer == 150);

    OK(tally_match_arrive(match, 1, TALLY_MATCH_ARRIVE_NOW));
    OK(tally_match_turn(match, 1, &answer));
    OK(tally_match_substitute(match, 0, TEXT("Sub"), 40));
    OK(tally_match_team_totals(match, 0, &totals));
    CHECK(answer == 1 && totals.scratch == 10 && totals.handicap == 38);
    OK(tally_match_counts_for_average(match, 0, &answer));
    CHECK(answer == 0);

    OK(APPLY(.kind = TALLY_EVENT_NEXT_GAME));
    OK(tally_match_amend(match, 0, 1, 0, 180, 38));
    OK(tally_match_amend(match, 1, 1, TALLY_NO_TEAM, 99, 0));
    OK(tally_match_team_recap(match, 0, TALLY_MATCH_SERIES, &totals));
    CHECK(totals.with_handicap == 218);
    return NULL;
}

static failure calls_out_the_last_ball(void) {
    static const tally_last_ball none = {0, 0, 0, 0, 0, 0, 0}, converted = {2, 0, 1, 0, 1, 0, 0};
    tally_game game;
    tally_last_ball last;
    OK(tally_game_init(&game, TALLY_RULES_TEN_PIN));
    OK(tally_game_last_ball(&game, &last));
    CHECK(SAME(last, none));
    OK(tally_game_parse(&game, TALLY_RULES_TEN_PIN, TEXT("X (8)/"), NULL));
    OK(tally_game_last_ball(&game, &last));
    CHECK(SAME(last, converted));
    return NULL;
}

failure test_repairs(void) {
    tally_match match;
    RUN(puts_a_night_right(&match));
    RUN(names_each_refusal(&match));
    return calls_out_the_last_ball();
}
