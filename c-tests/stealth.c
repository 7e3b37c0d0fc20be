// Every row of the four rules, with truth values other than 1.
#include "harness.h"

failure test_stealth(void) {
    // Indexed by knight, archer, prisoner and dog as four bits, the knight's the highest.
    static const char free_prisoner[] = "0111000001010000";
    for (int row = 0; row < 16; row++) {
        int32_t knight = row & 8, archer = row & 4 ? 256 : 0, prisoner = -(row & 2), dog = row & 1;
        int32_t attack = tally_stealth_can_fast_attack(knight);
        int32_t spy = tally_stealth_can_spy(knight, archer, prisoner);
        int32_t signal = tally_stealth_can_signal_prisoner(archer, prisoner);
        int32_t rescue = tally_stealth_can_free_prisoner(knight, archer, prisoner, dog);
        CHECK(attack == (row < 8) && spy == (row >= 2) && signal == ((row & 6) == 2));
        CHECK(rescue == free_prisoner[row] - '0');
        CHECK(tally_stealth_actions(knight, archer, prisoner, dog) ==
              (uint32_t)(attack * TALLY_ACTION_FAST_ATTACK + spy * TALLY_ACTION_SPY +
                         signal * TALLY_ACTION_SIGNAL_PRISONER +
                         rescue * TALLY_ACTION_FREE_PRISONER));
    }
    return NULL;
}
