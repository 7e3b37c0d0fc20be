// A test is a function that returns NULL, or its first failed check as "file:line: condition".
// It prints nothing, so the same tests run under cargo and on bare metal.
#ifndef HARNESS_H
#define HARNESS_H

#include <string.h>
#include <tallykit.h>

typedef const char *failure;

#define QUOTE(text) #text
#define PLACE(line) __FILE__ ":" QUOTE(line) ": "
#define CHECK(condition)                                                                           \
    do {                                                                                           \
        if (!(condition)) return PLACE(__LINE__) #condition;                                       \
    } while (0)
#define OK(call) CHECK((call) == TALLY_OK)
#define RUN(test)                                                                                  \
    do {                                                                                           \
        failure failed = (test);                                                                   \
        if (failed) return failed;                                                                 \
    } while (0)

// A string literal as the two arguments that the library takes.
#define TEXT(literal) literal, sizeof(literal) - 1
#define SAME(a, b) (memcmp(&(a), &(b), sizeof(a)) == 0)

failure test_alphabet(void);
failure test_bowling(void);
failure test_chaos(void);
failure test_conventions(void);
failure test_formats(void);
failure test_game(void);
failure test_journal(void);
failure test_lane(void);
failure test_letters(void);
failure test_lexicon(void);
failure test_match(void);
failure test_numbers(void);
failure test_repairs(void);
failure test_stealth(void);
failure test_store(void);

// Makes the calls that `script` spells out. The fuzzer uses it too.
failure run_chaos(const uint8_t *script, size_t length);

#endif
