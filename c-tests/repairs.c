// The repairs of a match, and the questions that go with them.
#include "harness.h"

#define APPLY(...) tally_match_apply(match, &(tally_event){__VA_ARGS__}, NULL)
#define JOIN(at, handicap) APPLY(.kind = TALLY_EVENT_JOIN, .seat = at, .value = handicap)
#define BALL(on, pins)                                                                             \
    APPLY(.kind = TALLY_EVENT_BALL, .lane = on, .ball = {TALLY_BALL_STANDING, pins})

// Enters a 9 and a miss in each of those frames.
static failure nines(tally_match *match, int32_t seat, uint32_t first, uint32_t last) {
    for (uint32_t frame = first; frame <= last; frame++)
        OK(APPLY(.kind = TALLY_EVENT_CORRECT_MARKS, .seat = seat, .frame = frame, .text = "9-",
                 .length = 2));
    return NULL;
}

static int has_totals(const tally_match *match, int32_t seat, int32_t scratch, int32_t handicap) {
    tally_totals totals;
    return tally_match_totals(match, seat, &totals) == TALLY_OK && totals.scratch == scratch &&
           totals.handicap == handicap;
}

static failure names_each_refusal(tally_match *match) {
    int32_t handicap;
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
        CHECK(tally_match_exchange_frames(match, 0, high, 1, 1) == TALLY_ERR_NO_SUCH_SEAT);
        CHECK(tally_match_exchange_frames(match, 0, 1, high + 1u, 1) == TALLY_ERR_NO_SUCH_FRAME);
        CHECK(tally_match_exchange_frames(match, 0, 1, 1, high + 1u) == TALLY_ERR_NO_SUCH_FRAME);
        CHECK(tally_match_substitute_at(match, 0, high + 1u, TEXT(""), 0) ==
              TALLY_ERR_NO_SUCH_FRAME);
        CHECK(tally_match_amend_team(match, high, 1, 0, 0) == TALLY_ERR_NO_SUCH_TEAM);
        CHECK(tally_match_amend_team(match, 0, high + 1u, 0, 0) == TALLY_ERR_NO_SUCH_GAME);
        CHECK(tally_match_handicap(match, high, &handicap) == TALLY_ERR_NO_SUCH_SEAT);
    }
    CHECK(tally_match_amend_team(match, TALLY_NO_TEAM, 1, 0, 0) == TALLY_ERR_NO_SUCH_TEAM);
    CHECK(tally_match_amend_team(match, 0, 1, 8192, 0) == TALLY_ERR_AMENDMENT_OUT_OF_RANGE);
    CHECK(tally_match_amend_team(match, 0, 1, -1, 0) == TALLY_ERR_AMENDMENT_OUT_OF_RANGE);
    CHECK(tally_match_amend_team(match, 0, 1, 0, 262144) == TALLY_ERR_AMENDMENT_OUT_OF_RANGE);
    CHECK(tally_match_substitute_at(match, 0, 1, NULL, 1, 0) == TALLY_ERR_NULL_POINTER);
    CHECK(tally_match_handicap(match, 0, NULL) == TALLY_ERR_NULL_POINTER);
    CHECK(tally_match_first_lane(match, NULL) == TALLY_ERR_NULL_POINTER);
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

