// A bad league night: two teams of four bowl three games on a pair, and much goes wrong.
//
// The program knows no rule of bowling. Each function here is one mishap, and what the operator
// does about it. league.h lists the other parts.
#include "league.h"
#include <stdio.h>
#include <string.h>

// The seats, by who should be in them.
enum { ANN = HOME * TEAM_SEATS, BOB, CAT, DAN };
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

static void wrong_lanes(void) {
    puts("The teams start on each other's lanes, so Eve's strike goes to Ann.");
    ball(LEFT, ALL_DOWN);
    apply((tally_event){.kind = TALLY_EVENT_UNDO, .lane = LEFT});
    repaired(tally_match_set_lanes(&match, LANES, RIGHT));
    apply((tally_event){
        .kind = TALLY_EVENT_CORRECT_MARKS, .seat = EVE, .frame = 1, .text = "X", .length = 1});
    check(who_is_up(LEFT) == FAY && who_is_up(RIGHT) == ANN, "the teams have changed lanes");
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
    check(next_ball(lane_of(DAN)).frame == 3, "Dan is up in frame 3");
    bowl_frame(DAN);
    repeat_last_update();
    print_overhead();
}

// The sensors see a pin that fell, and nobody notices until game 2.
static void misread_pin(void) {
    bowl_until(ANN, 7);
    ball(lane_of(ANN), TEN_PIN_STANDS);
}

static void correct_game_1(void) {
    puts("In game 2, Ann points out that her frame 7 of game 1 was a strike.");
    bowl_until(BOB, 2);
    const tally_event strike = {
        .kind = TALLY_EVENT_CORRECT_MARKS, .seat = ANN, .frame = 7, .text = "X", .length = 1};
    tally_totals totals, recap;
    must(tally_match_apply(&ended[0], &strike, NULL));
    must(tally_match_totals(&ended[0], ANN, &totals));
    repaired(tally_match_amend(&match, ANN, 1, HOME, totals.scratch, totals.handicap));

    must(tally_match_team_totals(&ended[0], HOME, &totals));
    must(tally_match_team_recap(&match, HOME, 1, &recap));
    check(recap.with_handicap == totals.with_handicap, "the team has its corrected game 1");
}

static void substitute(void) {
    puts("Fay hurts her wrist, and Ivy takes over from frame 6.");
    bowl_until(FAY, 6);
    repaired(tally_match_substitute(&match, FAY, "Ivy", strlen("Ivy"), handicap_for(185)));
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

static void make_up_frames(void) {
    puts("In game 3, Gus steps out for three frames, and makes them up in one go.");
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
    puts("The left lane breaks down, and both teams finish on the right.");
    bowl_until(CAT, 8);
    ball(lane_of(CAT), TEN_PIN_STANDS);
    move_to_one_lane(RIGHT);
}

int main(void) {
    sign_in();
    practice();
    wrong_lanes();
    wrong_line_up();
    late_bowler();
    misread_pin();
    finish_game();

    correct_game_1();
    substitute();
    next_game_too_soon();
    finish_game();

    make_up_frames();
    breakdown();
    finish_game();

    repeat_last_update();
    print_recap(ended);
    return 0;
}
