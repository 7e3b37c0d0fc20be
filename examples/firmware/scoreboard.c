#include "scoreboard.h"

#include <stdbool.h>
#include <string.h>

#include "board.h"

static void print_right(const char *text, size_t width) {
    for (size_t used = strlen(text); used < width; used++) board_print(" ");
    board_print(text);
}

// Divides by ten, and returns the remainder. A Cortex-M0 would link a library routine for that.
static uint32_t take_last_digit(uint32_t *number) {
    uint32_t rest = *number;
    *number = 0;
    for (int bit = 28; bit >= 0; bit--)
        if (rest >= 10u << bit) rest -= 10u << bit, *number += 1u << bit;
    return rest;
}

static void print_number(const char *label, int32_t number, size_t width) {
    char digits[12], *first = digits + 11;
    *first = '\0';
    uint32_t left = number < 0 ? -(uint32_t)number : (uint32_t)number;
    do *--first = (char)('0' + take_last_digit(&left));
    while (left);
    if (number < 0) *--first = '-';
    board_print(label);
    print_right(first, width);
}

static void print_totals(const char *label, const tally_totals *totals) {
    print_number(label, totals->scratch, 0);
    print_number(" + ", totals->handicap, 0);
    print_number(" = ", totals->with_handicap, 0);
    board_print("\r\n");
}

static void print_bowler(const tally_match *match, int32_t seat) {
    tally_bowler bowler;
    tally_game game;
    tally_scoresheet sheet;
    tally_totals totals;
    if (tally_match_bowler(match, seat, &bowler) || tally_match_game(match, seat, &game) ||
        tally_game_scoresheet(&game, &sheet) || tally_match_totals(match, seat, &totals))
        return; // The seat is empty.

    print_number("seat", seat, 2);
    for (const tally_frame *frame = sheet.frames; frame < sheet.frames + TALLY_FRAMES; frame++) {
        board_print(frame->splits ? " |S" : " | ");
        print_right(frame->marks, 3);
    }
    board_print(bowler.name[0] ? " |  " : " |");
    board_print(bowler.name);
    board_print("\r\n      ");
    for (const tally_frame *frame = sheet.frames; frame < sheet.frames + TALLY_FRAMES; frame++) {
        if (frame->state == TALLY_FRAME_SCORED)
            print_number(" |", frame->total, 4);
        else
            board_print(" |    ");
    }
    print_totals(" |  ", &totals);
}

static void print_turn(const tally_match *match, uint32_t lane) {
    int32_t seat;
    uint32_t action;
    tally_next_ball next;
    if (tally_match_turn(match, lane, &seat) || tally_match_pinsetter(match, lane, &action) ||
        tally_match_next_ball(match, lane, &next) || seat == TALLY_NO_SEAT) {
        board_print("nobody to bowl\r\n");
        return;
    }
    print_number("next: seat ", seat, 0);
    print_number(", frame ", next.frame, 0);
    print_number(", ball ", next.ball, 0);
    board_print("; pinsetter: ");
    board_print(action == TALLY_PINSETTER_FRESH_RACK  ? "fresh rack"
                : action == TALLY_PINSETTER_KEEP_PINS ? "keep pins"
                                                      : "respot");
    for (uint32_t pin = 1; pin <= 10 && action != TALLY_PINSETTER_FRESH_RACK; pin++)
        if (next.standing >> (pin - 1) & 1) print_number(" ", pin, 0);
    board_print("\r\n");
}

static void print_team(const tally_match *match, uint32_t team, const tally_progress *progress) {
    enum { SEATS = TALLY_MATCH_SEATS / 2 };
    tally_totals totals;
    for (int32_t seat = 0; seat < SEATS; seat++) print_bowler(match, team * SEATS + seat);
    if (tally_match_team_totals(match, team, &totals) == TALLY_OK) print_totals("team  ", &totals);
    if (progress->game_number > 1 &&
        tally_match_team_recap(match, team, TALLY_MATCH_SERIES, &totals) == TALLY_OK)
        print_totals("series  ", &totals);
}

static bool has_second_team(const tally_match *match) {
    tally_bowler bowler;
    for (int32_t seat = TALLY_MATCH_SEATS / 2; seat < TALLY_MATCH_SEATS; seat++)
        if (tally_match_bowler(match, seat, &bowler) == TALLY_OK) return true;
    return false;
}

void scoreboard_print(const tally_match *match) {
    tally_progress progress;
    if (tally_match_progress(match, &progress) != TALLY_OK) return;
    print_team(match, 0, &progress);
    if (has_second_team(match)) print_team(match, 1, &progress);
    for (uint32_t lane = 0; lane < progress.lanes; lane++) {
        if (progress.lanes > 1) print_number("lane ", (int32_t)lane, 0), board_print("  ");
        print_turn(match, lane);
    }
}
