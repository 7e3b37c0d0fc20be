// For the smallest parts. The linker puts this in place of the library's messages, which then take
// no flash, and the controller looks up "status 21" in tallykit.h.
#include <tallykit.h>

const char *__wrap_tally_status_message(tally_status status) {
    static char text[] = "status 00";
    for (text[7] = '0'; status >= 10; status -= 10) text[7]++;
    text[8] = (char)('0' + status);
    return text;
}
