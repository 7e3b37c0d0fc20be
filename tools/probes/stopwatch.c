// Under `-icount shift=8`, QEMU's clock advances 256 ns for each instruction and for nothing else.
// So SysTick counts instructions, with no trace. It wraps at four million, so a longer call must
// pause more often than that.
#include "stopwatch.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SYSTICK ((volatile struct systick *)0xE000E010)
struct systick {
    uint32_t control, reload, countdown;
};
enum { ENABLE = 1, CPU_CLOCK = 4, TICK_MASK = 0xFFFFFF, TICKS_PER_1000_INSTRUCTIONS = 4096 };

static uint32_t started, earlier_ticks, overhead;
static struct record {
    const char *function;
    uint32_t worst;
    int succeeded;
} records[64];

static struct record *record_of(const char *function) {
    struct record *record = records;
    while (record->function && strcmp(record->function, function) != 0) record++;
    MUST(record + 1 < records + sizeof records / sizeof *records);
    record->function = function;
    return record;
}

__attribute__((noipa)) void stopwatch_start(void) {
    earlier_ticks = 0;
    started = SYSTICK->countdown;
}

__attribute__((noipa)) tally_status stopwatch_stop(tally_status status, const char *function) {
    const uint64_t ticks = ((started - SYSTICK->countdown) & TICK_MASK) + earlier_ticks;
    const uint32_t instructions =
        (ticks * 1000 + TICKS_PER_1000_INSTRUCTIONS / 2) / TICKS_PER_1000_INSTRUCTIONS - overhead;
    struct record *record = record_of(function);
    if (instructions > record->worst) record->worst = instructions;
    record->succeeded |= status == TALLY_OK;
    return status;
}

void stopwatch_pause(void) { earlier_ticks += (started - SYSTICK->countdown) & TICK_MASK; }
void stopwatch_resume(void) { started = SYSTICK->countdown; }

// Each takes as many instructions as its name says, with the one that calls it.
__attribute__((naked, noipa)) static tally_status takes_2(void) { __asm__("bx lr"); }
__attribute__((naked, noipa)) static tally_status takes_502(void) {
    __asm__(".rept 500\n nop\n .endr\n bx lr");
}

void stopwatch_init(void) {
    SYSTICK->reload = TICK_MASK;
    SYSTICK->countdown = 0;
    SYSTICK->control = ENABLE | CPU_CLOCK;
    COUNT(takes_2, );
    overhead = record_of("takes_2")->worst - 2;
    COUNT(takes_502, );
    MUST(record_of("takes_502")->worst == 502);
    memset(records, 0, sizeof records);
}

void stopwatch_report(uint32_t rules) {
    for (const struct record *record = records; record->function; record++)
        if (record->succeeded)
            printf("%s %" PRIu32 " %" PRIu32 "\n", record->function, rules, record->worst);
    memset(records, 0, sizeof records);
}

void give_up(const char *condition) {
    printf("failed: %s\n", condition);
    exit(1);
}
