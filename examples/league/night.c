// A bad league night: two teams of four bowl three games on a pair, and much goes wrong.
//
// The program knows no rule of bowling. Each function here is one mishap, and what the operator
// does about it. league.h lists the other parts.
#include "league.h"
#include <stdio.h>
#include <string.h>

// The seats, by who should be in them.
enum { ANN = HOME * TEAM_SEATS, BOB, CAT, DAN, JOY };
enum { EVE = AWAY * TEAM_SEATS, FAY, GUS, HAL };

enum { ALL_DOWN = 0, TEN_PIN_STANDS = 1 << 9 };

// The match as each game ended.
static tally_match ended[GAMES];

static int32_t handicap_for(int32_t average) {
    int32_t handicap;
    must(tally_bowling_handicap(210, average, 90, TALLY_NO_CAP, &handicap));
    return handicap;
}

static void join(int32_t seat, const char *name, int32_t average) {
    apply((tally_event){.kind = TALLY_EVENT_JOIN,
                        .seat = seat,
                        .rules = TALLY_RULES_TEN_PIN,
                        .value = handicap_for(average),
                        .text = name,
                        .length = strlen(name)});
}

static void finish_game(void) {
    bowl_to_the_end();
    const uint32_t game = progress().game_number;
    ended[game - 1] = match;
    if (game < GAMES) apply((tally_event){.kind = TALLY_EVENT_NEXT_GAME});
}

static void sign_in(void) {
    must(tally_match_init(&match, LANES));
    join(ANN, "Ann", 172);
    join(BOB, "Cat", 165); // These two are the wrong way round.
    join(CAT, "Bob", 158);
    join(DAN, "Dan", 190);
    join(EVE, "Eve", 181);
    join(FAY, "Fay", 150);
    join(GUS, "Gus", 176);
    join(HAL, "Hal", 160);
    apply((tally_event){.kind = TALLY_EVENT_BLIND, .seat = DAN, .value = 180});
    apply((tally_event){.kind = TALLY_EVENT_BLIND, .seat = HAL, .value = 15}); // A slip.
}

static void practice(void) {
    puts("Practice balls leave pins on both decks.");
    practice_ball(LEFT);
    practice_ball(RIGHT);
    reset_decks();
}

// USBC rules 8d and 9: these balls are dead, and are bowled again.
static void one_each_on_the_wrong_lane(void) {
    puts("Ann and Eve start on each other's lanes, so both balls are dead.");
    ball(LEFT, ALL_DOWN);
    ball(RIGHT, TEN_PIN_STANDS);
    apply((tally_event){.kind = TALLY_EVENT_UNDO, .lane = LEFT});
    apply((tally_event){.kind = TALLY_EVENT_UNDO, .lane = RIGHT});
    check(who_is_up(LEFT) == ANN && who_is_up(RIGHT) == EVE, "both bowl again, on their own lanes");
}

static void wrong_line_up(void) {
    puts("Bob and Cat were typed in the wrong order, and Hal's blind score of 150 as 15.");
    bowl_frame(ANN);
    repaired(tally_match_swap(&match, BOB, CAT));
    repaired(tally_match_set_blind_score(&match, HAL, 150));
}

static void late_bowler(void) {
    puts("Dan, who bowls last, comes just in time for frame 3. The overhead then shows:");
    bowl_until(ANN, 4);
    repaired(tally_match_arrive(&match, DAN, TALLY_MATCH_ARRIVE_NOW));
    bowl_until(DAN, 3);
    bowl_frame(DAN);
    repeat_last_update();
    print_overhead();
}

// The sensors see a pin that fell, and nobody notices until the next game.
static void misread_pin(int32_t seat, uint32_t frame) {
    bowl_until(seat, frame);
    ball(lane_of(seat), TEN_PIN_STANDS);
}

