/* The BBC micro:bit's nRF51822. Its last 2K are left for a journal that earlier firmware kept. */
MEMORY {
    FLASH (rx) : ORIGIN = 0, LENGTH = 248K
    STORE (r)  : ORIGIN = 248K, LENGTH = 6K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 8K /* Half of it, to show that this is enough. */
}

/* No section goes in the store's pages, so loading an image leaves them alone. */
store_start = ORIGIN(STORE);
stack_top = ORIGIN(RAM) + LENGTH(RAM);

ENTRY(reset_handler)
SECTIONS {
    .text : { KEEP(*(.vectors)) *(SORT_BY_ALIGNMENT(.text*)) *(.rodata*) . = ALIGN(4); } > FLASH
    /DISCARD/ : { *(.ARM.exidx*) }
    .data : ALIGN(4) { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
    .bss (NOLOAD) : ALIGN(4) { bss_start = .; *(.bss*) *(COMMON) . = ALIGN(4); bss_end = .; } > RAM
    data_image = LOADADDR(.data);
}
