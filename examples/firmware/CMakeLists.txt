# Configure with --toolchain ../../cmake/toolchains/cortex-m0.cmake.
cmake_minimum_required(VERSION 3.21)
project(lane_firmware C)

add_subdirectory(../.. tallykit)

function(add_image name)
    set(script "${PROJECT_SOURCE_DIR}/microbit.ld")
    add_executable(${name} main.c events.c scoreboard.c microbit.c ${ARGN})
    set_target_properties(${name} PROPERTIES C_STANDARD 99 SUFFIX .elf LINK_DEPENDS "${script}")
    target_compile_options(${name} PRIVATE -Os -Wall -Wextra -Werror)
    target_link_options(${name} PRIVATE -T "${script}" -nostartfiles --specs=nano.specs LINKER:--gc-sections)
    target_link_libraries(${name} PRIVATE tallykit::tallykit)
endfunction()

add_image(lane)

add_image(lane_small status_numbers.c small_string.c)
target_compile_options(lane_small PRIVATE -flto -fno-jump-tables)
target_link_options(lane_small PRIVATE -Os)
# Otherwise the compiler would turn those loops back into calls of the same functions.
set_source_files_properties(small_string.c PROPERTIES COMPILE_OPTIONS "-ffreestanding;-fno-lto")
target_link_options(lane_small PRIVATE LINKER:--wrap=tally_status_message)

# For tests only: the same firmware, on a board whose power can be cut and flash worn out.
add_image(lane_with_cuts power_cut.c)
target_link_options(lane_with_cuts PRIVATE LINKER:--wrap=board_read_line,--wrap=board_flash_read,--wrap=board_flash_write)
