// Counts the instructions of what a match does besides a ball: other events, repairs, updates and
// totals. Each is tried on every seat and frame of a finished match of sixteen with 30 rolls a
// game.
#include <stdbool.h>

#include "stopwatch.h"

static const char NAME[] = "twenty-four bytes long..";
static tally_match match, copy;
static uint8_t bytes[TALLY_MATCH_MAX_SAVE_LENGTH];

// Calls a function on a fresh copy of the match, and counts it under `label`.
#define TRY(label, function, ...)                                                                  \
    (copy = match, stopwatch_start(), stopwatch_stop(function(&copy, __VA_ARGS__), label))

static bool apply(tally_event event) { return tally_match_apply(&match, &event, NULL) == TALLY_OK; }

// The first `blinds` seats are blind, and the others miss with every ball.
static void play(uint32_t rules, int32_t all_pins, int32_t blinds) {
    MUST(tally_match_init(&match, 2) == TALLY_OK);
    for (int32_t seat = 0; seat < TALLY_MATCH_SEATS; seat++) {
        MUST(apply((tally_event){
            .kind = TALLY_EVENT_JOIN, .seat = seat, .rules = rules, .text = NAME, .length = 24}));
        if (seat < blinds)
            MUST(apply((tally_event){.kind = TALLY_EVENT_BLIND, .seat = seat, .value = 157}));
    }
    for (int game = 0; game < 8; game++) {
        // A game needs a ball, unless every seat is blind.
        for (uint32_t lane = 0; lane < 2; lane++)
            apply((tally_event){.kind = TALLY_EVENT_BALL, .lane = lane});
        MUST(apply((tally_event){.kind = TALLY_EVENT_NEXT_GAME}));
    }
    const tally_ball miss = {TALLY_BALL_STANDING, all_pins};
    for (uint32_t tries = 0; tries < 1000; tries++)
        apply((tally_event){.kind = TALLY_EVENT_BALL, .lane = tries % 2, .ball = miss});
}

static void count_seat(int32_t seat, uint32_t frame) {
    tally_event event = {.seat = seat, .frame = frame, .ball_number = 1, .pin = 1};
    event.text = "---", event.length = 3;
    for (event.kind = TALLY_EVENT_JOIN; event.kind < TALLY_EVENT_NEXT_GAME; event.kind++)
        TRY("event", tally_match_apply, &event, NULL);
    TRY("repair", tally_match_arrive, seat, frame);
    TRY("repair", tally_match_set_blind_score, seat, 150);
    TRY("repair", tally_match_swap, seat, TALLY_MATCH_SEATS - 1 - seat);
    TRY("repair", tally_match_substitute, seat, NAME, 24, 10);
    TRY("repair", tally_match_substitute_at, seat, frame, NAME, 24, 10);
    TRY("repair", tally_match_exchange_frames, seat, seat ^ 1, 1, frame);
    TRY("repair", tally_match_amend_team, 0, frame, 100, 10);
    TRY("repair", tally_match_set_lanes, 1, 0);
    TRY("repair", tally_match_amend, seat, frame, 0, 100, 10);
}

static void count_match(void) {
    uint32_t mark = 0;
    size_t length;
    tally_totals totals;
    MUST(!TRY("next_game", tally_match_apply, &(tally_event){.kind = TALLY_EVENT_NEXT_GAME}, NULL));
    MUST(!TRY("whole", tally_match_update, &mark, bytes, sizeof bytes, &length));
    MUST(!TRY("whole", tally_match_follow, bytes, length));
    MUST(!TRY("totals", tally_match_team_recap, 0, TALLY_MATCH_SERIES, &totals));
    MUST(!TRY("totals", tally_match_team_display_totals, 0, &totals));
    for (int32_t seat = 0; seat < TALLY_MATCH_SEATS; seat++)
        for (uint32_t frame = 0; frame <= TALLY_FRAMES; frame++) count_seat(seat, frame);
}

int main(void) {
    stopwatch_init();
    for (int32_t blinds = 0; blinds <= TALLY_MATCH_SEATS; blinds += TALLY_MATCH_SEATS / 2) {
        play(TALLY_RULES_DUCKPIN, TALLY_PINS_ALL, blinds);
        count_match();
        play(TALLY_RULES_FIVE_PIN, 0x1F, blinds);
        count_match();
    }
    stopwatch_report(0);
    return 0;
}
