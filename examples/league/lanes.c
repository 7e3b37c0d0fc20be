// Stands in for the pinsetters, the sensors and the bowlers. A real scorer has none of this.
#include "league.h"

// The pins on each deck, as a mask, and the deck that each of the match's lanes is wired to.
static uint32_t pins_on[LANES] = {TALLY_PINS_ALL, TALLY_PINS_ALL};
static uint32_t deck_of[LANES] = {LEFT, RIGHT};

void set_pins(uint32_t lane, uint32_t pins) { pins_on[deck_of[lane]] = pins; }

// The operator asks the bowler which pins stood. Here they are the lowest numbers.
void ask_operator_to_set(uint32_t lane, int32_t count) { set_pins(lane, (1u << count) - 1); }

void wire_lane_0_to(uint32_t deck) { deck_of[0] = deck; }

// A ball leaves each pin with a chance of one in eight.
static uint32_t random_leave(uint32_t lane) {
    static uint32_t seed = 1;
    seed = seed * 1664525 + 1013904223;
    return pins_on[deck_of[lane]] & seed >> 22 & seed >> 12 & seed >> 2;
}

// Pins fall, and the match is not told.
void practice_ball(uint32_t lane) { set_pins(lane, random_leave(lane)); }

void ball(uint32_t lane, uint32_t standing) {
    check(pins_on[deck_of[lane]] == next_ball(lane).standing, "the deck holds the right pins");
    set_pins(lane, standing);
    apply((tally_event){
        .kind = TALLY_EVENT_BALL, .lane = lane, .ball = {TALLY_BALL_STANDING, (int32_t)standing}});
}

// One ball, by whoever is up. The lanes take it in turns while both have a bowler.
static void bowl(void) {
    static uint32_t lane;
    lane = (lane + 1) % progress().lanes;
    if (who_is_up(lane) == TALLY_NO_SEAT) lane = (lane + 1) % progress().lanes;
    ball(lane, random_leave(lane));
}

static bool is_up(int32_t seat, uint32_t frame, uint32_t lane) {
    return lane < progress().lanes && who_is_up(lane) == seat && next_ball(lane).frame == frame;
}

// The lane on which a bowler is up.
uint32_t lane_of(int32_t seat) {
    const uint32_t lane = who_is_up(LEFT) == seat ? LEFT : RIGHT;
    check(who_is_up(lane) == seat, "the bowler is up");
    return lane;
}

// A bowler who is up bowls that frame, while everyone else waits.
void bowl_frame(int32_t seat) {
    const uint32_t lane = lane_of(seat);
    const uint32_t frame = next_ball(lane).frame;
    while (is_up(seat, frame, lane)) ball(lane, random_leave(lane));
}

// Play goes on until this bowler is up in this frame.
void bowl_until(int32_t seat, uint32_t frame) {
    while (!is_up(seat, frame, LEFT) && !is_up(seat, frame, RIGHT)) bowl();
}

void bowl_to_the_end(void) {
    while (!progress().is_game_over) bowl();
}
