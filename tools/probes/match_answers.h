// Prints all that a match can be asked.
#ifndef MATCH_ANSWERS_H
#define MATCH_ANSWERS_H

#include <tallykit.h>

#include "dice.h"
#include "transcript.h"

typedef struct {
    uint8_t bytes[TALLY_MATCH_MAX_SAVE_LENGTH];
    size_t length;
} saved_match;

static inline saved_match save_match(const tally_match *match) {
    saved_match save;
    MUST(tally_match_save(match, save.bytes, sizeof save.bytes, &save.length) == TALLY_OK);
    return save;
}

// Prints its saved bytes.
static inline saved_match describe_save(const tally_match *match) {
    saved_match save = {{0}, 0};
    CALL(tally_match_save(match, save.bytes, sizeof save.bytes, &save.length));
    print_bytes(save.bytes, save.length);
    return save;
}

static inline void describe_lanes(const tally_match *match) {
    tally_progress progress;
    ASK(progress, tally_match_progress(match, &progress));
    for (uint32_t lane = 0; lane < 2; lane++) {
        int32_t seat;
        uint32_t action;
        tally_next_ball next;
        ASK(seat, tally_match_turn(match, lane, &seat)), GIVEN(lane);
        ASK(action, tally_match_pinsetter(match, lane, &action));
        ASK(next, tally_match_next_ball(match, lane, &next));
    }
}

static inline void describe_seat(const tally_match *match, int32_t seat) {
    tally_bowler bowler;
    tally_totals totals;
    tally_game game;
    char line[TALLY_GAME_MAX_FORMAT_SIZE] = "";
    size_t length;
    ASK(bowler, tally_match_bowler(match, seat, &bowler)), GIVEN(seat);
    ASK(totals, tally_match_totals(match, seat, &totals));
    CALL(tally_match_game(match, seat, &game));
    if (tally_match_game(match, seat, &game) != TALLY_OK) return;
    CALL(tally_game_format(&game, line, sizeof line, &length));
    printf(" \"%s\"", line);
    if (one_in(8)) {
        tally_scoresheet sheet;
        tally_statistics statistics;
        ASK(sheet, tally_game_scoresheet(&game, &sheet));
        ASK(statistics, tally_game_statistics(&game, &statistics));
    }
}

static inline void describe_teams(const tally_match *match) {
    tally_totals totals;
    for (uint32_t team = 0; team < 2; team++)
        ASK(totals, tally_match_team_totals(match, team, &totals)), GIVEN(team);
}

// The recap of one `game`, or of the series, for a seat and for both teams.
static inline void describe_recap(const tally_match *match, int32_t seat, uint32_t game) {
    tally_totals totals;
    ASK(totals, tally_match_recap(match, seat, game, &totals)), GIVEN(seat), GIVEN(game);
    for (uint32_t team = 0; team < 2; team++)
        ASK(totals, tally_match_team_recap(match, team, game, &totals)), GIVEN(team);
}

// The number of any game so far, or of the next.
static inline uint32_t any_game(const tally_match *match) {
    tally_progress progress;
    MUST(tally_match_progress(match, &progress) == TALLY_OK);
    return 1 + (uint32_t)below((int32_t)progress.game_number + 1);
}

#endif
