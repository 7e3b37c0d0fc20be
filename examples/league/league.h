// What the parts of the league night share. The story is in night.c: start there.
#ifndef LEAGUE_H
#define LEAGUE_H

#include <stdbool.h>
#include <tallykit.h>

enum { LEFT, RIGHT, LANES };
enum { HOME, AWAY, TEAMS, TEAM_SEATS = TALLY_MATCH_SEATS / TEAMS };
enum { GAMES = 3 };

// desk.c: the scorer, which passes on what it is told.
extern tally_match match;
void apply(tally_event event);
void repaired(tally_status status);
void put_back(const tally_match *copy);
void reset_decks(void);
void move_to_one_lane(uint32_t deck);
void move_to_the_pair(uint32_t first_lane);
tally_progress progress(void);
int32_t who_is_up(uint32_t lane);
tally_next_ball next_ball(uint32_t lane);

// lanes.c: stands in for the pinsetters, the sensors and the bowlers.
void set_pins(uint32_t lane, uint32_t pins);
void ask_operator_to_set(uint32_t lane, int32_t count);
void wire_lane_0_to(uint32_t deck);
void practice_ball(uint32_t lane);
void ball(uint32_t lane, uint32_t standing);
uint32_t lane_of(int32_t seat);
void bowl_frame(int32_t seat);
void bowl_until(int32_t seat, uint32_t frame);
void bowl_to_the_end(void);

// overhead.c: a display at the far end of a link that drops updates.
void update_overhead(void);
void repeat_last_update(void);
void print_overhead(void);

// recap.c: the sheet that goes to the league's secretary.
void print_recap(const tally_match ended[GAMES]);

// checks.c: each ends the program with a message if it fails.
void must(tally_status status);
void check(bool holds, const char *claim);
bool same_match(const tally_match *one, const tally_match *other);

#endif