// Corrects the copy, then the bowler if they are still seated, and then the team. Nobody here has
// changed seats since that game.
static void correct_to_a_strike(uint32_t game, uint32_t team, int32_t seat, uint32_t frame) {
    tally_match *copy = &ended[game - 1];
    const tally_event strike = {
        .kind = TALLY_EVENT_CORRECT_MARKS, .seat = seat, .frame = frame, .text = "X", .length = 1};
    tally_totals totals;
    must(tally_match_apply(copy, &strike, NULL));
    must(tally_match_totals(copy, seat, &totals));
    const tally_status status =
        tally_match_amend(&match, seat, game, TALLY_NO_TEAM, totals.scratch, totals.handicap);
    const bool has_left = status == TALLY_ERR_SEAT_EMPTY || status == TALLY_ERR_NOT_IN_THAT_GAME;
    if (!has_left) must(status);
    must(tally_match_team_totals(copy, team, &totals));
    repaired(tally_match_amend_team(&match, (int32_t)team, game, totals.scratch, totals.handicap));
}

// USBC rule 9: these balls stand, and later frames go on the right lanes.
static void team_mates_on_the_wrong_lane(void) {
    puts("In game 2, two of each team start on the wrong lanes, so their frames stand.");
    bowl_frame(ANN); // Eve bowls this, under Ann's name.
    bowl_frame(EVE);
    bowl_frame(BOB);
    bowl_frame(FAY);
    repaired(tally_match_exchange_frames(&match, ANN, EVE, 1, 1));
    repaired(tally_match_exchange_frames(&match, BOB, FAY, 1, 1));
    check(who_is_up(RIGHT) == CAT && who_is_up(LEFT) == GUS, "play goes on, on the right lanes");
}

static void correct_game_1(void) {
    puts("Ann points out that her frame 7 of game 1 was a strike.");
    correct_to_a_strike(1, HOME, ANN, 7);
}

static void substitute(void) {
    puts("Ivy takes over from Fay in frame 6, and the desk hears of it in frame 8.");
    bowl_until(FAY, 8);
    repaired(tally_match_substitute_at(&match, FAY, 6, "Ivy", strlen("Ivy"), handicap_for(185)));
}

static void next_game_too_soon(void) {
    puts("Next game is pressed while Dan is in his tenth frame, and is taken back.");
    static tally_match before;
    bowl_until(DAN, 10);
    ball(lane_of(DAN), TEN_PIN_STANDS);
    before = match;
    apply((tally_event){.kind = TALLY_EVENT_NEXT_GAME});
    put_back(&before);
}

static void correct_for_one_who_left(void) {
    puts("Dan leaves, and Joy joins for game 3. His frame 4 of game 2 is then found to be a "
         "strike.");
    apply((tally_event){.kind = TALLY_EVENT_LEAVE, .seat = DAN});
    join(JOY, "Joy", 168);
    correct_to_a_strike(2, HOME, DAN, 4);
}

static void make_up_frames(void) {
    puts("Gus steps out for three frames, and makes them up in one go.");
    bowl_until(GUS, 2);
    apply((tally_event){.kind = TALLY_EVENT_SKIP, .seat = GUS});
    bowl_until(EVE, 5);
    apply((tally_event){.kind = TALLY_EVENT_RESUME, .seat = GUS});
    for (int missed = 0; missed < 3; missed++) {
        apply((tally_event){.kind = TALLY_EVENT_GIVE_TURN, .seat = GUS});
        bowl_frame(GUS);
    }
}

static void breakdown(void) {
    puts("The left lane breaks down, and both teams use the right until it is mended.");
    uint32_t first_lane;
    must(tally_match_first_lane(&match, &first_lane)); // On one lane it would be 0.
    bowl_until(CAT, 8);
    ball(lane_of(CAT), TEN_PIN_STANDS);
    move_to_one_lane(RIGHT);
    bowl_until(ANN, 10);
    move_to_the_pair(first_lane);
}

int main(void) {
    sign_in();
    practice();
    one_each_on_the_wrong_lane();
    wrong_line_up();
    late_bowler();
    misread_pin(ANN, 7);
    finish_game();

    team_mates_on_the_wrong_lane();
    correct_game_1();
    misread_pin(DAN, 4);
    substitute();
    next_game_too_soon();
    finish_game();

    correct_for_one_who_left();
    make_up_frames();
    breakdown();
    finish_game();

    repeat_last_update();
    print_recap(ended);
    return 0;
}