// The first case is the example in USBC rule 111d.
static failure shares_a_handicap(tally_match *match) {
    int32_t own;
    OK(tally_match_init(match, 1));
    OK(JOIN(0, 19));
    RUN(nines(match, 0, 1, 8));
    CHECK(tally_match_substitute_at(match, 0, 10, TEXT("Sub"), 22) == TALLY_ERR_EARLIER_FRAMES_DUE);
    OK(tally_match_substitute_at(match, 0, 7, TEXT("Sub"), 22));
    CHECK(tally_match_substitute_at(match, 0, 6, TEXT("Too"), 0) == TALLY_ERR_BEFORE_SUBSTITUTE);
    OK(tally_match_handicap(match, 0, &own));
    CHECK(own == 22 && has_totals(match, 0, 72, 11 + 8));

    // The substitute withdraws, so the last two frames are the first bowler's again.
    OK(APPLY(.kind = TALLY_EVENT_BLIND, .seat = 0, .value = 150));
    OK(tally_match_substitute_at(match, 0, 9, TEXT("Al"), 19));
    CHECK(has_totals(match, 0, 72 + 30, 11 + 4 + 3));

    OK(JOIN(1, 60));
    OK(APPLY(.kind = TALLY_EVENT_BLIND, .seat = 1, .value = 150));
    OK(tally_match_substitute(match, 1, TEXT("Sub"), 10));
    CHECK(has_totals(match, 1, 150, 60));
    OK(tally_match_arrive(match, 1, 4));
    CHECK(has_totals(match, 1, 45, 18 + 7));
    return NULL;
}

static failure exchanges_frames(tally_match *match) {
    tally_next_ball next;
    uint32_t action;
    OK(tally_match_init(match, 2));
    OK(JOIN(0, 5));
    OK(JOIN(8, 6));
    OK(BALL(0, 0));
    OK(BALL(1, 0x240));
    OK(tally_match_exchange_frames(match, 0, 8, 1, 1));
    OK(tally_match_next_ball(match, 0, &next));
    OK(tally_match_pinsetter(match, 0, &action));
    CHECK(next.ball == 2 && next.standing == 0x240 && action == TALLY_PINSETTER_RESPOT);
    CHECK(has_totals(match, 0, 8, 5) && has_totals(match, 8, 10, 6));

    RUN(nines(match, 8, 2, 2));
    CHECK(tally_match_exchange_frames(match, 0, 8, 1, 1) == TALLY_ERR_LEAVES_A_GAP);
    CHECK(tally_match_exchange_frames(match, 0, 8, 2, 1) == TALLY_ERR_NO_SUCH_FRAME);
    OK(APPLY(.kind = TALLY_EVENT_JOIN, .seat = 1, .rules = TALLY_RULES_DUCKPIN));
    CHECK(tally_match_exchange_frames(match, 0, 1, 1, 1) == TALLY_ERR_DIFFERENT_RULES);
    OK(JOIN(2, 0));
    OK(APPLY(.kind = TALLY_EVENT_BLIND, .seat = 2));
    CHECK(tally_match_exchange_frames(match, 0, 2, 1, 1) == TALLY_ERR_BLIND_FRAME);
    CHECK(has_totals(match, 0, 8, 5) && has_totals(match, 8, 28, 6));
    return NULL;
}

static failure amends_a_team(tally_match *match) {
    static const tally_totals amended = {100, 40, 140};
    tally_totals game, series;
    uint32_t first_lane;
    OK(tally_match_init(match, 2));
    OK(JOIN(0, 40));
    RUN(nines(match, 0, 1, 10));
    OK(APPLY(.kind = TALLY_EVENT_NEXT_GAME));
    OK(tally_match_first_lane(match, &first_lane));
    CHECK(first_lane == 1);
    CHECK(tally_match_amend(match, 0, 1, 1, 100, 40) == TALLY_ERR_WRONG_TEAM);
    OK(APPLY(.kind = TALLY_EVENT_LEAVE, .seat = 0));
    OK(JOIN(0, 0));
    CHECK(tally_match_amend(match, 0, 1, 0, 100, 40) == TALLY_ERR_NOT_IN_THAT_GAME);
    for (int run = 0; run < 2; run++) {
        OK(tally_match_amend_team(match, 0, 1, 100, 40));
        OK(tally_match_team_recap(match, 0, 1, &game));
        OK(tally_match_team_recap(match, 0, TALLY_MATCH_SERIES, &series));
        CHECK(SAME(game, amended) && SAME(series, amended));
    }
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
    RUN(shares_a_handicap(&match));
    RUN(exchanges_frames(&match));
    RUN(amends_a_team(&match));
    return calls_out_the_last_ball();
}
