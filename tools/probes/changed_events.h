// The three situations in which a match of a later release differs from one of 1.1 on purpose.
#ifndef CHANGED_EVENTS_H
#define CHANGED_EVENTS_H

#include "random_events.h"

#define SINCE_1_2 (TALLY_VERSION >= 10200)

// Whether some seat has really bowled a ball in this game.
static inline int has_a_ball(const tally_match *match) {
    for (int32_t seat = 0; seat < TALLY_MATCH_SEATS; seat++) {
        tally_game game;
        tally_ball balls[TALLY_GAME_MAX_BALLS];
        size_t count;
        if (tally_match_game(match, seat, &game) != TALLY_OK) continue;
        MUST(tally_game_balls(&game, balls, LENGTH(balls), &count) == TALLY_OK);
        if (count > 0) return 1;
    }
    return 0;
}

// Whether the team of `seat` has kept its points, between `before` it left and `after`.
static inline int keeps_points(const tally_match *before, const tally_match *after, int32_t seat) {
    const uint32_t team = (uint32_t)seat / (TALLY_MATCH_SEATS / 2);
    tally_bowler bowler;
    tally_totals own, then, now;
    MUST(tally_match_bowler(before, seat, &bowler) == TALLY_OK);
    MUST(tally_match_totals(before, seat, &own) == TALLY_OK);
    MUST(tally_match_team_totals(before, team, &then) == TALLY_OK);
    MUST(tally_match_team_totals(after, team, &now) == TALLY_OK);
    return bowler.role != TALLY_ROLE_PACER && own.scratch > 0 && now.scratch == then.scratch;
}

// 1.1 keeps a game in the series when its only balls are taken away.
static inline int empties_the_game(const tally_match *match, const tally_event *event) {
    tally_match after = *match;
    if (event->kind == TALLY_EVENT_NEXT_GAME) return 0;
    if (tally_match_apply(&after, event, NULL) != TALLY_OK) return 0;
    if (has_a_ball(&after) || !has_a_ball(match)) return 0;
    return event->kind != TALLY_EVENT_LEAVE || !keeps_points(match, &after, event->seat);
}

static inline int is_anybody_up(const tally_match *match) {
    int32_t left = TALLY_NO_SEAT, right = TALLY_NO_SEAT;
    tally_match_turn(match, 0, &left);
    tally_match_turn(match, 1, &right);
    return left != TALLY_NO_SEAT || right != TALLY_NO_SEAT;
}

// 1.1 loses a finished game if its bowler is made blind, and then leaves while somebody is up.
static inline int leaves_a_finished_game(const tally_match *match, const tally_event *event) {
    tally_bowler bowler;
    tally_game game;
    char line[TALLY_GAME_MAX_FORMAT_SIZE];
    size_t length;
    if (event->kind != TALLY_EVENT_LEAVE || !is_anybody_up(match)) return 0;
    if (tally_match_bowler(match, event->seat, &bowler) != TALLY_OK) return 0;
    MUST(tally_match_game(match, event->seat, &game) == TALLY_OK);
    MUST(tally_game_format(&game, line, sizeof line, &length) == TALLY_OK);
    return bowler.role == TALLY_ROLE_BLIND && line[length - 1] != 'B';
}

// 1.1 refuses marks for a frame that was scored blind.
static inline int enters_a_blind_frame(const tally_match *match, const tally_event *event) {
    tally_game game;
    tally_scoresheet sheet;
    if (event->kind != TALLY_EVENT_CORRECT_MARKS) return 0;
    if (event->frame < 1 || event->frame > TALLY_FRAMES) return 0;
    if (tally_match_game(match, event->seat, &game) != TALLY_OK) return 0;
    MUST(tally_game_scoresheet(&game, &sheet) == TALLY_OK);
    return sheet.frames[event->frame - 1].marks[0] == 'B';
}

// A random event that has the same effect in the release and in every later one.
static inline tally_event any_lasting_event(const tally_match *match, int32_t bowlers) {
    for (;;) {
        const tally_event event = any_event(match, bowlers);
        if (SINCE_1_2) return event;
        if (enters_a_blind_frame(match, &event)) continue;
        if (leaves_a_finished_game(match, &event)) continue;
        if (!empties_the_game(match, &event)) return event;
    }
}

#endif
