// A match and its events.
#include "harness.h"

#define APPLY(...) tally_match_apply(match, &(tally_event){__VA_ARGS__}, NULL)

// Every field that is read comes back from the bytes, and another match follows along.
static failure follows_along(tally_match *match, tally_match *other) {
    static const tally_event events[] = {
        {.kind = TALLY_EVENT_JOIN, .seat = 0, .value = -7, .text = "Al", .length = 2},
        {.kind = TALLY_EVENT_JOIN, .seat = 1},
        {.kind = TALLY_EVENT_JOIN, .seat = 15, .rules = TALLY_RULES_DUCKPIN},
        {.kind = TALLY_EVENT_RULES,
         .seat = 15,
         .rules = TALLY_RULES_FIVE_PIN | TALLY_RULES_FRAMES(3)},
        {.kind = TALLY_EVENT_NAME, .seat = 15, .text = "twenty-four bytes long..", .length = 24},
        {.kind = TALLY_EVENT_HANDICAP, .seat = 15, .value = 32767},
        {.kind = TALLY_EVENT_BLIND, .seat = 1, .value = 150},
        {.kind = TALLY_EVENT_CORRECT_MARKS, .seat = 0, .frame = 1, .text = "72", .length = 2},
        {.kind = TALLY_EVENT_NEXT_GAME},
        {.kind = TALLY_EVENT_BALL, .lane = 1, .ball = {TALLY_BALL_STANDING, 0}},
        {.kind = TALLY_EVENT_REMOVE_FRAME, .seat = 0, .frame = 1},
        {.kind = TALLY_EVENT_BALL, .lane = 1, .ball = {TALLY_BALL_STANDING, 0x200}},
        {.kind = TALLY_EVENT_BALL, .lane = 1, .ball = {TALLY_BALL_FOUL, 0}},
        {.kind = TALLY_EVENT_UNDO, .lane = 1},
        {.kind = TALLY_EVENT_JOIN, .seat = 2},
        {.kind = TALLY_EVENT_GIVE_TURN, .seat = 2},
        {.kind = TALLY_EVENT_LEAVE, .seat = 2},
        {.kind = TALLY_EVENT_RESUME, .seat = 0},
        {.kind = TALLY_EVENT_PACER, .seat = 15},
        {.kind = TALLY_EVENT_SKIP, .seat = 15},
        {.kind = TALLY_EVENT_CHANGE_PIN, .frame = 1, .ball_number = 1, .pin = 7, .value = 1},
    };
    OK(tally_match_init(match, 2));
    OK(tally_match_init(other, 2));
    for (const tally_event *sent = events; sent < events + sizeof events / sizeof *events; sent++) {
        uint8_t bytes[TALLY_EVENT_MAX_SAVE_LENGTH];
        tally_event got;
        size_t length;
        OK(tally_match_apply(match, sent, NULL));
        OK(tally_event_save(sent, bytes, sizeof bytes, &length));
        CHECK(tally_event_load(&got, bytes, length - 1) == TALLY_ERR_INVALID_SAVE);
        OK(tally_event_load(&got, bytes, length));
        CHECK(got.kind == sent->kind && got.lane == sent->lane && got.rules == sent->rules);
        CHECK(got.seat == sent->seat && got.value == sent->value && SAME(got.ball, sent->ball));
        CHECK(got.frame == sent->frame && got.ball_number == sent->ball_number);
        CHECK(got.pin == sent->pin && got.length == sent->length);
        OK(tally_match_apply(other, &got, NULL));
        CHECK(SAME(*match, *other));
    }
    return NULL;
}

