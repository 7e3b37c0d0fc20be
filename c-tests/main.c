// Runs the tests without cargo: under valgrind, and on emulated boards.
#include <stdio.h>

#include "harness.h"

int main(void) {
    static failure (*const tests[])(void) = {
        test_alphabet, test_bowling, test_chaos,   test_conventions, test_formats,
        test_game,     test_journal, test_lane,    test_letters,     test_lexicon,
        test_match,    test_numbers, test_repairs, test_stealth,     test_store,
    };
    int passed = 0, failed = 0;
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        failure message = tests[i]();
        if (message) puts(message);
        message ? failed++ : passed++;
    }
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
