#include "scoreboard.h"

#include <string.h>

#include "board.h"

static void print_right(const char *text, size_t width) {
    for (size_t used = strlen(text); used < width; used++) board_print(" ");
    board_print(text);
}

static void print_number(const char *label, uint32_t number, size_t width) {
    char digits[11] = "", *first = digits + 10;
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    board_print(label);
    print_right(first, width);
}

static void print_totals(const tally_totals *totals) {
    print_number("  ", totals->scratch, 0);
    print_number(" + ", totals->handicap, 0);
    print_number(" = ", totals->with_handicap, 0);
    board_print("\r\n");
}

static void print_bowler(const tally_lane *lane, int32_t seat) {
    tally_game game;
    tally_scoresheet sheet;
    tally_totals totals;
    if (tally_lane_game(lane, seat, &game) || tally_game_scoresheet(&game, &sheet) ||
        tally_lane_totals(lane, seat, &totals))
        return; // The seat is empty.

    print_number("seat ", seat, 0);
    for (const tally_frame *frame = sheet.frames; frame < sheet.frames + TALLY_FRAMES; frame++) {
        board_print(frame->splits ? " |S" : " | ");
        print_right(frame->marks, 3);
    }
    board_print(" |\r\n      ");
    for (const tally_frame *frame = sheet.frames; frame < sheet.frames + TALLY_FRAMES; frame++) {
        if (frame->state == TALLY_FRAME_SCORED)
            print_number(" |", frame->total, 4);
        else
            board_print(" |    ");
    }
    board_print(" |");
    print_totals(&totals);
}

static void print_turn(const tally_lane *lane) {
    int32_t seat;
    uint32_t action;
    tally_game game;
    tally_next_ball next;
    if (tally_lane_turn(lane, &seat) || tally_lane_pinsetter(lane, &action) ||
        tally_lane_game(lane, seat, &game) || tally_game_next_ball(&game, &next)) {
        board_print("nobody to bowl\r\n");
        return;
    }
    print_number("next: seat ", seat, 0);
    print_number(", frame ", next.frame, 0);
    print_number(", ball ", next.ball, 0);
    board_print(action == TALLY_PINSETTER_FRESH_RACK  ? "; pinsetter: fresh rack"
                : action == TALLY_PINSETTER_KEEP_PINS ? "; pinsetter: keep pins"
                                                      : "; pinsetter: respot");
    for (uint32_t pin = 1; pin <= 10 && action != TALLY_PINSETTER_FRESH_RACK; pin++)
        if (next.standing >> (pin - 1) & 1) print_number(" ", pin, 0);
    board_print("\r\n");
}

void scoreboard_print(const tally_lane *lane) {
    tally_totals team;
    if (tally_lane_team_totals(lane, &team) != TALLY_OK) return;
    for (int32_t seat = 0; seat < TALLY_LANE_SEATS; seat++) print_bowler(lane, seat);
    board_print("team");
    print_totals(&team);
    print_turn(lane);
}