static failure feeds_a_scoreboard(const tally_match *match) {
    static const tally_bowler pacer = {"twenty-four bytes long..", TALLY_ROLE_PACER, 1};
    static const tally_totals expected[] = {
        {8, -7, 1}, {158, -7, 151}, {17, -14, 3}, {0, 32767, 32767}};
    static const tally_progress second_game = {2, 2, 0};
    tally_totals totals[4];
    tally_progress progress;
    tally_next_ball next;
    tally_bowler bowler;
    tally_game game;
    int32_t left, right, score;
    uint32_t action;

    OK(tally_match_progress(match, &progress));
    OK(tally_match_turn(match, 0, &left));
    OK(tally_match_turn(match, 1, &right));
    CHECK(SAME(progress, second_game) && left == TALLY_NO_SEAT && right == 0);
    OK(tally_match_pinsetter(match, 1, &action));
    OK(tally_match_next_ball(match, 1, &next));
    CHECK(action == TALLY_PINSETTER_RESPOT && next.ball == 2 && next.standing == 0x240);
    OK(tally_match_bowler(match, 15, &bowler));
    OK(tally_match_game(match, 1, &game));
    OK(tally_game_score(&game, &score));
    CHECK(SAME(bowler, pacer) && score == 150);
    OK(tally_match_totals(match, 0, &totals[0]));
    OK(tally_match_team_totals(match, 0, &totals[1]));
    OK(tally_match_recap(match, 0, TALLY_MATCH_SERIES, &totals[2]));
    OK(tally_match_team_recap(match, 1, 1, &totals[3]));
    CHECK(SAME(totals, expected));
    return NULL;
}

static failure names_each_refusal(tally_match *match, tally_match *other) {
    tally_error error;
    tally_totals totals;
    CHECK(tally_match_init(match, 3) == TALLY_ERR_NO_SUCH_LANE);
    CHECK(tally_match_apply(match, NULL, NULL) == TALLY_ERR_NULL_POINTER);
    CHECK(APPLY(0) == TALLY_ERR_UNKNOWN_EVENT && APPLY(.kind = 17) == TALLY_ERR_UNKNOWN_EVENT);
    CHECK(APPLY(.kind = TALLY_EVENT_BALL) == TALLY_ERR_NOBODY_UP);
    CHECK(APPLY(.kind = TALLY_EVENT_BALL, .lane = 1, .ball = {TALLY_BALL_STANDING, 1}) ==
          TALLY_ERR_PIN_STANDS_AGAIN);
    CHECK(APPLY(.kind = TALLY_EVENT_NAME, .length = 1) == TALLY_ERR_NULL_POINTER);
    CHECK(APPLY(.kind = TALLY_EVENT_JOIN, .seat = 3, .rules = 99) == TALLY_ERR_UNKNOWN_RULES);
    for (int bit = 8; bit < 32; bit++) {
        const int32_t high = (int32_t)(1u << bit);
        CHECK(APPLY(.kind = TALLY_EVENT_SKIP, .seat = high) == TALLY_ERR_NO_SUCH_SEAT);
        CHECK(APPLY(.kind = TALLY_EVENT_UNDO, .lane = high + 1u) == TALLY_ERR_NO_SUCH_LANE);
        CHECK(APPLY(.kind = TALLY_EVENT_REMOVE_FRAME, .frame = high + 1u) ==
              TALLY_ERR_FRAME_NOT_BOWLED);
        CHECK(APPLY(.kind = TALLY_EVENT_CHANGE_PIN, .frame = 1, .ball_number = high + 1u,
                    .pin = 1) == TALLY_ERR_NO_SUCH_BALL);
        CHECK(APPLY(.kind = TALLY_EVENT_CHANGE_PIN, .frame = 1, .ball_number = 1,
                    .pin = high + 1u) == TALLY_ERR_NO_SUCH_PIN);
        CHECK(APPLY(.kind = TALLY_EVENT_BLIND, .value = high + 200) ==
              TALLY_ERR_BLIND_OUT_OF_RANGE);
        if (bit >= 15)
            CHECK(APPLY(.kind = TALLY_EVENT_HANDICAP, .value = high) ==
                  TALLY_ERR_HANDICAP_OUT_OF_RANGE);
        CHECK(tally_match_totals(match, high, &totals) == TALLY_ERR_NO_SUCH_SEAT);
        CHECK(tally_match_team_totals(match, (uint32_t)high, &totals) == TALLY_ERR_NO_SUCH_TEAM);
        CHECK(tally_match_recap(match, 0, high + 1u, &totals) == TALLY_ERR_NO_SUCH_GAME);
    }
    const tally_event too_many = {
        .kind = TALLY_EVENT_BALL, .lane = 1, .ball = {TALLY_BALL_COUNT, -3}};
    CHECK(tally_match_apply(match, &too_many, &error) == TALLY_ERR_INVALID_ROLL);
    CHECK(error.index == 1 && error.value == -3);
    const tally_event latin_1 = {.kind = TALLY_EVENT_NAME, .text = "Jos\xE9", .length = 4};
    CHECK(tally_match_apply(match, &latin_1, &error) == TALLY_ERR_NOT_UTF8 && error.index == 3);
    CHECK(SAME(*match, *other));
    return NULL;
}

