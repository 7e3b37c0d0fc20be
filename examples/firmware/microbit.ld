/* The BBC micro:bit's nRF51822. */
MEMORY {
    FLASH (rx)  : ORIGIN = 0, LENGTH = 254K
    JOURNAL (r) : ORIGIN = 254K, LENGTH = 2K
    RAM (rw)    : ORIGIN = 0x20000000, LENGTH = 16K
}

/* No section goes in the journal's pages, so loading an image leaves them alone. */
journal_start = ORIGIN(JOURNAL);
stack_top = ORIGIN(RAM) + LENGTH(RAM);

ENTRY(reset_handler)
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) . = ALIGN(4); } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH
    .data : ALIGN(4) { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
    .bss (NOLOAD) : ALIGN(4) { bss_start = .; *(.bss*) *(COMMON) . = ALIGN(4); bss_end = .; } > RAM
    data_image = LOADADDR(.data);
}
