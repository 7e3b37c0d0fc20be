// The yardstick for words: a table look-up that checks nothing.
#include <stddef.h>
#include <stdint.h>

int32_t plain_word(const uint8_t points[256], const uint8_t *word, size_t length) {
    int32_t total = 0;
    for (size_t i = 0; i < length; i++) total += points[word[i]];
    return total;
}
