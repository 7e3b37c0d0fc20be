# On bare-metal Arm, links tallykit to an archive of aeabi.c, which a linker opens only if the
# program has not defined those functions by then.

# Sets `out` to the name of the archive's target, or to nothing if none is needed.
function(_tallykit_add_aeabi language out)
    set(${out} "" PARENT_SCOPE)
    get_directory_property(built TALLYKIT_BUILT_FOR)
    # Arm's own compiler and IAR's always bring these functions.
    if(NOT CMAKE_${language}_COMPILER_ID MATCHES "^(GNU|Clang)$"
            OR NOT built MATCHES "^(thumb|arm)(v[678]e?)([mra](\\.base|\\.main)?)-none-eabi")
        return()
    endif()

    # The Rust target gives the CPU, since only the program's own target may have the flags for it.
    set(flags "-march=arm${CMAKE_MATCH_2}-${CMAKE_MATCH_3}" -mthumb -mfloat-abi=soft)
    if(CMAKE_${language}_COMPILER_ID STREQUAL Clang)
        list(PREPEND flags --target=arm-none-eabi)
    endif()
    separate_arguments(first NATIVE_COMMAND "${CMAKE_${language}_COMPILER_ARG1}")
    set(source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/aeabi.c")
    set(object "${PROJECT_BINARY_DIR}/aeabi${CMAKE_C_OUTPUT_EXTENSION}")
    add_custom_command(OUTPUT "${object}" DEPENDS "${source}"
        COMMAND "${CMAKE_${language}_COMPILER}" ${first} ${flags} -Os -fno-builtin -ffunction-sections
            -x c -c "${source}" -o "${object}"
        VERBATIM)
    add_library(tallykit_aeabi STATIC "${object}")
    set_target_properties(tallykit_aeabi PROPERTIES LINKER_LANGUAGE C EXPORT_NAME aeabi)
    target_link_libraries(tallykit PRIVATE tallykit_aeabi)
    set(${out} tallykit_aeabi PARENT_SCOPE)
endfunction()