static failure saves_and_loads(tally_match *match, tally_match *other) {
    uint8_t bytes[400];
    size_t length;
    memset(other, 0, sizeof *other);
    CHECK(tally_match_save(other, bytes, sizeof bytes, &length) == TALLY_ERR_UNINITIALIZED);
    OK(tally_match_save(match, bytes, sizeof bytes, &length));
    OK(tally_match_load(other, bytes, length));
    CHECK(tally_match_load(other, bytes, length - 1) == TALLY_ERR_DAMAGED_SAVE);
    CHECK(SAME(*match, *other));
    return NULL;
}

static failure keeps_a_follower_in_step(tally_match *match, tally_match *other) {
    uint8_t bytes[400];
    uint32_t mark = 0;
    size_t length;
    CHECK(tally_match_update(match, NULL, bytes, sizeof bytes, &length) == TALLY_ERR_NULL_POINTER);
    CHECK(tally_match_update(match, &mark, bytes, 16, &length) == TALLY_ERR_BUFFER_TOO_SMALL);
    CHECK(mark == 0 && length > 16);
    OK(tally_match_update(match, &mark, bytes, sizeof bytes, &length));
    memset(other, 0xAA, sizeof *other);
    OK(tally_match_follow(other, bytes, length));
    OK(tally_match_update(match, &mark, bytes, sizeof bytes, &length));
    CHECK(length == 0 && tally_match_follow(other, NULL, 0) == TALLY_OK);

    OK(APPLY(.kind = TALLY_EVENT_BALL, .lane = 1, .ball = {TALLY_BALL_STANDING, 0}));
    OK(tally_match_update(match, &mark, bytes, 16, &length));
    CHECK(tally_match_follow(other, bytes, length - 1) == TALLY_ERR_DAMAGED_SAVE);
    OK(tally_match_follow(other, bytes, length));
    OK(tally_match_follow(other, bytes, length));
    CHECK(length == 14 && SAME(*match, *other));
    OK(tally_match_init(other, 2));
    CHECK(tally_match_follow(other, bytes, length) == TALLY_ERR_OUT_OF_STEP);
    memset(other, 0, sizeof *other);
    CHECK(tally_match_follow(other, bytes, length) == TALLY_ERR_OUT_OF_STEP);
    return NULL;
}

static failure refuses_next_game_twice(tally_match *match) {
    tally_totals series;
    OK(tally_match_init(match, 1));
    OK(APPLY(.kind = TALLY_EVENT_JOIN, .value = 20));
    OK(APPLY(.kind = TALLY_EVENT_BALL, .ball = {TALLY_BALL_COUNT, 7}));
    OK(APPLY(.kind = TALLY_EVENT_NEXT_GAME));
    CHECK(APPLY(.kind = TALLY_EVENT_NEXT_GAME) == TALLY_ERR_GAME_NOT_BEGUN);
    OK(tally_match_recap(match, 0, TALLY_MATCH_SERIES, &series));
    CHECK(series.with_handicap == 27);
    return NULL;
}

failure test_match(void) {
    tally_match match, other;
    RUN(refuses_next_game_twice(&match));
    RUN(follows_along(&match, &other));
    RUN(feeds_a_scoreboard(&match));
    RUN(names_each_refusal(&match, &other));
    RUN(saves_and_loads(&match, &other));
    return keeps_a_follower_in_step(&match, &other);
}
