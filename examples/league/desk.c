// The scorer. It changes the match, and then tells the pinsetters and the overhead.
#include "league.h"

tally_match match;

tally_progress progress(void) {
    tally_progress now;
    must(tally_match_progress(&match, &now));
    return now;
}

int32_t who_is_up(uint32_t lane) {
    int32_t seat;
    must(tally_match_turn(&match, lane, &seat));
    return seat;
}

tally_next_ball next_ball(uint32_t lane) {
    tally_next_ball next;
    must(tally_match_next_ball(&match, lane, &next));
    return next;
}

// Sets the pins that the next ball needs. After marks that were typed in, only their number is
// known.
static void respot(uint32_t lane) {
    const tally_next_ball next = next_ball(lane);
    if (next.frame == 0)
        set_pins(lane, TALLY_PINS_ALL); // Nobody is up.
    else if (next.standing != 0)
        set_pins(lane, next.standing);
    else
        ask_operator_to_set(lane, next.standing_count);
}

// Firmware would also save the match to its store here.
static void changed(void) {
    for (uint32_t lane = 0; lane < progress().lanes; lane++) {
        uint32_t action;
        must(tally_match_pinsetter(&match, lane, &action));
        if (action == TALLY_PINSETTER_FRESH_RACK) set_pins(lane, TALLY_PINS_ALL);
        if (action == TALLY_PINSETTER_RESPOT) respot(lane);
    }
    update_overhead();
}

void apply(tally_event event) {
    must(tally_match_apply(&match, &event, NULL));
    changed();
}

// Takes what a repair returned.
void repaired(tally_status status) {
    must(status);
    changed();
}

// For when the match cannot know what is on the decks.
void reset_decks(void) {
    for (uint32_t lane = 0; lane < progress().lanes; lane++) respot(lane);
}

// Takes back everything since the copy was made.
void put_back(const tally_match *copy) {
    match = *copy;
    reset_decks();
    update_overhead();
}

// A match calls its only lane 0, whichever deck that is.
void move_to_one_lane(uint32_t deck) {
    wire_lane_0_to(deck);
    repaired(tally_match_set_lanes(&match, 1, 0));
    reset_decks();
}

void move_to_the_pair(uint32_t first_lane) {
    wire_lane_0_to(LEFT);
    repaired(tally_match_set_lanes(&match, LANES, first_lane));
    reset_decks();
}
