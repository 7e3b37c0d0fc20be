// Random events for a match. Most are ones that it takes, so that its games get finished.
#ifndef RANDOM_EVENTS_H
#define RANDOM_EVENTS_H

#include "random_input.h"
#include "transcript.h"

// One of a line-up of this many `bowlers`, who are in each team by turns. Now and then it is no
// seat.
static inline int32_t any_seat(int32_t bowlers) {
    const int32_t bowler = number(bowlers);
    if (bowler < 0 || bowler >= TALLY_MATCH_SEATS) return bowler;
    return bowler % 2 * (TALLY_MATCH_SEATS / 2) + bowler / 2;
}

static inline const char *any_name(void) {
    static const char *const valid[] = {"", "Al", "Zoë", "twenty-four bytes long.."};
    static const char *const wrong[] = {"twenty-five bytes long...", "Jos\xE9"};
    return one_in(25) ? ANY_OF(wrong) : ANY_OF(valid);
}

static inline int32_t any_handicap(void) {
    static const int32_t edges[] = {-32769, -32768, 32767, 32768};
    return one_in(16) ? ANY_OF(edges) : below(120) - 20;
}

static inline uint32_t any_kind(const tally_match *match) {
    static const uint32_t kinds[] = {
        TALLY_EVENT_JOIN,          TALLY_EVENT_JOIN,          TALLY_EVENT_JOIN,
        TALLY_EVENT_LEAVE,         TALLY_EVENT_NAME,          TALLY_EVENT_HANDICAP,
        TALLY_EVENT_RULES,         TALLY_EVENT_UNDO,          TALLY_EVENT_UNDO,
        TALLY_EVENT_UNDO,          TALLY_EVENT_SKIP,          TALLY_EVENT_RESUME,
        TALLY_EVENT_RESUME,        TALLY_EVENT_RESUME,        TALLY_EVENT_GIVE_TURN,
        TALLY_EVENT_BLIND,         TALLY_EVENT_PACER,         TALLY_EVENT_CORRECT_MARKS,
        TALLY_EVENT_CORRECT_MARKS, TALLY_EVENT_CORRECT_MARKS, TALLY_EVENT_REMOVE_FRAME,
        TALLY_EVENT_CHANGE_PIN,    TALLY_EVENT_CHANGE_PIN,    TALLY_EVENT_CHANGE_PIN,
    };
    tally_progress progress;
    MUST(tally_match_progress(match, &progress) == TALLY_OK);
    if (one_in(progress.is_game_over ? 8 : 400)) return TALLY_EVENT_NEXT_GAME;
    if (one_in(200)) return one_in(2) ? 0 : 99;
    return progress.is_game_over || one_in(3) ? ANY_OF(kinds) : TALLY_EVENT_BALL;
}

static inline void choose_ball(const tally_match *match, tally_event *event) {
    tally_next_ball next = {0};
    tally_match_next_ball(match, event->lane, &next);
    if (next.frame == 0 && !one_in(8)) {
        event->lane ^= 1; // Nobody is up there.
        tally_match_next_ball(match, event->lane, &next);
    }
    event->ball = any_ball(&next);
}

static inline void choose_correction(const tally_match *match, tally_event *event) {
    tally_game game;
    tally_next_ball next;
    uint32_t rules;
    tally_game_init(&game, TALLY_RULES_TEN_PIN); // In case the seat is empty.
    tally_match_game(match, event->seat, &game);
    tally_game_next_ball(&game, &next);
    tally_game_rules(&game, &rules);
    event->frame = any_frame(&next);
    event->text = any_line(rules, below(6));
    event->ball_number = (uint32_t)(one_in(2) ? 1 : number(TALLY_FRAME_MAX_BALLS + 1));
    event->pin = (uint32_t)(1 + below(11));
    event->value = below(2);
}

// An event for a line-up of this many `bowlers`. The next call may overwrite its text.
static inline tally_event any_event(const tally_match *match, int32_t bowlers) {
    tally_progress progress;
    MUST(tally_match_progress(match, &progress) == TALLY_OK);
    tally_event event = {.kind = any_kind(match)};
    event.lane = (uint32_t)number((int32_t)progress.lanes);
    event.seat = any_seat(bowlers);
    event.rules = any_rules();
    event.text = any_name();
    event.value = any_handicap();
    switch (event.kind) {
    case TALLY_EVENT_BALL: choose_ball(match, &event); break;
    case TALLY_EVENT_BLIND: event.value = number(451); break;
    case TALLY_EVENT_CORRECT_MARKS:
    case TALLY_EVENT_REMOVE_FRAME:
    case TALLY_EVENT_CHANGE_PIN: choose_correction(match, &event); break;
    }
    event.length = strlen(event.text);
    return event;
}

// Starts a match, with most of a line-up of this many `bowlers` in their seats.
static inline void start_match(tally_match *match, uint32_t lanes, int32_t bowlers) {
    MUST(tally_match_init(match, lanes) == TALLY_OK);
    for (int32_t tries = 0; tries < 3 * bowlers; tries++) {
        tally_event join = {.kind = TALLY_EVENT_JOIN, .seat = any_seat(bowlers)};
        join.rules = valid_rules();
        join.value = any_handicap();
        join.text = any_name();
        join.length = strlen(join.text);
        tally_match_apply(match, &join, NULL);
    }
}

#endif
