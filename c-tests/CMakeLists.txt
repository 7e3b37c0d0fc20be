# The tests as programs, for any platform: `harnesses`, and `wrapper` where there is a C++ library.
cmake_minimum_required(VERSION 3.21)
project(tallykit_tests C)

option(WITH_CXX "Build the C++ test too" ON)
if(WITH_CXX)
    enable_language(CXX)
endif()
add_subdirectory(.. tallykit)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
link_libraries(tallykit::tallykit)
if(MSVC)
    add_compile_options(/W4 /WX)
else()
    add_compile_options(-Wall -Wextra -pedantic -Werror)
endif()

file(GLOB harnesses *.c)
add_executable(harnesses ${harnesses})
if(WITH_CXX)
    add_executable(wrapper wrapper.cpp)
    target_compile_features(wrapper PRIVATE cxx_std_17)
endif()
